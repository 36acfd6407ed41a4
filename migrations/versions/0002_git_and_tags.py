"""Tags, what is known of git repositories, and the seals that cover both."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0002"
down_revision = "0001"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_ledger(
        "tag_log",
        ddl.integer("revision"),
        *map(ddl.text, ("name", "recorded_at", "author")),
        unique="name",
    )
    ddl.create_ledger(
        "git_checkouts",
        ddl.integer("revision"),
        ddl.text("repository", nullable=True),
        ddl.text("remote", nullable=True),
        *map(ddl.text, ("folder", "git_commit", "committed_at")),
        ddl.boolean("dirty"),
    )
    ddl.create_ledger(
        "git_cursors",
        ddl.integer("revision"),
        *map(ddl.text, ("source", "git_commit", "gained", "lost")),
    )
    ddl.create_ledger(
        "git_rejections",
        ddl.integer("revision"),
        *map(ddl.text, ("source", "git_commit", "path", "problems")),
    )
    ddl.create_ledger(
        "seals",
        ddl.integer("revision"),
        ddl.text("ledger"),
        ddl.integer("ledger_row"),
        ddl.text("digest"),
    )
