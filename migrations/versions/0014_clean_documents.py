"""A cache of which documents had no warning, so that an audit need not read them again."""

from pathlib import Path

import sqlalchemy as sa
from alembic.util import load_python_file

revision = "0014"
down_revision = "0013"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_table("clean_document_cache", sa.Column("digest", ddl.TEXT, primary_key=True))
