"""The calibrate command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from registry.cli.options import At, Db, Format, reading
from registry.cli.render import Output

if TYPE_CHECKING:
    from registry.calibration.results import Calibration, Refit


def calibrate(
    measurements: Annotated[
        list[str] | None, Argument(metavar="[MEASUREMENT]...", help="Ingested measurements.")
    ] = None,
    into: Annotated[
        Path | None,
        Option("--into", metavar="CATALOG", help="The catalog folder to write in.", readable=False),
    ] = None,
    set_name: Annotated[
        str | None, Option("--set", metavar="SET", help="The coefficient set to write or update.")
    ] = None,
    where: Annotated[
        list[str] | None,
        Option("--where", metavar="COLUMN=VALUE", help="Fit just these rows. Repeatable."),
    ] = None,
    hold_out: Annotated[
        str | None,
        Option(
            "--hold-out",
            metavar="WHAT",
            help="Score a full serving fit with each model, hardware, measurement or "
            "configuration held out in turn.",
        ),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Fit, but write nothing.")] = False,
    force: Annotated[
        bool, Option("--force", help="Also fit runs that are far outside the expected error.")
    ] = False,
    check: Annotated[
        bool,
        Option("--check", help="Fit again what cites a measurement; exit with 1 if any differs."),
    ] = False,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Fit coefficients to measurements and write them as a set, or check those that were."""
    from registry.cli.layouts.calibrations import print_calibration, print_refits

    options: dict[str, Any] = {"into": into, "set": set_name, "where": where, "hold_out": hold_out}
    options |= {"dry_run": dry_run, "check": check, "force": force}
    with reading(db, at) as registry:
        result: Calibration | list[Refit] = registry.calibrate(*measurements or (), **options)
    if not isinstance(result, list):
        print_calibration(result, output, dry_run)
        return
    print_refits(result, output)
    if any(refit.status == "differs" for refit in result):
        raise Exit(1)
