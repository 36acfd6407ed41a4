"""The commands that make revisions."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from registry.cli.layouts.ingest import print_ingest
from registry.cli.options import Add, Author, Db, Format, Prune, open_registry
from registry.cli.render import Output

_MESSAGE = Option("--message", "-m", help="Why, for the history.")


def ingest(
    roots: Annotated[
        list[Path],
        Argument(metavar="ROOT...", help="Catalog folders, read as one tree.", readable=False),
    ],
    message: Annotated[str | None, _MESSAGE] = None,
    author: Author = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Say what would change.")] = False,
    add: Add = False,
    prune: Prune = False,
    force: Annotated[
        bool, Option("--force", help="Accept a stale checkout, or import over a plain ingest.")
    ] = False,
    git: Annotated[bool, Option("--git", help="Import the repositories' past commits.")] = False,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Validate a catalog and record it as one revision."""
    flags = {"dry_run": dry_run, "add": add, "prune": prune, "force": force, "git": git}
    with open_registry(db) as registry:
        print_ingest(registry.ingest(roots, message=message, author=author, **flags), output)


def restore(
    revision: Annotated[str, Argument(metavar="REV", help="The revision to go back to.")],
    message: Annotated[str, _MESSAGE],
    author: Author = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Make a new revision with an earlier one's content."""
    with open_registry(db) as registry:
        print_ingest(registry.restore(revision, message, author=author), output)
