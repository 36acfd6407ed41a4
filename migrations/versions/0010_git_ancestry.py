"""What tells a later checkout from a stale one, and triggers that find their own schema."""

from pathlib import Path

from alembic import op
from alembic.util import load_python_file

revision = "0010"
down_revision = "0009"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    for name in ("branch", "work_tree", "ancestors"):
        op.add_column("git_checkouts", ddl.text(name, nullable=True))
    if op.get_bind().dialect.name == "postgresql":
        # They were made with "$user" in their path, which is another schema for each role.
        path = op.get_bind().exec_driver_sql("SHOW search_path").scalar()
        for name in ("guard_revision", "guard_opening", "guard_closing"):
            op.execute(f"ALTER FUNCTION registry_{name}() SET search_path = {path}, pg_temp")
