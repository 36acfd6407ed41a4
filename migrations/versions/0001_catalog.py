"""Revisions, stored files, chips, fabrics, storage classes and coefficients."""

from pathlib import Path

import sqlalchemy as sa
from alembic.util import load_python_file

revision = "0001"
down_revision = None

ddl = load_python_file(Path(__file__).parents[1], "ddl.py")
downgrade = ddl.refuse_downgrade

PROVENANCE = ddl.one_of("provenance", "vendor_spec derived")
UNITS = (
    "dimensionless us_per_layer us_per_request us_per_step us_per_hop us_per_load"
    " us_per_transfer us_per_token bytes_per_us bytes_per_rank tokens sm_count"
)
METHODS = "measured calibrated literature vendor_spec copied assumed not_charged"


def upgrade() -> None:
    ddl.create_guard_functions()
    create_revisions()
    create_files()
    create_chips()
    create_fabrics()
    create_storage_classes()
    create_coefficients()
    create_coefficient_lookups()


def create_revisions() -> None:
    ddl.create_table(
        "revision_log",
        sa.Column("revision", sa.Integer(), primary_key=True, autoincrement=False),
        *map(ddl.text, ("changed_at", "authored_at", "recorded_at", "author", "message")),
        ddl.text("git_commit", nullable=True),
        ddl.boolean("git_dirty", nullable=True),
        ddl.text("action"),
        ddl.text("git_source", nullable=True),
        ddl.integer("recipe"),
        ddl.text("digest"),
    )
    ddl.guard_ledger("revision_log", "revision")
    ddl.guard_revision_numbers()


def create_files() -> None:
    ddl.create_table(
        "blobs",
        sa.Column("sha256", ddl.TEXT, primary_key=True),
        sa.Column("compressed", sa.LargeBinary(), nullable=False),
    )
    ddl.guard_ledger("blobs", "sha256")
    ddl.create_versions(
        "file_versions", ddl.text("path"), ddl.text("sha256"), ddl.integer("reader_version")
    )
    ddl.create_versions("note_versions", *map(ddl.text, ("kind", "name", "key", "text")))


def label_checks(rates: list[str], sizes: list[str]) -> dict[str, str]:
    """Only a size that a device reports about itself may be labelled measured."""
    checks = {}
    for figure in (*rates, *sizes):
        label = f"{figure}_label"
        measured = f" OR substr({label}, 1, 9) = 'measured:'" if figure in sizes else ""
        checks[label] = ddl.one_of(label, "datasheet published") + measured
    return checks


def create_chips() -> None:
    rates = ["tflops_peak", "tflops_fp8", "tflops_nvfp4", "bw_peak_tb_s"]
    rates += ["intra_node_bw_gb_s", "intra_rack_bw_gb_s"]
    sizes = ["memory_gib", "sm_count", "gpus_per_node", "gpus_per_rack"]
    labels = label_checks(rates, [*sizes, "compute_capability"])
    ddl.create_versions(
        "chip_versions",
        *map(ddl.text, ("name", "folded_name", "provenance")),
        ddl.number("tflops_peak"),
        ddl.number("tflops_fp8", nullable=True),
        ddl.number("tflops_nvfp4", nullable=True),
        *map(ddl.number, ("bw_peak_tb_s", "memory_gib", "intra_node_bw_gb_s")),
        ddl.integer("sm_count"),
        ddl.text("compute_capability", nullable=True),
        ddl.integer("gpus_per_node", nullable=True),
        ddl.integer("gpus_per_rack", nullable=True),
        ddl.number("intra_rack_bw_gb_s", nullable=True),
        *(ddl.text(label, nullable=True) for label in labels),
        checks={
            "provenance": PROVENANCE,
            **ddl.positive(*rates, *sizes),
            "fp8_above_peak": "tflops_fp8 > tflops_peak",
            "whole_nodes": "gpus_per_rack / gpus_per_node * gpus_per_node = gpus_per_rack",
            "rack_size": "intra_rack_bw_gb_s IS NULL OR gpus_per_rack IS NOT NULL",
            **labels,
        },
        indexed=["name", "folded_name"],
    )


def create_fabrics() -> None:
    labels = label_checks(["inter_node_bw_gb_s", "rdma"], [])
    ddl.create_versions(
        "fabric_versions",
        *map(ddl.text, ("name", "provenance")),
        ddl.number("inter_node_bw_gb_s"),
        ddl.boolean("rdma", nullable=True),
        *(ddl.text(label, nullable=True) for label in labels),
        checks={
            "provenance": PROVENANCE,
            **ddl.positive("inter_node_bw_gb_s"),
            **labels,
        },
        indexed=["name"],
    )


def create_storage_classes() -> None:
    figures = ("read_bandwidth_mb_s", "write_bandwidth_mb_s", "base_latency_us")
    ddl.create_versions(
        "storage_class_versions",
        ddl.text("name"),
        *map(ddl.number, figures),
        checks=ddl.positive(*figures),
        indexed=["name"],
    )


def create_coefficients() -> None:
    prose = ("sources", "rationale", "copied_from", "supersedes", "validated", "unsupported")
    cited = ddl.one_of("method", "calibrated literature vendor_spec")
    ddl.create_versions(
        "coefficient_versions",
        *map(ddl.text, ("id", "set_name", "name", "scope")),
        ddl.number("value"),
        *map(ddl.text, ("units", "method")),
        ddl.boolean("fitted"),
        ddl.number("ci95_low", nullable=True),
        ddl.number("ci95_high", nullable=True),
        *(ddl.text(name, nullable=True) for name in prose),
        ddl.boolean("evidenced"),
        checks={
            "value": f"{ddl.finite('value')} AND (value = 0) = (method = 'not_charged')",
            "units": ddl.one_of("units", UNITS),
            "method": ddl.one_of("method", METHODS),
            "fitted": f"fitted = FALSE OR {ddl.one_of('method', 'measured calibrated')}",
            "evidenced": f"evidenced = (method = 'measured' OR {cited})",
            "ci95": "(ci95_low IS NULL) = (ci95_high IS NULL)"
            " AND value BETWEEN ci95_low AND ci95_high",
            "rationale": "method = 'measured' OR rationale IS NOT NULL",
            "sources": f"NOT ({cited}) OR sources IS NOT NULL",
            "copied_from": "method <> 'copied' OR copied_from IS NOT NULL",
            "validated": "method <> 'calibrated' OR validated IS NOT NULL",
        },
        indexed=["id", "name"],
    )


def create_coefficient_lookups() -> None:
    ddl.create_versions(
        "coefficient_positions", ddl.text("id"), ddl.integer("position"), indexed=["id"]
    )
    ddl.create_versions(
        "coefficient_hardware", ddl.text("id"), ddl.text("hardware"), indexed=["hardware"]
    )
    ddl.create_versions(
        "coefficient_moves",
        *map(ddl.text, ("id", "move", "previous_id")),
        checks={"move": ddl.one_of("move", "rescoped reordered")},
        indexed=["id", "previous_id"],
    )
