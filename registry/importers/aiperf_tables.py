"""The CSV files of aiperf and genai-perf, as the runs that their JSON would hold."""

import re
from collections.abc import Iterator
from typing import Any

from registry.documents.table.columns import NO_VALUE
from registry.documents.yaml.nodes import shown
from registry.importers.decimal_marks import plain_number, proven_mark
from registry.importers.json_values import number_at
from registry.importers.sheets import Sheet, heading, is_comment
from registry.importers.source import InputFile

Run = dict[str, Any]

_KNOWN = ("metric", "avg", "p99", "config_name", "isl", "concurrency", "request_rate")
_LABELS = {"metric", "config_name"}
_OF_GPUS = {"gpu", "gpu_index", "endpoint"}
_STATISTIC = re.compile(r"(p\d+|avg)_")
_READ = re.compile(r"value|avg|std|p\d+")
_USED = re.compile(r"token|sequence|request|cache|accept|images|isl|concurrency")


def runs(source: InputFile) -> Iterator[tuple[int, Run]]:
    sheet = Sheet(source, _KNOWN.__contains__, "aiperf's start with Metric, or with Config Name")
    rows = list(_rows(sheet))
    cells = ((line, cell) for line, row in rows for cell in [*row.values()][1:])
    mark = proven_mark(cells, source) or ("." if sheet.separator == "," else None)

    def number(text: str, line: int) -> float | None:
        if text.lower() in ("", "inf", *NO_VALUE):
            return None
        if (found := number_at(plain_number(text, mark, False, line, source))) is None:
            source.refuse(line, f"{shown(text)} is no number")
        return found

    run: Run = {}
    start = sheet.line
    for line, row in rows:
        (kind, label), *others = row.items()
        if heading(kind) == "config_name":
            used = {title: number(text, line) for title, text in others if _is_used(title)}
            yield line, _of_sweep(label, used)
        elif _is_used(label):
            _, tag, unit = _parts(label)
            if tag in run:  # Files were joined.
                yield start, run
                run, start = {}, line
            named = ((heading(title), text) for title, text in others)
            stated = {name: number(text, line) for name, text in named if _READ.fullmatch(name)}
            run[tag] = {"avg": stated.get("value"), **stated, "unit": unit}
    if run:
        yield start, run


def _rows(sheet: Sheet) -> Iterator[tuple[int, dict[str, str]]]:
    """Those of the tables of results, by title and with the label first. Telemetry is left out."""
    titles: list[str] = []
    for line, cells in sheet.records():
        names = {*map(heading, cells)}
        if names & _LABELS:
            titles = [] if names & _OF_GPUS else cells
        elif titles and not is_comment(cells):
            sheet.check_width(line, cells, max(n for n, title in enumerate(titles, 1) if title))
            row = [(title, cell) for title, cell in zip(titles, cells, strict=False) if title]
            yield line, dict(sorted(row, key=lambda pair: heading(pair[0]) not in _LABELS))


def _is_used(label: str) -> bool:
    return bool(_USED.search(label.lower()))


def _parts(label: str) -> tuple[str, str, str]:
    """`p99 Inter Token Latency (ms)` is p99, inter_token_latency and ms."""
    name, _, unit = label.partition("(")
    statistic = _STATISTIC.match(tag := heading(name))
    return (
        (statistic[1], tag[statistic.end() :], heading(unit))
        if statistic
        else ("avg", tag, heading(unit))
    )


def _of_sweep(name: str, numbers: dict[str, float | None]) -> Run:
    """A row of `genai-perf analyze`, which has a few statistics of each run."""
    run: Run = {}
    for label, number in numbers.items():
        statistic, tag, unit = _parts(label)
        run.setdefault(tag, {"unit": unit})[statistic] = number
    config = {key: number_at(run, key, "avg") for key in ("concurrency", "request_rate")}
    model, is_named, _ = name.partition("_run_config_")
    return run | {
        "input_sequence_length": run.get("isl"),
        "input_config": {**config, "model": is_named and model},
    }
