"""The arguments and options that commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from registry.api.reader import Reader
from registry.api.registry import Registry
from registry.cli.progress import progress_bar
from registry.cli.render import Output
from registry.documents.kinds import BY_NAME
from registry.domain.resolution import Preference

Db = Annotated[
    str | None,
    Option(
        "--db",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. Default: $REGISTRY_DB, else registry.db.",
    ),
]
At = Annotated[
    str | None,
    Option(
        "--at",
        metavar="REV",
        help="A revision's number, HEAD~N, an ISO date or time, a git commit or a tag.",
    ),
]
Format = Annotated[Output, Option("--format", help="How to print the result.")]

Name = Annotated[str, Argument(metavar="NAME", help="NAME, or KIND/NAME such as chip/h100.")]
KindName = Annotated[
    str,
    Argument(
        metavar="KIND",
        help=f"One of {', '.join(BY_NAME)}.",
        autocompletion=lambda: list(BY_NAME),
    ),
]
Folder = Annotated[Path, Argument(metavar="DIR", help="The folder to write.", readable=False)]
Author = Annotated[
    str | None, Option("--author", help="Who made it. Default: git's user, else the login name.")
]
Add = Annotated[bool, Option("--add", help="Remove no document.")]
Prune = Annotated[bool, Option("--prune", help="Remove every document that the roots lack.")]
Hardware = Annotated[str | None, Option("--hardware", help="A chip, package or storage class.")]
Sets = Annotated[
    list[str] | None,
    Option("--set", metavar="SET", help="Use just this set. Repeat it; a later set overrides."),
]
Prefer = Annotated[
    Preference | None,
    Option("--prefer", help="The last entry that applies (the default), or the best evidenced."),
]


def open_registry(db: str | None) -> Registry:
    return Registry(db, progress=progress_bar)


@contextmanager
def reading(db: str | None, at: str | None) -> Iterator[Reader]:
    with open_registry(db) as registry:
        yield registry.at(at)
