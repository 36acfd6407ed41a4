"""The versions of files that a checkout's history has replaced."""

from pathlib import Path

from alembic import op
from alembic.util import load_python_file

revision = "0015"
down_revision = "0014"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    op.add_column("git_checkouts", ddl.text("replaced_files", nullable=True))
