"""The commands that choose coefficients."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from registry.cli.layouts.resolutions import print_drift, print_pin, print_resolutions
from registry.cli.options import At, Db, Format, Hardware, Prefer, Sets, reading
from registry.cli.render import Output
from registry.documents.folders import read_file
from registry.documents.tree import UnreadableError
from registry.domain.resolution import Query, why_none_applies
from registry.errors import RefusedError, UsageError

Wanted = Annotated[str | None, Argument(metavar="[NAME]", help="A coefficient. Default: all.")]
Model = Annotated[str | None, Option("--model", help="A model.")]
Fabric = Annotated[str | None, Option("--fabric", help="A fabric.")]
Tp = Annotated[int | None, Option("--tp", min=1, help="The tensor-parallel size.")]
Ep = Annotated[int | None, Option("--ep", min=1, help="The expert-parallel size.")]
Nodes = Annotated[int | None, Option("--nodes-spanned", min=1, help="The number of nodes.")]
Engine = Annotated[str | None, Option("--engine", help="A serving engine, such as vllm.")]
Kernel = Annotated[
    str | None, Option("--kernel", metavar="LIBRARY/VARIANT@HASH", help="The kernel that runs.")
]


def resolve(
    name: Wanted = None,
    sets: Sets = None,
    prefer: Prefer = None,
    hardware: Hardware = None,
    model: Model = None,
    fabric: Fabric = None,
    tp: Tp = None,
    ep: Ep = None,
    nodes_spanned: Nodes = None,
    engine: Engine = None,
    kernel: Kernel = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Show the coefficients that apply, and those they override."""
    query = Query(hardware, model, fabric, tp, ep, nodes_spanned, engine, kernel)
    with reading(db, at) as registry:
        resolutions = registry.resolve(
            name, sets=sets or (), prefer=prefer or "last", **query.stated()
        )
        print_resolutions(resolutions, output)
        if name is not None and not resolutions:
            raise RefusedError(why_none_applies(name, registry.coefficients(name)))


def pin(
    name: Wanted = None,
    sets: Sets = None,
    prefer: Prefer = None,
    hardware: Hardware = None,
    model: Model = None,
    fabric: Fabric = None,
    tp: Tp = None,
    ep: Ep = None,
    nodes_spanned: Nodes = None,
    engine: Engine = None,
    kernel: Kernel = None,
    scenario: Annotated[
        str | None, Option("--scenario", metavar="NAME", help="Lock this scenario's answer.")
    ] = None,
    plan: Annotated[
        str | None, Option("--plan", metavar="NAME", help="Lock this saved plan's answer.")
    ] = None,
    check: Annotated[
        Path | None,
        Option(metavar="FILE", help="List what has changed since this lock file.", readable=False),
    ] = None,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Print a JSON lock file of the numbers for a run, or check one."""
    query = Query(hardware, model, fabric, tp, ep, nodes_spanned, engine, kernel).stated()
    if check and (name or sets or prefer or query or scenario or plan):
        raise UsageError("--check takes the request from the lock file; drop the other options")
    with reading(db, at) as registry:
        if check is None:
            made = registry.pin(
                name,
                sets=sets or (),
                prefer=prefer or "last",
                scenario=scenario,
                plan=plan,
                **query,
            )
            print_pin(made)
            return
        lock = _read_lock(check)
        drifts = registry.check_pin(lock)
    print_drift(drifts, lock, output)
    raise Exit(int(any(drift.value_changed for drift in drifts)))


def _read_lock(path: Path) -> Any:
    try:
        return json.loads(read_file(path))
    except UnreadableError as error:
        raise UsageError(f"{path}: {error}") from None
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"{path} is not a lock file: {error}") from None
