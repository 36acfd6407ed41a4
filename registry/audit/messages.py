"""Phrases that findings share."""

from collections.abc import Iterable

from registry.documents import Coefficient, Entity
from registry.figures_text import percent_change, percent_text
from registry.history.wording import value_text


def number(value: object) -> str:
    return value_text("value", value)


def amount(entry: Coefficient) -> str:
    return number(entry.value) + ("" if entry.units == "dimensionless" else f" {entry.units}")


def label(entity: Entity) -> str:
    return f"{entity.name} [{entity.scope}]" if isinstance(entity, Coefficient) else entity.name


def entries(count: int, adjective: str = "") -> str:
    return " ".join(filter(None, (str(count), adjective, "entry" if count == 1 else "entries")))


def listed(words: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(words))


def movement(before: object, after: object) -> str:
    """`0.8 → 0.6 (-25%)`."""
    text = f"{number(before)} → {number(after)}"
    percent = percent_text(percent_change(before, after))
    return f"{text} ({percent})" if percent else text
