"""The track command."""

from typing import Annotated

from typer import Argument, Option

from registry.cli.options import At, Db, Format, reading
from registry.cli.render import Output


def track(
    scenarios: Annotated[
        list[str] | None,
        Argument(metavar="[NAME]...", help="A saved plan or a scenario. Default: all."),
    ] = None,
    since: Annotated[
        str | None, Option("--since", metavar="REV", help="Begin at this revision or date.")
    ] = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Show how saved plans and scenarios have moved, because of what, and what they assume."""
    from registry.cli.layouts.tracks import print_tracks

    with reading(db, at) as registry:
        tracks = registry.track(*(scenarios or ()), since=since)
    print_tracks(tracks, bool(since and not scenarios), output)
