"""The audit command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from registry.cli.options import Add, At, Db, Format, Prune, reading
from registry.cli.render import Output
from registry.errors import UsageError


class Level(StrEnum):
    error = "error"
    warning = "warning"
    info = "info"
    never = "never"


def audit(
    roots: Annotated[
        list[Path] | None,
        Argument(metavar="[ROOT]...", help="Audit as if these were ingested.", readable=False),
    ] = None,
    rules: Annotated[
        list[str] | None, Option("--rule", metavar="RULE", help="Run just this rule. Repeatable.")
    ] = None,
    since: Annotated[
        str | None, Option("--since", metavar="REV", help="Only what was not found at REV.")
    ] = None,
    fail_on: Annotated[
        Level, Option("--fail-on", help="Exit with 1 on a finding this grave.")
    ] = Level.error,
    add: Add = False,
    prune: Prune = False,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Report what in a valid catalog should not be trusted yet."""
    from registry.cli.layouts.findings import print_findings

    if (add or prune) and not roots:
        raise UsageError("--add and --prune say how a folder would be ingested, so name one")
    with reading(db, at) as registry:
        findings = registry.audit(
            *roots or (), rules=rules or (), since=since, add=add, prune=prune
        )
    print_findings(findings, output, list_info=bool(rules), since=since)
    if fail_on is not Level.never and any(finding.reaches(fail_on) for finding in findings):
        raise Exit(1)
