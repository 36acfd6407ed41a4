"""The SQL functions that the views need and the two engines spell differently."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Portable(FunctionElement[Any]):
    inherit_cache = True
    sqlite: str
    postgresql: str


@compiles(_Portable)
def _spell(function: _Portable, compiler: SQLCompiler, **options: Any) -> str:
    template: str = getattr(function, compiler.dialect.name)
    return template.format(*(compiler.process(part, **options) for part in function.clauses))


class JsonMembers(_Portable):
    """A table of `key` and `value` for a JSON object."""

    inherit_cache = True
    name = "json_members"
    sqlite = "json_each({0})"
    postgresql = "json_each(CAST({0} AS json))"


class JsonItems(_Portable):
    """A table of `value` for a JSON array."""

    inherit_cache = True
    name = "json_items"
    sqlite = "json_each({0})"
    postgresql = "json_array_elements_text(CAST({0} AS json))"


class JsonField(_Portable):
    """One member of a JSON object, as text."""

    inherit_cache = True
    type = sa.Text()
    sqlite = "json_extract({0}, '$.' || {1})"
    postgresql = "(CAST({0} AS json) ->> {1})"


class Ceiling(_Portable):
    """The ceiling of a positive number below 2⁶³. SQLite may be built without `ceil`."""

    inherit_cache = True
    type = sa.BigInteger()
    sqlite = "(CAST({0} AS INTEGER) + (({0}) > CAST({0} AS INTEGER)))"
    postgresql = "CAST(ceil({0}) AS bigint)"


class Quotient(_Portable):
    """The quotient of positive doubles; NULL if it overflows, where Postgres would fail."""

    inherit_cache = True
    type = sa.Double()
    sqlite = (
        "CASE WHEN {0} BETWEEN max({1}, 1) * 1e-320 AND min({1}, 1) * 1.797e308"
        " THEN ({0}) / ({1}) END"
    )
    postgresql = sqlite.replace("max", "greatest").replace("min", "least")


def replace_view(connection: sa.Connection, name: str, query: str) -> None:
    """Redefine a view in place, so that grants and the views that users built on it survive."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        connection.exec_driver_sql(f"CREATE VIEW {name} AS {query}")
    else:
        connection.exec_driver_sql(f"CREATE OR REPLACE VIEW {name} AS {query}")
