"""An audit's findings, under a heading for each rule."""

import shutil
import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from registry.audit import RULES, SEVERITIES, Finding, Findings, why_lapsed
from registry.cli.render import Output, print_heading, print_line, print_rows, say
from registry.cli.text import markdown, one_line
from registry.documents.problems import counted

_WIDEST = 100
_KEYS = ("rule", "severity", "kind", "name", "set", "scope", "revision", "message")
_REVIEW_KEYS = {"review": "name", "reason": "reason", "author": "author", "until": "until"}


def print_findings(findings: Findings, output: Output, list_info: bool, since: str | None) -> None:
    if not output.is_for_people:
        print_rows(_KEYS, map(_values, findings), output)
        for note in _notes(findings):
            say(one_line(note))
        return
    print(_escaped(_summary(findings, since), output))
    listed = defaultdict(list)
    only_counted: Counter[str] = Counter()
    for finding in findings:
        if list_info or finding.severity != "info":
            listed[finding.severity, finding.rule].append(finding)
        else:
            only_counted[finding.rule] += 1
    for (severity, rule), group in listed.items():
        print_heading(f"{severity}: {rule} ({len(group)})", output)
        _print_group(group, output)
    if only_counted:
        print_heading("info (list one with --rule)", output)
        rows = [
            (r.name, only_counted[r.name], r.description) for r in RULES if only_counted[r.name]
        ]
        print_rows(("rule", "findings", "meaning"), rows, output)
    _print_list("lapsed reviews", [why_lapsed(review) for review in findings.lapsed], output)
    _print_list("not checked", findings.not_checked, output)


def print_accepted(findings: Findings, output: Output) -> None:
    if not output.is_for_people:
        rows = (
            [*_values(f), *(getattr(f.accepted_by, key) for key in _REVIEW_KEYS.values())]
            for f in findings
        )
        print_rows((*_KEYS, *_REVIEW_KEYS), rows, output)
        return
    print(f"{counted(len(findings), 'accepted finding')}.")
    by_review = defaultdict(list)
    for finding in findings:
        if finding.accepted_by:
            by_review[finding.accepted_by].append(finding)
    for review, group in by_review.items():
        until = f" until {review.until}" if review.until else ""
        print_heading(f"{group[0].severity}: {review.rule} ({review.file})", output)
        print_line(f"Accepted by {review.author}{until}: {review.reason}", output)
        _print_group(group, output)
    _print_list("lapsed reviews", [why_lapsed(review) for review in findings.lapsed], output)


def _values(finding: Finding) -> list[object]:
    return [getattr(finding, key) for key in _KEYS]


def _summary(findings: Findings, since: str | None) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = (f"{counts[s]} info" if s == "info" else counted(counts[s], s) for s in SEVERITIES)
    found = ", ".join(parts) if findings else "No findings"
    return " ".join([f"{found} since {since}." if since else f"{found}.", *_set_aside(findings)])


def _set_aside(findings: Findings) -> Iterator[str]:
    if findings.accepted:
        yield f"{len(findings.accepted):,} accepted (list with --accepted)."
    if findings.lapsed:
        yield f"{counted(len(findings.lapsed), 'review')} lapsed."


def _notes(findings: Findings) -> Iterator[str]:
    """What JSON and CSV have no place for."""
    yield from (f"note: {sentence}" for sentence in _set_aside(findings))
    if not findings:
        yield f"note: not checked: {'; '.join(findings.not_checked)}"


def _print_list(heading: str, items: Sequence[str], output: Output) -> None:
    if items:
        print_heading(heading, output)
    for item in items:
        print("-" if output is Output.markdown else " ", _escaped(item, output))


def _escaped(text: str, output: Output) -> str:
    return markdown(text) if output is Output.markdown else one_line(text)


def _print_group(findings: Sequence[Finding], output: Output) -> None:
    if output is Output.markdown:
        rows = ((finding.subject, finding.revision, finding.message) for finding in findings)
        print_rows(("entity", "revision", "finding"), rows, output)
    else:
        _print_paragraphs(findings)


def _print_paragraphs(findings: Sequence[Finding]) -> None:
    """A message that several entities share stands once, below them."""
    by_message = defaultdict(list)
    for finding in findings:
        by_message[finding.message].append(finding)
    for message, group in by_message.items():
        for finding in group:
            print(f"  {one_line(finding.subject)}, revision {finding.revision}")
        print(textwrap.indent(_wrapped(one_line(message)), "    "))


def _wrapped(text: str) -> str:
    """A message wrapped for a terminal. In a pipe it stays on one line, for grep."""
    if not sys.stdout.isatty():
        return text
    width = max(20, min(shutil.get_terminal_size().columns, _WIDEST) - 4)
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
