"""What a calibration was asked: which rows, and what to hold out.

A fitted entry keeps it as a source of its own, `calibrate:{JSON}`, so that a check can ask the same
again. A new key would not do: BLIS refuses those that it does not know.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple, Self

from registry import arguments
from registry.documents import Coefficient, Source
from registry.documents.problems import a_few
from registry.errors import UsageError, did_you_mean
from registry.phrases import Phrase

Where = Mapping[str, Any] | Iterable[str] | None
"""Columns with a value or a list of values each; or texts of the form COLUMN=VALUE."""

HOLD_OUTS = ("model", "hardware", "measurement", "configuration")
_CITE_PREFIX = "calibrate:"


def states_a_recipe(source: Source) -> bool:
    return source.cite.startswith(_CITE_PREFIX)


class HeldRow(NamedTuple):
    measurement: str
    row: Any


@dataclass(frozen=True)
class Recipe:
    """Each field is a keyword of `of`, and is written if it is set."""

    where: tuple[tuple[str, str], ...] = ()
    """A row must have one of the values given for each of these columns that its type has."""
    hold_out: str | None = None
    force: bool = False
    """Whether an implausible fit is kept."""
    base: tuple[str, ...] = ()
    """The sets whose serving terms the fit started from."""

    @classmethod
    def of(
        cls,
        where: Where = None,
        hold_out: str | None = None,
        force: bool = False,
        base: Iterable[str] = (),
    ) -> Self:
        if hold_out not in (None, *HOLD_OUTS):
            template = "{hold_out} must be {choices}, not {given!r}"
            raise UsageError(Phrase(template, choices=" or ".join(HOLD_OUTS), given=hold_out))
        pairs = {(column.strip().lower(), value.strip()) for column, value in _pairs(where)}
        force, base = arguments.flag("force", force), tuple(arguments.texts("base", base))
        return cls(tuple(sorted(pairs)), hold_out, force, base)

    @classmethod
    def of_entry(cls, entry: Coefficient) -> Self | None:
        """None if the entry states none, or one that cannot be read."""
        cites = (source.cite for source in entry.sources)
        stated = next((cite for cite in cites if cite.startswith(_CITE_PREFIX)), "")
        try:
            return cls.of(**json.loads(stated.removeprefix(_CITE_PREFIX)))
        except (ValueError, TypeError, RecursionError, UsageError):
            return None

    def written_to(self, entry: Coefficient) -> Coefficient:
        """The entry with this recipe, in place of any other."""
        asked = asdict(self) | {"where": [*map("=".join, self.where)]}
        stated = json.dumps({key: held for key, held in asked.items() if held}, ensure_ascii=False)
        own = Source(kind="model", cite=_CITE_PREFIX + stated, role="supporting")
        others = (source for source in entry.sources if not states_a_recipe(source))
        return replace(entry, sources=(*others, own))

    def for_rows(self, rows: Sequence[HeldRow]) -> Self:
        """As it applies to these rows, which are of one type.

        A kernel's name belongs to one type, so choosing an all-reduce's drops no GEMM.
        """
        kernels = [value for column, value in self.where if column == "kernel"]
        has_kernel = any(_is_among(cell, kernels) for cell in _cells(rows, "kernel"))
        columns = _columns(rows[0].row).keys() - (set() if has_kernel else {"kernel"})
        return replace(self, where=tuple(pair for pair in self.where if pair[0] in columns))

    def select(self, rows: Sequence[HeldRow]) -> list[HeldRow]:
        wanted: dict[str, list[str]] = {}
        for column, value in self.where:
            wanted.setdefault(column, []).append(value)
        chosen = list(rows)
        for column, values in wanted.items():
            kept = {cell for cell in _cells(chosen, column) if _is_among(cell, values)}
            chosen = [
                held
                for held in chosen
                if column not in _columns(held.row) or getattr(held.row, column) in kept
            ]
        return chosen

    def check_against(self, rows: Sequence[HeldRow]) -> None:
        """Refuse a column that no row has, or a value that none has there: each is a slip."""
        one_of_each_type = {type(held.row): held.row for held in rows}.values()
        columns = sorted({column for row in one_of_each_type for column in _columns(row)})
        for column, value in self.where:
            if column not in columns:
                hint = did_you_mean(column, columns) or f"; the columns are {', '.join(columns)}"
                template = "{where} names {column!r}, which is no column{hint}"
                raise UsageError(Phrase(template, column=column, hint=hint))
            cells = _cells(rows, column)
            if not any(_is_among(cell, [value]) for cell in cells):
                held = a_few(sorted("nothing" if cell is None else str(cell) for cell in cells))
                raise UsageError(f"no row has {column}={value}", f"that column holds {held}")


def _pairs(where: Where) -> Iterable[tuple[str, str]]:
    if isinstance(where, Mapping):
        for column, given in where.items():
            for value in given if isinstance(given, list | tuple | set) else [given]:
                yield arguments.text("where", column), "" if value is None else str(value)
        return
    for text in arguments.texts("where", where):
        column, equals, value = text.partition("=")
        if not equals:
            raise UsageError(Phrase("{where} takes COLUMN=VALUE, not {text!r}", text=text))
        yield column, value


def _columns(row: Any) -> dict[str, Any]:
    columns: dict[str, Any] = row.__dataclass_fields__
    return columns


def _cells(rows: Iterable[HeldRow], column: str) -> set[Any]:
    return {getattr(held.row, column) for held in rows if column in _columns(held.row)}


def _is_among(cell: Any, values: Iterable[str]) -> bool:
    """An empty value stands for an empty cell."""
    if isinstance(cell, int | float):
        return any(_number(value) == cell for value in values)
    return (cell or "").casefold() in map(str.casefold, values)


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
