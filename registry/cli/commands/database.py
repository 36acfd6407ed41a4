"""The commands that look after the database."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from registry.cli.options import Db, Format, open_registry
from registry.cli.render import Output, print_line, print_object, print_records, say
from registry.documents.problems import counted
from registry.errors import UsageError
from registry.store import schema

app = Typer(help="Migrate or copy the database.", no_args_is_help=True)


@app.command()
def upgrade(db: Db = None) -> None:
    """Set up the database, or migrate it to this release's schema."""
    with open_registry(db) as registry:
        before, after = registry.upgrade()
    if before == after:
        print(f"The schema is {after}, the latest already.")
    else:
        print(
            f"Upgraded the schema from {before} to {after}."
            if before
            else f"Set up schema {after}."
        )


@app.command()
def current(output: Format = Output.table, db: Db = None) -> None:
    """Show which migration the database is at."""
    with open_registry(db) as registry:
        version, latest = registry.schema_version(), schema.latest()
    if version is None:
        raise UsageError(f"there is no registry in {registry.name}; run `registry ingest CATALOG`")
    if output is not Output.table:
        print_object({"schema": version, "latest": latest}, output)
    elif version == latest:
        print(f"{version} (head)")
    else:
        print(f"{version} (behind {latest}; run `registry db upgrade`)")


@app.command()
def copy(
    target: Annotated[str, Argument(metavar="TARGET", help="A new file or an empty database.")],
    db: Db = None,
) -> None:
    """Copy the whole registry to an empty database of either engine."""
    with open_registry(db) as registry:
        say(f"Copied {counted(registry.copy(target), 'revision')}.")


def verify(
    digest: Annotated[
        str | None, Option(help="A digest kept elsewhere, which a revision must have.")
    ] = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Check that digests, stored files and rows all agree."""
    from registry.history.verification import Discrepancy

    with open_registry(db) as registry:
        result = registry.verify(digest)
    if output is Output.json:
        print_object(asdict(result))
    elif result.ok and output.is_for_people:
        print_line(f"Verified {counted(result.revisions, 'revision')}.", output)
        print_line(f"Latest digest: {result.digest}", output)
    else:
        print_records(Discrepancy, result.problems, output)
    if not result.ok:
        first = result.first_affected
        say(
            "Verification failed" + (f"; the first affected is revision {first}." if first else ".")
        )
        raise Exit(1)
