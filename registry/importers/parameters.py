"""The types of what a Python caller passes to an import."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from numbers import Number
from pathlib import Path

from registry.arguments import text, wrong_type


def path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a path", value)
    return Path(value)


def paths(name: str, values: Iterable[object]) -> list[Path]:
    """Given one by one or in lists."""
    groups = (
        each if isinstance(each, Iterable) and not isinstance(each, str | bytes) else [each]
        for each in values
    )
    return [path(name, value) for group in groups for value in group]


def flag(name: str, value: object) -> bool:
    if value not in (True, False, None):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def names_by_column(name: str, value: object) -> dict[str, str]:
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise wrong_type(name, "a dict of our columns and their headings", value)
    return {text(name, ours): text(name, theirs) for ours, theirs in value.items()}


def cell(name: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | Number | date | os.PathLike):
        raise wrong_type(name, "text or a number", value)
    return str(value).strip()
