"""More methods, units and evidence for coefficients, and indexes for their history."""

from pathlib import Path

import sqlalchemy as sa
from alembic import op
from alembic.util import load_python_file

revision = "0006"
down_revision = "0005"

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

UNITS = (
    "dimensionless us_per_layer us_per_request us_per_step us_per_hop us_per_load"
    " us_per_transfer us_per_token bytes_per_us bytes_per_rank bytes_per_token tokens sm_count"
)
METHODS = (
    "measured calibrated literature vendor_spec transferred roofline copied assumed not_charged"
)


def upgrade() -> None:
    widen_vocabularies()
    add_keys()
    index_versions()


def widen_vocabularies() -> None:
    cited = ddl.one_of("method", "calibrated literature vendor_spec roofline")
    ddl.replace_checks(
        "coefficient_versions",
        {
            "units": ddl.one_of("units", UNITS),
            "method": ddl.one_of("method", METHODS),
            "sources": f"NOT ({cited}) OR sources IS NOT NULL",
        },
    )
    moves = ddl.one_of("move", "rescoped renumbered reordered")
    ddl.replace_checks("coefficient_moves", {"move": moves})


def add_keys() -> None:
    def only_with(column: str, methods: str) -> str:
        return f"{column} IS NULL OR {ddl.one_of('method', methods)}"

    basis = ddl.one_of("rate_basis", "memory work")
    checks = {
        "transferred_from": "(transferred_from IS NOT NULL) = (method = 'transferred')",
        "transfer_rule": "(transfer_rule IS NOT NULL) = (method = 'transferred')",
        "fit_range": only_with("fit_range", "measured calibrated transferred"),
        "rate_basis": f"rate_basis IS NULL OR units = 'bytes_per_us' AND ({basis})",
        "kernel_impls": "kernel_impls IS NULL OR method <> 'assumed' AND method <> 'not_charged'",
        "measured_on": only_with("measured_on", "transferred"),
        "measures": only_with("measures", "measured calibrated"),
    }
    ddl.add_columns("coefficient_versions", *map(ddl.text, checks), checks=checks)


def index_versions() -> None:
    """So that a version's neighbour is found without reading all the others of its id."""
    for table, column in (
        ("coefficient_versions", "id"),
        ("coefficient_moves", "id"),
        ("coefficient_moves", "previous_id"),
    ):
        op.drop_index(f"ix_{table}_{column}")
        op.create_index(f"ix_{table}_{column}_valid_from", table, [column, "valid_from"])
    closed = sa.text("valid_to IS NOT NULL")
    op.create_index(
        "ix_coefficient_versions_id_valid_to",
        "coefficient_versions",
        ["id", "valid_to"],
        sqlite_where=closed,
        postgresql_where=closed,
    )
