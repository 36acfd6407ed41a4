"""The logs of nccl-tests and rccl-tests. Of each row, the out-of-place half is taken."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, partial
from typing import NamedTuple

from registry.documents.kinds.measurement_rows import OPERATIONS
from registry.documents.kinds.runs.values import first_repeat
from registry.importers.importer import Importer
from registry.importers.names import operation_name
from registry.importers.source import InputFile, Reading
from registry.phrases import Phrase

_LONGEST_LINE = 1000
_MOST_RANKS = 1024
_LAUNCHER_PREFIX = re.compile(
    r"\[[\w.@-]*,\d+\] ?<std\w+>:"  # mpirun --tag-output
    r"|\s*\d+: (?=[#\s]|\d+ +\d+ |rccl-tests)"  # srun --label
    r"|\d{4}-\d\d-\d\dT[\d:.]+Z "  # kubectl or docker logs --timestamps
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_OPENING = re.compile(
    r"(?P<tool>[nr]ccl-tests):? [Vv]ersion +(?P<version>\S+)"
    r"|Collective test starting: (?:\S*/)?(?P<operation>\w+)_perf"
    r"|(?P<settings>nThread \d.*)"
)
_DEVICE = re.compile(
    r"Rank (?P<rank>\d+) (?:Group (?P<group>\d+) )?Pid \d+ on (?P<host>\S+) device \d+ "
    r"\[[^\]]*\] (?P<name>\S.*)"
)
_HEADER = re.compile(r"size count type ")
_SIGNATURE = re.compile(r"size +count +type |nThread \d+ nGpus")
_CONCLUSION = re.compile(r"Collective test concluded: (?:\S*/)?(\w+)_perf")
_ROW = re.compile(r"[0-9]{1,19}\s+[0-9]+\s+[a-z]")
_ROW_WITHIN = re.compile(r"[0-9] [0-9]+ (?:u?int\d+|half|b?float\d*|double|fp?8\w*)\b")
_FAILURE = re.compile(r"Test (?:\w+ )?failure.*|Out of bounds values *: *[1-9].*")


class _Row(NamedTuple):
    line: int
    size: int
    dtype: str
    time_us: str
    algbw: Decimal
    busbw: Decimal


@dataclass
class _LoggedRun:
    line: int
    opening: dict[str, str] = field(default_factory=dict)
    devices: list[dict[str, str]] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    rows: list[_Row] = field(default_factory=list)
    garbled: int = 0
    failure: str = ""
    is_finished: bool = False
    is_in_place: bool = False
    """Whether it was timed in place only, which rccl-tests can do."""
    is_blocking: bool = False
    """Whether each operation was waited for (`-z 1`), so that its time includes a barrier."""

    @cached_property
    def fastest(self) -> _Row:
        return max(self.rows, key=lambda row: row.algbw)

    @property
    def operation(self) -> str | None:
        return operation_name(self.opening["operation"]) if "operation" in self.opening else None


def read(source: InputFile) -> Iterator[Reading]:
    if re.match(r'\s*\[?\s*\{\s*"', source.text):
        source.refuse(1, "this is JSON", "import the text that the test prints")
    runs = [run for run in _runs(source) if run.columns or run.opening or run.failure]
    if not runs:
        source.refuse(1, "this is no nccl-tests log: it has no '# size count type …' header")
    for run in runs:
        if repeat := first_repeat(device["rank"] for device in run.devices):
            cause = f"rank {repeat} is listed twice, so each process ran alone"
            source.refuse(run.line, cause, "build the tests with MPI=1, and run them again")
    for run in runs:
        if reason := _why_not_data(run):
            source.skip("run", f"the run at line {run.line} {reason}")
        else:
            yield from _readings(run, source)


def _runs(source: InputFile) -> Iterator[_LoggedRun]:
    run = _LoggedRun(1)
    for number, whole in enumerate(source.lines(), 1):
        line = _bare(whole)
        found = _OPENING.match(line)
        opening = {key: text for key, text in found.groupdict().items() if text} if found else {}
        starts_anew = opening or _DEVICE.match(line) or _HEADER.match(line)
        if (starts_anew and run.columns) or opening.keys() & run.opening.keys():
            yield run
            run = _LoggedRun(number)
        run.opening |= opening
        if not run.is_finished:
            _take_line(run, number, line)
        elif concluded := _CONCLUSION.match(line):
            run.opening.setdefault("operation", concluded[1])
    yield run


def _bare(line: str) -> str:
    """Without what launchers and terminals add, and the '#' that pasting may have dropped."""
    line = _COLOUR.sub("", line[:_LONGEST_LINE] + line[_LONGEST_LINE:][-_LONGEST_LINE:])
    prefix = _LAUNCHER_PREFIX.match(line)
    return " ".join(line[prefix.end() if prefix else 0 :].split()).lstrip("# ")


def _take_line(run: _LoggedRun, number: int, line: str) -> None:
    if device := _DEVICE.match(line):
        run.devices.append(device.groupdict())
    elif _HEADER.match(line):
        run.columns = line.split()
    elif line.startswith("Blocking Enabled"):
        run.is_blocking = True
    elif line == "in-place":
        run.is_in_place = True
    elif failure := _FAILURE.search(line):
        run.failure = run.failure or f"failed: {failure[0][:120]}"
    elif "Avg bus bandwidth" in line:
        run.is_finished = True
    elif run.columns and _ROW.match(line):
        _take_row(run, number, line.split())
    elif run.columns and _ROW_WITHIN.search(line):
        run.garbled += 1  # The output before it may end in digits, which would join its size.


def _take_row(run: _LoggedRun, number: int, cells: list[str]) -> None:
    columns = run.columns
    if len(cells) == len(columns) - 1 and cells[3:] and not cells[3].isalpha():
        columns = [name for name in columns if name != "redop"]  # Some versions leave it blank.
    pairs = list(zip(columns, cells, strict=False))
    first = dict(reversed(pairs))
    try:
        time_us, algbw, busbw = (float(first[name]) for name in ("time", "algbw", "busbw"))
        printed = Decimal(first["algbw"]), Decimal(first["busbw"])
        checks = [cell for name, cell in pairs if name == "#wrong" and cell != "N/A"]
        wrong = sum(float(cell.rstrip("*")) for cell in checks)
        # Output of another process in the middle of a row must not pass for a time.
        agrees = math.isclose(int(cells[0]) / time_us / 1e3, algbw, rel_tol=0.02, abs_tol=0.01)
    except (KeyError, ValueError, ArithmeticError):
        run.garbled += 1
        return
    if wrong:
        run.failure = run.failure or f"gave wrong results, first at line {number}"
    if agrees and math.isfinite(algbw + busbw) and len(cells) >= len(columns):
        run.rows.append(_Row(number, int(cells[0]), cells[2], first["time"], *printed))
    else:
        run.garbled += 1


def _why_not_data(run: _LoggedRun) -> str:
    if run.failure:
        return run.failure
    if not run.is_finished:
        return f"was cut short after {len(run.rows)} rows: it has no 'Avg bus bandwidth' line"
    if "cputime" in run.columns:
        return "reports CPU time, not the collective's"
    if run.operation not in (None, *OPERATIONS):
        return f"times {run.opening['operation'][:40]}, which is none of our operations"
    if run.operation == "hypercube":
        return "times hypercube, whose rows cannot be checked: its algbw is not size / time"
    if re.search(r"agg iters: (?!1\b)\d", run.opening.get("settings", "")):
        return "launches several operations together (agg iters), so its times are not one's"
    if not run.columns:
        return "has no '# size count type …' header"
    return "" if run.rows else "has no row that can be read"


def _readings(run: _LoggedRun, source: InputFile) -> Iterator[Reading]:
    devices = [d for d in run.devices if d["group"] == run.devices[0]["group"]]
    names = sorted({device["name"] for device in devices})
    if names[1:]:
        source.refuse(run.line, f"the run mixes parts: {', '.join(names)}")
    is_rccl = run.opening.get("tool") == "rccl-tests" or any("AMD" in name for name in names)
    library = "rccl" if is_rccl else "nccl"
    source.tools[f"{library}-tests {run.opening.get('version', '')}".strip()] = None
    is_graph = re.search(r"graph: [1-9]", run.opening.get("settings", ""))
    ways = {"graph": is_graph, "blocking": run.is_blocking}
    stated = {"kernel": "_".join([library, *(way for way in ways if ways[way])])}
    if run.operation:
        stated["operation"] = run.operation
    if devices:
        stated["device"] = names[0]
    if devices and not _is_list_cut(run, len(devices), {**source.given, **stated}):
        hosts = {device["host"] for device in devices}
        stated |= {"ranks": str(len(devices)), "nodes": str(len(hosts))}
    if run.is_in_place:
        source.note("a run was timed in place only, so those times were taken")
    stated |= _ranks_by_bandwidth(run, {**source.given, **stated}, source)
    source.skip("row", "garbled, or its size, time and algbw disagree", run.garbled)
    for row in run.rows:
        if row.size:
            cells = {"dtype": row.dtype, "bytes": str(row.size), "time_us": row.time_us}
            yield Reading(row.line, "collective", stated | cells, sweep=run.line)
        else:
            source.skip("row", "a size of 0 moves nothing")


def _is_list_cut(run: _LoggedRun, listed: int, known: dict[str, str]) -> bool:
    """People shorten a long list. If they cut only its end, the user has to give the ranks."""
    if {device["rank"] for device in run.devices} != set(map(str, range(len(run.devices)))):
        return True
    return "ranks" in known and not _bandwidths_fit(run, known.get("operation", ""), listed)


def _bus_factor(operation: str, ranks: int) -> float:
    """busbw / algbw, as nccl-tests defines it."""
    if operation in ("broadcast", "reduce", "sendrecv"):
        return 1
    return (2 if operation == "all_reduce" else 1) * (ranks - 1) / ranks


def _rounding(printed: Decimal) -> float:
    """The most that printing can have moved it. From 1,000 up, fewer decimals are printed."""
    return float(Decimal("0.51").scaleb(min(9, int(printed.as_tuple().exponent))))


def _bandwidths_fit(run: _LoggedRun, operation: str, ranks: int) -> bool:
    if operation not in OPERATIONS:
        return True
    row, factor = run.fastest, _bus_factor(operation, ranks)
    slack = _rounding(row.algbw) * factor + _rounding(row.busbw)
    return abs(float(row.algbw) * factor - float(row.busbw)) <= slack


def _ranks_by_bandwidth(
    run: _LoggedRun, known: dict[str, str], source: InputFile
) -> dict[str, str]:
    """The two bandwidths check the operation and the ranks, and give ranks that nothing states."""
    operation, ranks = known.get("operation", ""), known.get("ranks")
    if operation not in OPERATIONS:
        return {}
    fits = partial(_bandwidths_fit, run, operation)
    if ranks is None:
        candidates = list(filter(fits, range(2, _MOST_RANKS + 1)))
        if len(candidates) == 1:
            source.note(f"the log does not list every rank; busbw / algbw gives {candidates[0]}")
            return {"ranks": str(candidates[0])}
    elif not fits(int(Decimal(ranks))):
        source.refuse(
            run.fastest.line,
            f"busbw and algbw are not those of {operation} on {ranks} ranks",
            Phrase("check the operation; if the list of devices was cut short, pass {ranks}"),
        )
    return {}


IMPORTER = Importer(
    name="nccl-tests",
    summary="Import the logs of nccl-tests or rccl-tests.",
    types=("collective",),
    read=read,
    recognizes=lambda text: bool(_SIGNATURE.search(text)),
)
