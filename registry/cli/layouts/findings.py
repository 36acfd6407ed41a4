"""An audit's findings, under a heading for each rule."""

import shutil
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence

from registry.audit import RULES, SEVERITIES, Finding
from registry.cli.render import Output, print_heading, print_records, print_rows
from registry.cli.text import markdown, one_line
from registry.history.wording import scope_text

_WIDEST = 100


def print_findings(
    findings: Sequence[Finding], output: Output, list_info: bool, since: str | None
) -> None:
    if not output.is_for_people:
        print_records(Finding, findings, output)
        return
    summary = _summary(findings, since)
    print(markdown(summary) if output is Output.markdown else one_line(summary))
    listed = defaultdict(list)
    counted: Counter[str] = Counter()
    for finding in findings:
        if list_info or finding.severity != "info":
            listed[finding.severity, finding.rule].append(finding)
        else:
            counted[finding.rule] += 1
    for (severity, rule), group in listed.items():
        print_heading(f"{severity}: {rule} ({len(group)})", output)
        (_print_table if output is Output.markdown else _print_paragraphs)(group)
    if counted:
        print_heading("info (list one with --rule)", output)
        rows = [(r.name, counted[r.name], r.description) for r in RULES if r.name in counted]
        print_rows(("rule", "findings", "meaning"), rows, output)


def _summary(findings: Sequence[Finding], since: str | None) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = (
        f"{counts[severity]} {severity}{'s' * (counts[severity] != 1 and severity != 'info')}"
        for severity in SEVERITIES
    )
    return f"{', '.join(parts) if findings else 'No findings'}{f' since {since}' if since else ''}."


def _subject(finding: Finding) -> str:
    if finding.name is None:
        return f"set {finding.set}"
    if finding.kind != "coefficient":
        return f"{finding.kind}/{finding.name}"
    scope = f" [{scope_text(finding.scope)}]" if finding.scope else ""
    return finding.name + scope + (f" in {finding.set}" if finding.set else "")


def _print_table(findings: Sequence[Finding]) -> None:
    rows = ((_subject(finding), finding.revision, finding.message) for finding in findings)
    print_rows(("entity", "revision", "finding"), rows, Output.markdown)


def _print_paragraphs(findings: Sequence[Finding]) -> None:
    """A message that several entities share stands once, below them."""
    by_message = defaultdict(list)
    for finding in findings:
        by_message[finding.message].append(finding)
    for message, group in by_message.items():
        for finding in group:
            print(f"  {one_line(_subject(finding))}, revision {finding.revision}")
        print(textwrap.indent(_wrapped(one_line(message)), "    "))


def _wrapped(text: str) -> str:
    """In a pipe a message stays on one line, for grep."""
    if not sys.stdout.isatty():
        return text
    width = max(20, min(shutil.get_terminal_size().columns, _WIDEST) - 4)
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
