"""The backtest command."""

from typing import Annotated

from typer import Argument, Option

from registry.cli.options import At, Db, Format, Prefer, Sets, reading
from registry.cli.render import Output


def backtest(
    measurements: Annotated[
        list[str] | None,
        Argument(metavar="[MEASUREMENT]...", help="Default: every serving measurement."),
    ] = None,
    by: Annotated[
        str | None, Option("--by", metavar="COLUMN", help="Also score each value of this column.")
    ] = None,
    rows: Annotated[bool, Option("--rows", help="List each run with its prediction.")] = False,
    sets: Sets = None,
    prefer: Prefer = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Score the predictions of calc serve against the serving measurements."""
    from registry.cli.layouts.backtests import print_backtest

    with reading(db, at) as registry:
        names = measurements or ()
        result = registry.backtest(
            *names, by=by, rows=rows, sets=sets or (), prefer=prefer or "last"
        )
    print_backtest(result, output)
