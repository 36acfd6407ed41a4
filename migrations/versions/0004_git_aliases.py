"""Commits that made no revision of their own, by the revision that holds their documents."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0004"
down_revision = "0003"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_ledger("git_aliases", ddl.integer("revision"), ddl.text("git_commits"))
