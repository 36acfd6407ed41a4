"""What the files state and what the user states, joined into one checked table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice

from registry.documents import limits
from registry.documents.keys.scalars import BadValue
from registry.documents.kinds.measurement_rows import ROW_TYPES, SERVING_LOADS, SERVING_PERCENTILES
from registry.documents.problem_log import too_many
from registry.documents.problems import InvalidDocumentsError, Problem, a_few
from registry.documents.table.body import Body
from registry.documents.table.columns import BATCH_ROWS, RowChecker, RowType
from registry.documents.yaml.nodes import Checker, shown
from registry.domain.format_names import element_format, kv_format, weight_format
from registry.errors import ArgumentError, RefusedError, UsageError, did_you_mean
from registry.importers.checkpoints import is_as_stored, is_only_a_loader, quantization_of
from registry.importers.names import CatalogNames, operation_name, part_name
from registry.importers.source import InputFile, Reading
from registry.importers.writing import NOTHING_WRITTEN
from registry.phrases import Phrase, joined, parameter

# A file may have its own name for one of these, which the user's replaces.
_RENAMED = ("hardware", "model", "kernel")
_FORMATS = {"quantization": weight_format, "kv_dtype": kv_format}
_WORTH_STATING = {"dp", "ep", "engine", "nodes"}
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "dtype": element_format,
    "kv_dtype": element_format,
    "operation": operation_name,
}
_SPELLINGS |= dict.fromkeys(("hardware", "engine", "quantization", "statistic"), str.lower)


def spelled(cells: Mapping[str, str]) -> dict[str, str]:
    """With our words for formats and operations."""
    return {
        name: _SPELLINGS[name](text) if name in _SPELLINGS else text for name, text in cells.items()
    }


def check_given(given: Mapping[str, str], type: str) -> dict[str, object]:
    """The values of the columns that the user states."""
    columns, values = ROW_TYPES[type].keys, {}
    for name, text in given.items():
        if name not in columns:
            raise ArgumentError(
                Phrase("{it} is no column of {kind} rows", it=parameter(name), kind=type)
            )
        try:
            values[name] = columns[name].type.read(text, name, Checker(""))
        except BadValue as bad:
            raise UsageError(Phrase("{it} {bad}", it=parameter(name), bad=str(bad))) from None
    return values


class Assembly:
    def __init__(self, type: str, given: Mapping[str, str], catalog: CatalogNames) -> None:
        self.type, self.row_type = type, ROW_TYPES[type]
        self.body = Body(self.row_type)
        self._given, self._given_values = given, check_given(given, type)
        self._catalog, self._checker = catalog, RowChecker(self.row_type)
        self._model, self._weights = cache(catalog.model), cache(self._weights_of)
        self._renamed: dict[str, str] = {}
        """The files' name for each column that the user has renamed."""
        self._names: dict[str, dict[str, None]] = defaultdict(dict)
        self._unstated: set[str] = set()
        self._problems: list[Problem] = []

    def add(self, source: InputFile, readings: Iterable[Reading]) -> None:
        remaining = iter(readings)
        while batch := list(islice(remaining, BATCH_ROWS)):
            rows = [self._completed(reading, source) for reading in batch]
            cells = {name: [row.get(name, "") for row in rows] for name in self.row_type.keys}
            values, faults = self._checker.check(cells)
            self.body.extend(values)
            if len(self.body) > limits.TABLE_ROWS:
                raise RefusedError(f"there are more than the limit of {limits.TABLE_ROWS:,} rows")
            for name in ("hardware", "model"):
                self._names[name] |= dict.fromkeys(cells.get(name, ()))
            self._problems += [
                Problem("error", source.path, batch[row].line, 1, name, message)
                for row, name, message in faults
            ]
            if len(self._problems) > limits.FILE_PROBLEMS:
                last = self._problems[limits.FILE_PROBLEMS]
                notice = too_many(limits.FILE_PROBLEMS, "error", "one import")
                self._problems[limits.FILE_PROBLEMS :] = [replace(last, key=None, message=notice)]
                self.finish()

    def finish(self) -> list[str]:
        """Refuse a table that has problems; else give what the user should know of it."""
        if self._problems:
            raise InvalidDocumentsError(self._problems, NOTHING_WRITTEN)
        notes: list[str] = [
            f"{name} {theirs!r} was imported as {self._given[name]!r}"
            for name, theirs in self._renamed.items()
            if theirs != self._given[name]
        ]
        for name in sorted(self._unstated & _WORTH_STATING):
            outcome = "is 1" if self.row_type.defaults[name] else "is left empty"
            notes.append(
                Phrase(
                    "{what} is not stated, and {outcome}; {it} states it",
                    what=name,
                    outcome=outcome,
                    it=parameter(name),
                )
            )
        for name, known in (("hardware", self._catalog.parts), ("model", self._catalog.models)):
            unknown = [each for each in self._names[name] if each.casefold() not in known]
            if known and unknown:
                hint = did_you_mean(unknown[0], known) if len(unknown) == 1 else ""
                notes.append(f"the catalog has no {name} named {a_few(unknown)}{hint}")
        return notes

    def _completed(self, reading: Reading, source: InputFile) -> dict[str, str]:
        if reading.type != self.type:
            cause = f"these are {reading.type} rows, and those before are {self.type} rows"
            source.refuse(reading.line, cause, "import each type under a name of its own")
        cells = spelled(reading.cells)
        if (device := cells.pop("device", None)) is not None:
            cells["hardware"] = self._part_of(device, reading, source)
        if "quantization" in self.row_type.keys:
            self._read_checkpoint(cells, reading.line, source)
        quantization = cells.get("quantization") or self._given.get("quantization")
        if cells.get("model"):
            cells["model"] = self._model(cells["model"], quantization)
        for name, text in self._given.items():
            if name in reading.settled:
                continue
            if cells.get(name):
                self._reconcile(name, cells[name], reading.line, source)
            cells[name] = self._model(text, quantization) if name == "model" else text
        if lacking := self.row_type.keys.keys() - cells.keys() - self._unstated:
            _ask_for_needed(self.row_type, cells, source)
            self._unstated |= lacking
        return cells

    def _read_checkpoint(self, cells: dict[str, str], line: int, source: InputFile) -> None:
        """A quantized run must not pass for one of the plain model that its row will name."""
        model = self._given.get("model") or cells.get("model", "")
        checkpoint = cells.pop("checkpoint", None) or cells.get("model", "")
        quantization = self._weights(cells.get("quantization", ""), checkpoint, model)
        if quantization is None:
            cause = f"the weights are quantized with {cells['quantization']}, in no stated format"
            raise UsageError(f"{source.path}:{line}: {cause}", _passing(["quantization"]))
        if quantization or "quantization" in cells:
            cells["quantization"] = quantization

    def _weights_of(self, stated: str, checkpoint: str, model: str) -> str | None:
        """The cell, or None if only the user can give it."""
        quantization = quantization_of(quantization_of(stated, model), checkpoint)
        is_given, name = "quantization" in self._given, self._model(model)
        if is_only_a_loader(quantization):
            if is_given:
                return ""
            return None if is_as_stored("bf16", name, self._catalog) else quantization
        is_known = not stated and not is_given and is_as_stored(quantization, name, self._catalog)
        return "" if is_known else quantization

    def _part_of(self, device: str, reading: Reading, source: InputFile) -> str:
        name = part_name(device)
        if device and not name and "hardware" not in self._given:
            cause = f"the device is {shown(device)}, which is not plainly one part"
            needed = _needed(self.row_type, {**reading.cells, **self._given})
            raise UsageError(f"{source.path}:{reading.line}: {cause}", _passing(needed))
        return name or device

    def _reconcile(self, name: str, stated: str, line: int, source: InputFile) -> None:
        """The user may rename what the files name, but not contradict them or merge two."""
        if name in _RENAMED:
            first = self._renamed.setdefault(name, stated)
            known = self._catalog.parts if name == "hardware" else ()
            is_another = (
                stated != self._given[name] and stated in known and self._given[name] in known
            )
            if first == stated and not is_another:
                return
            stated = stated if is_another else f"{stated} here and {first} before"
        elif self._same(name, stated):
            return
        cause = Phrase(
            "{what} is {stated}, but {it} says {given}",
            what=name,
            stated=stated[:200],
            it=parameter(name),
            given=self._given[name],
        )
        source.refuse(line, cause)

    def _same(self, name: str, stated: str) -> bool:
        if (ours := _FORMATS.get(name)) and ours(stated):
            return ours(stated) == ours(self._given[name])
        try:
            value = self.row_type.keys[name].type.read(stated, name, Checker(""))
        except BadValue:
            return False
        return bool(value == self._given_values[name])


def _needed(row_type: RowType, cells: Mapping[str, str]) -> list[str]:
    needed = [name for name, key in row_type.keys.items() if key.required and name not in cells]
    if SERVING_LOADS[0] in row_type.keys and not cells.keys() & SERVING_LOADS:
        needed.append(SERVING_LOADS[0])
    return needed


def _passing(names: Iterable[str]) -> Phrase:
    return Phrase("pass {options}", options=joined(", ", map(parameter, names)))


def _ask_for_needed(row_type: RowType, cells: Mapping[str, str], source: InputFile) -> None:
    if not cells.keys() & row_type.results:
        hint = Phrase("{map} gives another name for it")
        main = [name for name in row_type.results if name not in SERVING_PERCENTILES]
        raise UsageError(f"{source.path} has no column {' or '.join(main)}", hint)
    if needed := _needed(row_type, cells):
        hints = [_passing(needed)]
        if SERVING_LOADS[0] in needed:
            hints.append(Phrase("for arrivals at a rate, {request_rate} is the load"))
        if "type" in source.options:
            hints.append(Phrase("{map} takes one from a column"))
        raise UsageError(f"{source.path} does not state {', '.join(needed)}", joined("; ", hints))
