"""What the migrations share. Released ones depend on it: add to it, never change it."""

import re
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op
from alembic.util import CommandError

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_HEAD = "(SELECT coalesce(max(revision), 0) FROM revision_log)"
_REFUSAL = "the registry is append-only: change the YAML and run registry ingest"
_LARGEST_DOUBLE = "1.7976931348623157e308"


def text(name: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, TEXT, nullable=nullable)


def number(name: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.Double(), nullable=nullable)


def integer(name: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.BigInteger(), nullable=nullable)


def boolean(name: str, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=nullable)


def one_of(column: str, words: str) -> str:
    # Not IN: SQLite builds a temporary table for that list on every insert.
    return " OR ".join(f"{column} = '{word}'" for word in words.split())


def finite(column: str) -> str:
    """Also refuses NaN in Postgres and text in SQLite, which both sort above every number."""
    return f"{column} BETWEEN -{_LARGEST_DOUBLE} AND {_LARGEST_DOUBLE}"


def positive(*columns: str) -> dict[str, str]:
    return {column: f"{column} > 0 AND {finite(column)}" for column in columns}


def create_table(name: str, *columns: sa.Column[Any], checks: dict[str, str] | None = None) -> None:
    constraints = [
        sa.CheckConstraint(condition, name=f"ck_{name}_{label}")
        for label, condition in (checks or {}).items()
    ]
    op.create_table(name, *columns, *constraints)


def create_versions(
    name: str,
    *columns: sa.Column[Any],
    checks: dict[str, str] | None = None,
    indexed: Sequence[str] = (),
) -> None:
    """A table whose rows are valid from one revision until another."""
    create_table(
        name,
        sa.Column("row_id", ROW_ID, primary_key=True, autoincrement=False),
        sa.Column("valid_from", sa.Integer(), nullable=False),
        sa.Column("valid_to", sa.Integer()),
        text("document"),
        *columns,
        checks={"range": "valid_from >= 1 AND valid_to > valid_from", **(checks or {})},
    )
    for column in ("document", *indexed):
        op.create_index(f"ix_{name}_{column}", name, [column])
    closed = sa.text("valid_to IS NOT NULL")
    op.create_index(
        f"ix_{name}_valid_to", name, ["valid_to"], sqlite_where=closed, postgresql_where=closed
    )
    guard_versions(name)


def create_ledger(name: str, *columns: sa.Column[Any], unique: str = "") -> None:
    """A table that only ever gains rows."""
    row_id = sa.Column("row_id", ROW_ID, primary_key=True, autoincrement=False)
    create_table(name, row_id, *columns)
    if unique:
        op.create_index(f"ix_{name}_{unique}", name, [unique], unique=True)
    guard_ledger(name, "row_id", *filter(None, [unique]))


def create_cache(name: str, *columns: sa.Column[Any]) -> None:
    """A table of derived values, which no digest covers and no trigger guards."""
    row_id = sa.Column("row_id", ROW_ID, primary_key=True, autoincrement=False)
    create_table(name, row_id, text("formulas"), *columns)


def add_columns(table: str, *columns: sa.Column[Any], checks: dict[str, str] | None = None) -> None:
    """To a version table. They allow NULL, which keeps old digests. `checks` go by column."""
    for column in columns:
        # SQLite takes a new constraint only inside its column.
        condition = (checks or {}).get(column.name)
        name = f"ck_{table}_{column.name}"
        inline = [sa.CheckConstraint(condition, name=name)] if condition else []
        op.add_column(table, sa.Column(column.name, column.type, *inline))
    guard_versions(table)


def replace_checks(table: str, checks: dict[str, str]) -> None:
    """Give other conditions to constraints that the table was created with."""
    named = {f"ck_{table}_{label}": condition for label, condition in checks.items()}
    if _is_sqlite():
        _rebuild_with(table, named)
        return
    for name, condition in named.items():
        op.drop_constraint(name, table)
        op.create_check_constraint(name, table, condition)


def _rebuild_with(table: str, checks: dict[str, str]) -> None:
    """SQLite cannot alter a constraint. Nothing is renamed, so views of the table are untouched."""
    run = op.get_bind().exec_driver_sql
    listing = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL"
    definition, *indexes_and_triggers = run(
        f"{listing} ORDER BY type <> 'table'", (table,)
    ).scalars()
    for name, condition in checks.items():
        declared = f"CONSTRAINT {name} CHECK"
        definition, found = re.subn(rf"{declared} \(.*\)", f"{declared} ({condition})", definition)
        if found != 1:
            raise CommandError(f"{table} has no constraint {name}")
    run(f"CREATE TABLE {table}_kept AS SELECT * FROM {table}")
    run(f"DROP TABLE {table}")
    run(definition)
    run(f"INSERT INTO {table} SELECT * FROM {table}_kept")
    run(f"DROP TABLE {table}_kept")
    for statement in indexes_and_triggers:
        run(statement)


