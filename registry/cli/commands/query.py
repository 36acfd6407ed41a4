"""The commands that read the catalog."""

import json
import sys
from typing import Annotated, Any

from typer import Argument, Option

from registry.cli.layouts.entities import print_entities
from registry.cli.layouts.lists import print_list
from registry.cli.options import At, Db, Format, KindName, Name, reading
from registry.cli.render import Output, print_rows
from registry.errors import UsageError


def sql(
    query: Annotated[str, Argument(metavar="QUERY", help="One SELECT; - reads it from stdin.")],
    param: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A value for :NAME, read as JSON, else as text."),
    ] = None,
    timeout: Annotated[
        float | None, Option(metavar="SECONDS", help="Stop the query after this long.")
    ] = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Run one read-only SQL statement over the views."""
    text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape") if query == "-" else query
    params = dict(map(_parameter, param or ()))
    with reading(db, at) as registry, registry.stream(text, params, timeout=timeout) as rows:
        print_rows(rows.columns, rows.values, output)


def list_entities(
    kind: KindName, at: At = None, output: Format = Output.table, db: Db = None
) -> None:
    """List the entities of one kind."""
    with reading(db, at) as registry:
        print_list(registry, kind, output)


def show(name: Name, at: At = None, output: Format = Output.table, db: Db = None) -> None:
    """Show one entity with its notes and sources."""
    with reading(db, at) as registry:
        print_entities(registry.show(name), output)


def _parameter(assignment: str) -> tuple[str, Any]:
    name, equals, text = assignment.partition("=")
    if not equals:
        raise UsageError(f"--param takes NAME=VALUE, not {assignment!r}")
    try:
        return name.removeprefix(":"), json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return name.removeprefix(":"), text
