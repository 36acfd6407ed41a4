"""The tables that all kinds share. Constraints and triggers are the migrations'.

A version table's rows are valid from one revision until another, and belong to one document.
A ledger only gains rows. In both, a new column goes last and may be NULL, which keeps old digests.
A cache is outside the digests, and may be emptied and filled again.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
VERSION_TABLES: list[sa.Table] = []
LEDGERS: list[sa.Table] = []
CACHES: list[sa.Table] = []

# Byte order, so that Postgres sorts text as SQLite does.
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
BOOKKEEPING = ("row_id", "valid_from", "valid_to", "document")

Columns = list[sa.Column[Any]]


def required(type: Any, *names: str) -> Columns:
    return [sa.Column(name, type, nullable=False) for name in names]


def optional(type: Any, *names: str) -> Columns:
    return [sa.Column(name, type) for name in names]


def _row_id() -> sa.Column[int]:
    return sa.Column("row_id", _ROW_ID, primary_key=True, autoincrement=False)


def versions(name: str, *content: sa.Column[Any], indexed: Sequence[str] = ()) -> sa.Table:
    """An index of several columns names them with spaces between."""
    indexes = map(str.split, ("document", "valid_to", *indexed))
    table = sa.Table(
        name,
        metadata,
        _row_id(),
        *required(sa.Integer, "valid_from"),
        *optional(sa.Integer, "valid_to"),
        *required(TEXT, "document"),
        *content,
        *(sa.Index("_".join(["ix", name, *columns]), *columns) for columns in indexes),
    )
    VERSION_TABLES.append(table)
    return table


def _ledger(name: str, *content: sa.Column[Any] | sa.Index) -> sa.Table:
    table = sa.Table(name, metadata, _row_id(), *required(sa.BigInteger, "revision"), *content)
    LEDGERS.append(table)
    return table


def cache(name: str, *content: sa.Column[Any]) -> sa.Table:
    """Declare a cache's table, whose `row_id` is that of the version it was worked out from."""
    CACHES.append(sa.Table(name, metadata, _row_id(), *required(TEXT, "formulas"), *content))
    return CACHES[-1]


def rows_at_once(table: sa.Table) -> int:
    """How many to fetch when reading all of a table: a blob's row is a whole file."""
    return 20 if table is blobs else 5000


def content_columns(table: sa.Table) -> Columns:
    return [column for column in table.columns if column.name not in BOOKKEEPING]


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
    *required(TEXT, "changed_at", "authored_at", "recorded_at", "author", "message"),
    *optional(TEXT, "git_commit"),
    *optional(sa.Boolean, "git_dirty"),
    *required(TEXT, "action"),
    *optional(TEXT, "git_source"),
    *required(sa.BigInteger, "recipe"),
    *required(TEXT, "digest"),
)
blobs = sa.Table(
    "blobs",
    metadata,
    sa.Column("sha256", TEXT, primary_key=True),
    *required(sa.LargeBinary, "compressed"),
)
clean_documents = sa.Table(
    "clean_document_cache", metadata, sa.Column("digest", TEXT, primary_key=True)
)
CACHES.append(clean_documents)
files = versions(
    "file_versions", *required(TEXT, "path", "sha256"), *required(sa.BigInteger, "reader_version")
)
notes = versions("note_versions", *required(TEXT, "kind", "name", "key", "text"))

tags = _ledger(
    "tag_log",
    *required(TEXT, "name", "recorded_at", "author"),
    sa.Index("ix_tag_log_name", "name", unique=True),
)
checkouts = _ledger(
    "git_checkouts",
    *optional(TEXT, "repository", "remote"),
    *required(TEXT, "folder", "git_commit", "committed_at"),
    *required(sa.Boolean, "dirty"),
    *optional(TEXT, "branch", "work_tree", "ancestors", "replaced_files"),
)
cursors = _ledger("git_cursors", *required(TEXT, "source", "git_commit", "gained", "lost"))
aliases = _ledger("git_aliases", *required(TEXT, "git_commits"))
rejections = _ledger("git_rejections", *required(TEXT, "source", "git_commit", "path", "problems"))
homes = _ledger("document_homes", *required(TEXT, "repository", "place", "documents"))
seals = sa.Table(
    "seals",
    metadata,
    _row_id(),
    *required(sa.BigInteger, "revision"),
    *required(TEXT, "ledger"),
    *required(sa.BigInteger, "ledger_row"),
    *required(TEXT, "digest"),
)