def create_guard_functions() -> None:
    if _is_sqlite():
        return
    # Unless it is named last, a session's temporary table could stand in for revision_log.
    search_path = f"{op.get_bind().exec_driver_sql('SHOW search_path').scalar()}, pg_temp"
    bodies = {
        "refuse": "TRUE",
        "guard_revision": f"NEW.revision <> {_HEAD} + 1",
        "guard_opening": f"EXISTS (SELECT FROM opened WHERE valid_from <= {_HEAD})",
        "guard_closing": (
            f"OLD.valid_to IS NOT NULL OR NEW.valid_to IS DISTINCT FROM {_HEAD} + 1"
            " OR to_jsonb(NEW) - 'valid_to' <> to_jsonb(OLD) - 'valid_to'"
        ),
    }
    for name, forbidden in bodies.items():
        op.execute(
            f"CREATE OR REPLACE FUNCTION registry_{name}() RETURNS trigger LANGUAGE plpgsql"
            f" SET search_path = {search_path} AS $$ BEGIN IF {forbidden} THEN"
            f" RAISE EXCEPTION '{_REFUSAL}' USING ERRCODE = 'integrity_constraint_violation';"
            " END IF; RETURN NEW; END $$"
        )


def guard_versions(table: str) -> None:
    """Rows may only be opened and closed by the revision being written, which is logged last.

    Call it again after adding a column: SQLite's trigger names each one.
    """
    if not _is_sqlite():
        opened = "REFERENCING NEW TABLE AS opened FOR EACH STATEMENT"
        _postgres_trigger(table, "AFTER INSERT", opened, "guard_opening")
        _postgres_trigger(table, "BEFORE UPDATE", "FOR EACH ROW", "guard_closing")
        _postgres_trigger(table, "BEFORE DELETE OR TRUNCATE", "FOR EACH STATEMENT", "refuse")
        return
    columns = [column["name"] for column in sa.inspect(op.get_bind()).get_columns(table)]
    edited = " OR ".join(f'NEW."{c}" IS NOT OLD."{c}"' for c in columns if c != "valid_to")
    misclosed = f"OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT {_HEAD} + 1"
    _sqlite_trigger(table, "INSERT", f"NEW.valid_from <= {_HEAD} OR {_replaces(table, 'row_id')}")
    _sqlite_trigger(table, "UPDATE", f"{misclosed} OR {edited}")
    _sqlite_trigger(table, "DELETE")


def guard_ledger(table: str, *unique_columns: str) -> None:
    if not _is_sqlite():
        events = "BEFORE UPDATE OR DELETE OR TRUNCATE"
        _postgres_trigger(table, events, "FOR EACH STATEMENT", "refuse")
        return
    _sqlite_trigger(table, "INSERT", " OR ".join(_replaces(table, c) for c in unique_columns))
    _sqlite_trigger(table, "UPDATE")
    _sqlite_trigger(table, "DELETE")


def guard_revision_numbers() -> None:
    if _is_sqlite():
        _sqlite_trigger("revision_log", "INSERT", f"NEW.revision IS NOT {_HEAD} + 1")
    else:
        _postgres_trigger("revision_log", "BEFORE INSERT", "FOR EACH ROW", "guard_revision")


def refuse_downgrade() -> None:
    raise CommandError("a downgrade would delete history; restore a backup instead")


def _is_sqlite() -> bool:
    return op.get_bind().dialect.name == "sqlite"


def _replaces(table: str, column: str) -> str:
    """SQLite's REPLACE deletes a row without firing the delete trigger."""
    return f"EXISTS (SELECT 1 FROM {table} WHERE {column} = NEW.{column})"


def _sqlite_trigger(table: str, event: str, forbidden: str = "1") -> None:
    name = f"{table}_guard_{event.lower()}"
    op.execute(f"DROP TRIGGER IF EXISTS {name}")
    op.execute(
        f"CREATE TRIGGER {name} BEFORE {event} ON {table} WHEN {forbidden}"
        f" BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
    )


def _postgres_trigger(table: str, events: str, scope: str, function: str) -> None:
    name = f"{table}_{function}"
    op.execute(f"DROP TRIGGER IF EXISTS {name} ON {table}")
    op.execute(
        f"CREATE TRIGGER {name} {events} ON {table} {scope} EXECUTE FUNCTION registry_{function}()"
    )
