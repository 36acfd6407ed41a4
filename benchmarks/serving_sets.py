"""Writing a set so that a person can read it: a line for each term, and its evidence once."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from registry import Coefficient
from registry.documents.kinds import COEFFICIENT
from registry.documents.set_file import whole_numbers

_HEAD = """\
# Written by `python -m benchmarks.{command}`. docs/serving.md explains the terms.
# `<<: *name` takes the keys that an entry does not state from the entry marked `&name`.
kind: CoefficientSet
name: {name}
coefficients:
"""
_INDENT, _WIDTH = " " * 6, 94

Keys = dict[str, Any]


def write_set(
    catalog: Path, name: str, entries: Iterable[Coefficient], command: str = "serving_starter DATA"
) -> None:
    text = _HEAD.format(name=name, command=command) + "".join(_items(entries)).lstrip("\n")
    (catalog / f"coefficients/{name}.yaml").write_text(text, encoding="utf-8")


def _items(entries: Iterable[Coefficient]) -> Iterator[str]:
    """Of neighbours with the same evidence, the first is written out and the others refer to it."""
    described = ((entry.name, whole_numbers(COEFFICIENT.describe(entry))) for entry in entries)
    for number, (_, run) in enumerate(groupby(described, lambda it: _evidence(it[1])), 1):
        (name, first), *others = run
        anchor = f"evidence{number}"
        yield f"\n  - {name}: &{anchor}\n{textwrap.indent(_dump(first, None), _INDENT)}"
        for name, keys in others:
            own = _dump({"value": keys["value"], "units": keys["units"]}, True).strip("{}\n")
            if keys["scope"] != first["scope"]:
                own += f",\n{_INDENT}scope: {_dump(keys['scope'], True).strip()}"
            yield f"  - {name}: {{<<: *{anchor}, {own}}}\n"


def _evidence(keys: Keys) -> Keys:
    return {key: held for key, held in keys.items() if key not in ("value", "units", "scope")}


def _dump(keys: Keys, flow: bool | None) -> str:
    return yaml.safe_dump(
        keys, default_flow_style=flow, sort_keys=False, width=_WIDTH, allow_unicode=True
    )
