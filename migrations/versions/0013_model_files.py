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
    is_sized = "config_json IS NOT NULL OR config_sha256 IS NOT NULL OR sizes IS NOT NULL"
    ddl.replace_checks("model_versions", {"config": is_sized})
