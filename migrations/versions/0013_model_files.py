"""More keys for models, and the files that declare their formats."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0013"
down_revision = "0012"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

COLUMNS = "source_path shard_index headers drafters targets sizes side_files pattern_order"


def upgrade() -> None:
    ddl.add_columns("model_versions", *map(ddl.text, COLUMNS.split()))
