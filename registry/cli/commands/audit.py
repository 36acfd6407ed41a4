"""The audit, and accepting what it finds."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from registry.cli.options import Add, At, Author, Db, Format, Prune, open_registry, reading
from registry.cli.render import Output, print_line, say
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
    accepted: Annotated[
        bool, Option("--accepted", help="List the findings that reviews accept instead.")
    ] = False,
    add: Add = False,
    prune: Prune = False,
    at: At = None,
    output: Format = Output.table,
    db: Db = None,
) -> None:
    """Report what in a valid catalog should not be trusted yet."""
    from registry.cli.layouts.findings import print_accepted, print_findings

    if (add or prune) and not roots:
        raise UsageError("--add and --prune say how a folder would be ingested, so name one")
    with reading(db, at) as registry:
        findings = registry.audit(
            *roots or (), rules=rules or (), since=since, accepted=accepted, add=add, prune=prune
        )
    if accepted:
        print_accepted(findings, output)
        return
    print_findings(findings, output, list_info=bool(rules), since=since)
    if fail_on is not Level.never and any(finding.reaches(fail_on) for finding in findings):
        raise Exit(1)


def accept(
    rule: Annotated[str, Argument(metavar="RULE", help="The audit rule.")],
    name: Annotated[
        str, Argument(metavar="NAME", help="What the findings are about or caused by, or a set.")
    ],
    into: Annotated[
        Path,
        Option(
            "--into",
            metavar="CATALOG",
            help="Audit this, and write the review in it.",
            readable=False,
        ),
    ],
    reason: Annotated[str, Option("--reason", metavar="TEXT", help="Why they need no action.")],
    until: Annotated[
        str | None, Option("--until", metavar="DATE", help="The day on which it lapses.")
    ] = None,
    author: Author = None,
    add: Add = False,
    prune: Prune = False,
    db: Db = None,
) -> None:
    """Write a review that accepts some findings, until what they saw changes."""
    with open_registry(db) as registry:
        review = registry.accept(
            rule, name, into=into, reason=reason, until=until, author=author, add=add, prune=prune
        )
    print_line(f"Wrote {into / review.file}. Once it is ingested, it accepts:")
    for finding in review.seen:
        print_line(f"  {finding}")
    if review.has_expired:
        say(f"warning: {review.until} is not in the future, so the review has lapsed already")
