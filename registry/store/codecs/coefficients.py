"""Coefficients."""

import json
from functools import lru_cache
from typing import Any

from registry.documents import Coefficient, Scope, Source
from registry.documents.kinds import COEFFICIENT
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs.base import Codec, to_json


def _encode(entry: Coefficient) -> Values:
    sources = [{"kind": s.kind, "cite": s.cite, "role": s.role} for s in entry.sources]
    return (
        entry.id,
        entry.set,
        entry.name,
        to_json(entry.scope.stated()),
        entry.value,
        entry.units,
        entry.method,
        int(entry.fitted),
        *(entry.ci95 or (None, None)),
        to_json(sources) if sources else None,
        entry.rationale,
        entry.copied_from,
        entry.supersedes,
        entry.validated and to_json(entry.validated),
        entry.unsupported and to_json(entry.unsupported),
        int(entry.evidenced),
    )


def decode_values(values: Values) -> dict[str, Any]:
    """From the content columns, in their order."""
    identity, set_name, name, scope, value, units, method, fitted, low, high = values[:10]
    sources, rationale, copied_from, supersedes, validated, unsupported = values[10:16]
    return {
        "id": identity,
        "set": set_name,
        "name": name,
        "scope": decode_scope(scope),
        "value": value,
        "units": units,
        "method": method,
        "fitted": bool(fitted),
        "ci95": None if low is None else (low, high),
        "sources": _decode_sources(sources) if sources else (),
        "rationale": rationale,
        "copied_from": copied_from,
        "supersedes": supersedes,
        "validated": validated and _text_or_tuple(validated),
        "unsupported": unsupported and _text_or_tuple(unsupported),
    }


@lru_cache(maxsize=16384)
def decode_scope(text: str) -> Scope:
    return Scope(**{name: tuple(values) for name, values in json.loads(text).items()})


@lru_cache(maxsize=4096)
def _decode_sources(text: str) -> tuple[Source, ...]:
    return tuple(Source(**source) for source in json.loads(text))


def _text_or_tuple(text: str) -> str | tuple[str, ...]:
    value = json.loads(text)
    return value if isinstance(value, str) else tuple(value)


def _hardware(entry: Coefficient) -> list[Values]:
    names = entry.scope.hardware or (tables.ANY_HARDWARE,)
    return [(entry.id, name.casefold()) for name in names]


_FIRST_CONTENT = len(tables.coefficients.c) - len(tables.content_columns(tables.coefficients))

COEFFICIENTS = Codec(
    COEFFICIENT,
    tables.coefficients,
    _encode,
    lambda row: decode_values(row[_FIRST_CONTENT:]),
    {tables.positions: lambda entry: [(entry.id, entry.position)], tables.hardware: _hardware},
)
