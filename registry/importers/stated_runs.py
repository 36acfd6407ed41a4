"""What one flat record, such as a sheet's row, states of a serving run."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from registry.importers.devices import StatedDevice
from registry.importers.json_values import number_at
from registry.importers.serving_headings import (
    Trait,
    is_switched_on,
)
from registry.importers.source import InputFile
from registry.phrases import Phrase, parameter

UNLIMITED = re.compile(r"|\+?inf(?:inity)?|∞|unlimited|not set|-1|0|default|auto", re.IGNORECASE)


@dataclass
class StatedRun:
    cells: dict[str, str]
    """Text by column or fact, as `serving_headings` names them."""
    traits: dict[Trait, str | None]
    line: int
    source: InputFile
    absent: set[str] = field(default_factory=set)
    """The columns that the record says do not apply, which no option may fill."""
    own: set[str] = field(default_factory=set)
    """The columns that it has for itself, which no option may replace."""
    devices: Collection[StatedDevice] = ()
    """All that the file's records name."""
    doubt: str = ""
    """Why its row would not describe the run."""

    def number(self, name: str) -> float | None:
        """As the record states it, or else the user."""
        text = self.cells.get(name) or self.source.given.get(name)
        return number_at(text) if text and name not in self.absent else None

    def product(self, *names: str) -> float:
        """Of widths, each of which is 1 unless it is stated."""
        return math.prod(self.number(name) or 1.0 for name in names)

    def is_on(self, name: str) -> bool:
        return is_switched_on(self.cells.get(name, ""))

    def is_sglang(self) -> bool:
        return "sglang" in (self.cells.get("engine") or self.source.given.get("engine", "")).lower()

    def fill(self, column: str, value: float | str | None) -> None:
        """Give an empty cell what follows from the others."""
        if value is not None and value != "" and not self.cells.get(column):
            self.cells[column] = value if isinstance(value, str) else f"{value:.12g}"

    def estimate(self, column: str, value: float | str | None) -> None:
        """Fill a cell, unless the user knows better."""
        if column not in self.source.given:
            self.fill(column, value)

    def settle(self, column: str, text: str) -> None:
        """Give it a value of its own, since an option describes only the file's other records."""
        self.cells[column] = text
        self.own.add(column)
        template = "{path}: its runs differ in {column}, so each has its own, whatever {it} says"
        self.source.note(
            Phrase(template, path=self.source.path, column=column, it=parameter(column))
        )

    def rule_out(self, *columns: str) -> None:
        self.absent.update(columns)
        self.cells |= dict.fromkeys(self.cells.keys() & columns, "")
