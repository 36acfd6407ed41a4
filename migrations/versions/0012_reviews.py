"""Reviews, which accept audit findings."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0012"
down_revision = "0011"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_versions(
        "review_versions",
        *map(ddl.text, ("name", "kind", "rule", "subject", "reason", "author")),
        ddl.text("until", nullable=True),
        *map(ddl.text, ("seen", "digests")),
        indexed=["name"],
    )
