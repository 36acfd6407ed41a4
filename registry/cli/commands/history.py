"""The commands that read and name the past."""

from typing import Annotated

from typer import Argument, Option

from registry.cli.options import (
    Add,
    At,
    Author,
    Db,
    Format,
    Hardware,
    Name,
    Prune,
    open_registry,
    reading,
)
from registry.cli.render import Output

OneSet = Annotated[str | None, Option("--set", help="Only this coefficient set's entries.")]


def log(
    limit: Annotated[int | None, Option("--limit", "-n", min=1, help="Only so many.")] = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """List the revisions, newest first."""
    from registry.cli.layouts.history import print_log

    with reading(db, at) as registry:
        print_log(registry.log(limit), output)


def history(
    name: Name,
    hardware: Hardware = None,
    set_name: OneSet = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Show every change to an entity, oldest first."""
    from registry.cli.layouts.history import print_events

    with reading(db, at) as registry:
        print_events(registry.history(name, hardware=hardware, set=set_name), output)


def diff(
    a: Annotated[str, Argument(metavar="A", help="A revision; or a folder, to compare with HEAD.")],
    b: Annotated[
        list[str] | None, Argument(metavar="[B]...", help="A revision (HEAD), or catalog folders.")
    ] = None,
    impact: Annotated[bool, Option("--impact", help="Also show which answers move.")] = False,
    add: Add = False,
    prune: Prune = False,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Show the net change between revisions, or against a folder."""
    from registry.cli.layouts.diff import print_diff

    with open_registry(db) as registry:
        print_diff(
            registry.diff(a, *(b or ()), impact=impact, add=add, prune=prune), impact, output
        )


def blame(
    name: Name,
    hardware: Hardware = None,
    set_name: OneSet = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Show who last changed each key of an entity."""
    from registry.cli.layouts.history import print_blame

    with reading(db, at) as registry:
        print_blame(registry.blame(name, hardware=hardware, set=set_name), output)


def tag(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The new tag.")] = None,
    at: At = None,
    author: Author = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Name a revision for good, or list the tags."""
    from registry.cli.layouts.history import print_tags

    with open_registry(db) as registry:
        tags = registry.at(at).tags() if name is None else [registry.tag(name, at, author=author)]
    print_tags(tags, output)
