"""How far a measurement's rows have moved since they were stored."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0018"
down_revision = "0017"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_versions(
        "row_shift_versions",
        *map(ddl.integer, ("first_slot", "last_slot", "shift")),
        checks={"slots": "first_slot <= last_slot AND first_slot + shift >= 1"},
    )
