"""Price lists."""

from pathlib import Path

from alembic.util import load_python_file

revision = "0005"
down_revision = "0004"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade


def upgrade() -> None:
    ddl.create_versions(
        "price_list_versions",
        *map(ddl.text, ("name", "kind", "currency", "date", "source", "per_chip_hour")),
        indexed=["name"],
    )
    ddl.create_versions(
        "part_price_versions",
        *map(ddl.text, ("price_list", "part", "currency")),
        ddl.number("per_chip_hour"),
        checks=ddl.positive("per_chip_hour"),
    )
