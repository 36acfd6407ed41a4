"""The summary of an ingest, an import or a restore."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from registry.cli.render import Output, print_line, print_object, print_rows, say
from registry.cli.text import one_line, with_flags
from registry.documents.problems import a_few, counted

if TYPE_CHECKING:
    from registry.store.ingest.revising import IngestResult

_CHANGES = ("added", "changed", "removed", "reordered")
_MOST_NAMED = 50


def print_ingest(result: IngestResult, output: Output) -> None:
    result = replace(result, notes=tuple(map(with_flags, result.notes)))
    for warning in result.warnings:
        say(one_line(str(warning)))
    for rejection in result.rejected:
        say(one_line(f"rejected {rejection.path} at commit {rejection.git_commit[:10]}:"))
        say("\n".join(f"  {line}" for line in rejection.problems.splitlines()))
    for note in result.notes:
        say(f"note: {note}")
    if output is Output.json:
        print_object(asdict(result))
    elif output is Output.csv:
        print_object({key: getattr(result, key) for key in ("revision", *_CHANGES)}, output)
    else:
        _print_summary(result, output)


def _print_summary(result: IngestResult, output: Output) -> None:
    print_line(_headline(result), output)
    for what, names in (
        ("documents", result.removed_documents),
        ("entities", result.removed_entities),
    ):
        if names:
            verb = "Would remove" if result.dry_run else "Removed"
            print_line(f"{verb} {what}: {a_few(names, _MOST_NAMED)}", output)
    if result.by_kind:
        shown = _CHANGES if result.reordered else _CHANGES[:-1]
        rows = (
            [kind, *(counts.get(c, 0) for c in shown)] for kind, counts in result.by_kind.items()
        )
        print_rows(["kind", *shown], rows, output)


def _headline(result: IngestResult) -> str:
    if not result.documents:
        return "Nothing changed; no revision was made."
    counts = f"{result.added:,} added, {result.changed:,} changed, {result.removed:,} removed"
    if result.reordered:
        counts += f", {result.reordered:,} reordered"
    if not result.by_kind:
        counts = (
            f"no figure changed, only comments or layout in {counted(result.documents, 'document')}"
        )
    if result.dry_run:
        return f"Dry run, nothing was written: {counts}."
    if len(result.revisions) > 1:
        span = f"{result.revisions[0]} to {result.revision}"
        return f"Made {len(result.revisions):,} revisions, {span}: {counts}."
    return f"Made revision {result.revision}: {counts}."
