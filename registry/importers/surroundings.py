"""What the text above a printed summary says of its part, its model and its server.

A summary does not say which server it measured, so an option overrules that text. But one option
cannot be true of runs that the text tells apart, and those keep what it says of each.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from registry.importers.names import part_name
from registry.importers.printed_summaries import PrintedRun
from registry.importers.server_settings import LAYOUT, Feature, read_settings
from registry.importers.source import InputFile, as_cells
from registry.importers.vllm_cells import checkpoint
from registry.phrases import Phrase, parameter

_DEFAULTS = {"tp": "1", "quantization": "", "kv_dtype": "", "draft_tokens": ""}
"""What a server has that is started without the argument."""


class Surroundings(NamedTuple):
    cells: dict[str, str]
    features: list[Feature]
    settled: frozenset[str]
    """The columns in which the runs differ."""
    is_plain: bool
    """Whether its server is known, and does not speculate."""


def surroundings(runs: Sequence[PrintedRun], source: InputFile) -> Iterator[Surroundings]:
    said = [_said_of(run) for run in runs]
    columns = {column for cells, _ in said for column in cells}
    for run, (cells, features) in zip(runs, said, strict=True):
        if run.server and run.server.is_whole:
            # A page may shorten its commands, unless another of them shows that it does not.
            known = columns | {"tp"} if run.server.is_printed else columns
            unsaid = known - cells.keys() - {feature.column for feature in features}
            cells |= {column: text for column, text in _DEFAULTS.items() if column in unsaid}
    varying = {c for c in columns if len({cells[c] for cells, _ in said if c in cells}) > 1}
    for column in sorted(varying.intersection(source.given)):
        template = (
            "{path}: the text gives its runs more than one {column}, so each has its own and "
            "not that of {it}; {runs} imports only some"
        )
        source.note(Phrase(template, path=source.path, column=column, it=parameter(column)))
    varying = _with_the_whole_layout(varying)
    for run, (cells, features) in zip(runs, said, strict=True):
        if "hardware" not in varying and not part_name(cells.get("hardware", "")):
            cells.pop("hardware", None)  # Only the user can say which part that is.
        options = {c: text for c, text in source.given.items() if c in cells and c not in varying}
        differing = {column for column, text in options.items() if text != cells[column]}
        for column in sorted(differing - {"model"}):
            template = "{path}: the text gives {column} as {value}, which {it} replaced"
            values = {"path": source.path, "column": column, "value": cells[column]}
            source.note(Phrase(template, it=parameter(column), **values))
        overruled = {*options, *_with_the_whole_layout(differing)}
        taken = {column: text for column, text in cells.items() if column not in overruled}
        settled = frozenset(varying.intersection(taken))
        if taken := {column: text for column, text in taken.items() if text}:
            source.note(f"{source.path}: the text above a summary gave its {', '.join(taken)}")
        if "model" in cells and ("quantization" in settled or "quantization" not in source.given):
            taken["checkpoint"] = cells["model"]
        speculates = any(feature.column == "draft_tokens" for feature in features)
        is_plain = bool(run.server and run.server.is_whole) and not speculates
        yield Surroundings(
            taken, features, settled, is_plain and "draft_tokens" not in source.given
        )


def _with_the_whole_layout(columns: set[str]) -> set[str]:
    """Half of one layout and half of another would be neither."""
    return {*columns, *LAYOUT} if columns.intersection(LAYOUT) else columns


def _said_of(run: PrintedRun) -> tuple[dict[str, str], list[Feature]]:
    arguments = run.server.arguments if run.server else {}
    cells, features = read_settings(arguments)
    model = checkpoint(arguments, {}) or checkpoint(run.asked, {})
    named = {"model": model, "hardware": run.hardware, "engine": arguments.get("engine")}
    return as_cells(named | cells), features
