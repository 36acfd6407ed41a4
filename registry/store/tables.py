"""The tables, as the code reads and writes them. Constraints and triggers are the migrations'.

A version table's rows are valid from one revision until another, and belong to one document.
A ledger only gains rows. In both, a new column goes last and may be NULL, which keeps old digests.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
VERSION_TABLES: list[sa.Table] = []
LEDGERS: list[sa.Table] = []

# Byte order, so that Postgres sorts text as SQLite does.
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_BOOKKEEPING = ("row_id", "valid_from", "valid_to", "document")

Columns = list[sa.Column[Any]]


def _required(type: Any, *names: str) -> Columns:
    return [sa.Column(name, type, nullable=False) for name in names]


def _optional(type: Any, *names: str) -> Columns:
    return [sa.Column(name, type) for name in names]


def _labels(*figures: str) -> Columns:
    return _optional(TEXT, *(f"{figure}_label" for figure in figures))


def _row_id() -> sa.Column[int]:
    return sa.Column("row_id", _ROW_ID, primary_key=True, autoincrement=False)


def _versions(name: str, *content: sa.Column[Any], indexed: Sequence[str] = ()) -> sa.Table:
    table = sa.Table(
        name,
        metadata,
        _row_id(),
        *_required(sa.Integer, "valid_from"),
        *_optional(sa.Integer, "valid_to"),
        *_required(TEXT, "document"),
        *content,
        *(sa.Index(f"ix_{name}_{column}", column) for column in ("document", "valid_to", *indexed)),
    )
    VERSION_TABLES.append(table)
    return table


def _ledger(name: str, *content: sa.Column[Any] | sa.Index) -> sa.Table:
    table = sa.Table(name, metadata, _row_id(), *_required(sa.BigInteger, "revision"), *content)
    LEDGERS.append(table)
    return table


def content_columns(table: sa.Table) -> Columns:
    return [column for column in table.columns if column.name not in _BOOKKEEPING]


def as_stored(columns: Sequence[sa.Column[Any]]) -> list[sa.ColumnElement[Any]]:
    """The columns as they are written and hashed: a boolean is 0 or 1."""
    return [_as_integer(c) if isinstance(c.type, sa.Boolean) else c for c in columns]


def _as_integer(flag: sa.Column[Any]) -> sa.ColumnElement[int]:
    # Not a cast: SQLite lets the column hold anything, and would cast 'true' to 0.
    cases = (flag == sa.false(), 0), (flag == sa.true(), 1), (flag.is_not(None), -1)
    return sa.case(*cases).label(flag.name)


def alive(table: sa.FromClause, revision: int | sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    """Whether a version row is valid at a revision."""
    # In a form that tempts no planner to use the index of closed rows.
    return (table.c.valid_from <= revision) & (
        sa.func.coalesce(table.c.valid_to, 2**31 - 1) > revision
    )


revisions = sa.Table(
    "revision_log",
    metadata,
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    *_required(TEXT, "changed_at", "authored_at", "recorded_at", "author", "message"),
    *_optional(TEXT, "git_commit"),
    *_optional(sa.Boolean, "git_dirty"),
    *_required(TEXT, "action"),
    *_optional(TEXT, "git_source"),
    *_required(sa.BigInteger, "recipe"),
    *_required(TEXT, "digest"),
)
blobs = sa.Table(
    "blobs",
    metadata,
    sa.Column("sha256", TEXT, primary_key=True),
    *_required(sa.LargeBinary, "compressed"),
)
files = _versions(
    "file_versions", *_required(TEXT, "path", "sha256"), *_required(sa.BigInteger, "reader_version")
)
notes = _versions("note_versions", *_required(TEXT, "kind", "name", "key", "text"))

chips = _versions(
    "chip_versions",
    *_required(TEXT, "name", "folded_name", "provenance"),
    *_required(sa.Double, "tflops_peak"),
    *_optional(sa.Double, "tflops_fp8", "tflops_nvfp4"),
    *_required(sa.Double, "bw_peak_tb_s", "memory_gib", "intra_node_bw_gb_s"),
    *_required(sa.BigInteger, "sm_count"),
    *_optional(TEXT, "compute_capability"),
    *_optional(sa.BigInteger, "gpus_per_node", "gpus_per_rack"),
    *_optional(sa.Double, "intra_rack_bw_gb_s"),
    *_labels("tflops_peak", "tflops_fp8", "tflops_nvfp4", "bw_peak_tb_s"),
    *_labels("intra_node_bw_gb_s", "intra_rack_bw_gb_s"),
    *_labels("memory_gib", "sm_count", "gpus_per_node", "gpus_per_rack", "compute_capability"),
    indexed=["name", "folded_name"],
)
fabrics = _versions(
    "fabric_versions",
    *_required(TEXT, "name", "provenance"),
    *_required(sa.Double, "inter_node_bw_gb_s"),
    *_optional(sa.Boolean, "rdma"),
    *_labels("inter_node_bw_gb_s", "rdma"),
    indexed=["name"],
)
storage_classes = _versions(
    "storage_class_versions",
    *_required(TEXT, "name"),
    *_required(sa.Double, "read_bandwidth_mb_s", "write_bandwidth_mb_s", "base_latency_us"),
    indexed=["name"],
)

coefficients = _versions(
    "coefficient_versions",
    *_required(TEXT, "id", "set_name", "name", "scope"),
    *_required(sa.Double, "value"),
    *_required(TEXT, "units", "method"),
    *_required(sa.Boolean, "fitted"),
    *_optional(sa.Double, "ci95_low", "ci95_high"),
    *_optional(TEXT, "sources", "rationale", "copied_from", "supersedes"),
    *_optional(TEXT, "validated", "unsupported"),
    # It follows from the method, but SQLite's clients know a boolean only by its column's type.
    *_required(sa.Boolean, "evidenced"),
    indexed=["id", "name"],
)
# Apart from the entries, so that inserting one adds no version to those after it.
positions = _versions(
    "coefficient_positions",
    *_required(TEXT, "id"),
    *_required(sa.BigInteger, "position"),
    indexed=["id"],
)
# A scope's hardware values, case-folded; ANY_HARDWARE where it states none.
hardware = _versions(
    "coefficient_hardware", *_required(TEXT, "id", "hardware"), indexed=["hardware"]
)
ANY_HARDWARE = ""
# What no version shows: an entry was rescoped or reordered at `valid_from`. Never closed.
moves = _versions(
    "coefficient_moves",
    *_required(TEXT, "id", "move", "previous_id"),
    indexed=["id", "previous_id"],
)

packages = _versions(
    "package_versions",
    *_required(TEXT, "name", "title"),
    *_optional(sa.Boolean, "preliminary"),
    *_required(TEXT, "sources", "figures"),
    indexed=["name"],
)
package_figures = _versions(
    "package_figure_versions",
    *_required(TEXT, "package", "key"),
    *_optional(sa.Double, "value"),
    *_optional(TEXT, "text_value", "unit"),
    *_required(TEXT, "status"),
    *_optional(sa.Boolean, "preliminary"),
    *_required(TEXT, "source", "cite"),
    *_optional(TEXT, "note"),
    indexed=["package"],
)
models = _versions(
    "model_versions",
    *_required(TEXT, "name", "provider", "repo", "source_revision"),
    *_optional(TEXT, "retrieved", "licence_id", "licence_evidence", "config_sha256"),
    *_optional(TEXT, "config_json", "graph_digest"),
    indexed=["name"],
)
# Apart from the model, so that learning a new family is no change of its documents.
model_sizes = _versions(
    "model_sizes",
    *_required(TEXT, "name"),
    *_optional(TEXT, "model_type"),
    *_optional(sa.BigInteger, "parameters", "layers", "hidden_size", "num_heads"),
    *_optional(sa.BigInteger, "num_kv_heads", "head_dim", "vocab_size"),
    indexed=["name"],
)
workloads = _versions(
    "workload_versions",
    *_required(TEXT, "name"),
    *_optional(sa.BigInteger, "prefix_tokens", "prompt_tokens", "prompt_tokens_stdev"),
    *_optional(sa.BigInteger, "prompt_tokens_min", "prompt_tokens_max", "output_tokens"),
    *_optional(sa.BigInteger, "output_tokens_stdev", "output_tokens_min", "output_tokens_max"),
    *_optional(TEXT, "category", "thinking", "acceptance", "replay"),
    indexed=["name"],
)

tags = _ledger(
    "tag_log",
    *_required(TEXT, "name", "recorded_at", "author"),
    sa.Index("ix_tag_log_name", "name", unique=True),
)
checkouts = _ledger(
    "git_checkouts",
    *_optional(TEXT, "repository", "remote"),
    *_required(TEXT, "folder", "git_commit", "committed_at"),
    *_required(sa.Boolean, "dirty"),
)
cursors = _ledger("git_cursors", *_required(TEXT, "source", "git_commit", "gained", "lost"))
aliases = _ledger("git_aliases", *_required(TEXT, "git_commits"))
rejections = _ledger("git_rejections", *_required(TEXT, "source", "git_commit", "path", "problems"))
seals = sa.Table(
    "seals",
    metadata,
    _row_id(),
    *_required(sa.BigInteger, "revision"),
    *_required(TEXT, "ledger"),
    *_required(sa.BigInteger, "ledger_row"),
    *_required(TEXT, "digest"),
)
