"""Models' sizes as a cache. It is filled after the upgrade, for every version of every model."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0009"
down_revision = "0008"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

COUNTS = "parameters layers hidden_size num_heads num_kv_heads head_dim vocab_size"


def upgrade() -> None:
    ddl.create_cache(
        "model_size_cache",
        ddl.text("model_type", nullable=True),
        *(ddl.integer(name, nullable=True) for name in COUNTS.split()),
        *(ddl.integer(name, nullable=True) for name in ("stored_bytes", "active_parameters")),
        *(ddl.text(name, nullable=True) for name in ("stored_format", "kv_dtype")),
        ddl.integer("vision_parameters", nullable=True),
        ddl.text("sizes_from", nullable=True),
    )
