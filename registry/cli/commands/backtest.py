"""The backtest command."""

from typing import Annotated

from typer import Argument, Option

from registry.cli.options import At, Db, Format, Prefer, Sets, reading
from registry.cli.render import Output


def backtest(
    measurements: Annotated[
        list[str] | None,
        Argument(metavar="[MEASUREMENT]...", help="Default: every serving and memory measurement."),
    ] = None,
    by: Annotated[
        list[str] | None,
        Option("--by", metavar="COLUMN", help="Also score each value of this column. Repeatable."),
    ] = None,
    rows: Annotated[bool, Option("--rows", help="List each run with its prediction.")] = False,
    like: Annotated[
        str | None,
        Option("--like", metavar="PART", help="Lend its serving terms to parts with none."),
    ] = None,
    sets: Sets = None,
    prefer: Prefer = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Score the predictions of calc serve against measured runs, and say if plans held."""
    from registry.cli.layouts.backtests import print_backtest

    with reading(db, at) as registry:
        names = measurements or ()
        result = registry.backtest(
            *names, by=by, rows=rows, sets=sets or (), prefer=prefer or "last", like=like
        )
    print_backtest(result, output)
