"""Holds any measured row against one catalog."""

import math
from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import MOST_CONTEXT, CoefficientOptions
from registry.documents import Fabric
from registry.documents.kinds.measurement_rows import CollectiveRow, GemmRow, ServingRow
from registry.documents.kinds.run_fields import RunFields
from registry.domain.parts import JoinedPart
from registry.errors import RefusedError
from registry.serving.bound import Bound
from registry.serving.plausibility import physics
from registry.serving.plausibility.consistency import contradictions
from registry.serving.plausibility.objection import Objection
from registry.serving.plausibility.surprise import is_faster, surprises
from registry.serving.predict import Forecast, Forecaster
from registry.serving.run import Run
from registry.serving.trial import ROUGH

_LENGTHS = ("input_tokens", "output_tokens", "cached_tokens")
_UNREAD = {"concurrency", "request_rate", "burstiness", "requests"}
_UNREAD |= {"input_tokens_stdev", "output_tokens_stdev"}
_SETUP = [item.name for item in fields(RunFields) if item.name not in (*_LENGTHS, *_UNREAD)]
setup_of = attrgetter(*_SETUP)
_lengths = attrgetter(*_LENGTHS)
_MOST_BOUNDS = 8192
_LENGTH_BITS = 3


class Plausibility:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._forecaster = Forecaster(catalog, CoefficientOptions())
        self._bound_at = lru_cache(_MOST_BOUNDS)(self._read_bound)
        self._latest: tuple[ServingRow | None, Bound | None] = None, None
        self._part = cache(self._read_part)
        self._fabrics = {fabric.name: fabric for fabric in catalog.all(Fabric)}

    def ruled_out(self, row: Any) -> Objection | None:
        """Why physics or its own figures rule out a row of any type. It replays nothing."""
        if isinstance(row, ServingRow):
            bound = self.bound(row)
            if objection := next(contradictions(row, bound.room if bound else 0), None):
                return objection
        return self.beyond_datasheet(row)

    def beyond_datasheet(self, row: Any) -> Objection | None:
        return next(self._faults(row), None)

    def suspect(self, row: ServingRow, forecast: Forecast | None = None) -> Objection | None:
        """Why a run is far outside the error that its prediction states, if it has one."""
        try:
            forecast = forecast or self._forecaster.forecast(Run.of(row), effort=ROUGH)
            return next(surprises(row, forecast), None)
        except RefusedError:
            return None

    def outruns_prediction(self, row: ServingRow, time: str) -> bool:
        try:
            return is_faster(row, self._forecaster.forecast(Run.of(row), effort=ROUGH), time)
        except RefusedError:
            return False

    def has_datasheet(self, row: Any) -> bool:
        """Whether the catalog has what it takes to hold the row against physics."""
        return bool(self.bound(row) if isinstance(row, ServingRow) else self._part(row.hardware))

    def bound(self, row: ServingRow) -> Bound | None:
        """One that similar rows share. It is for any load, and a little stricter than their own."""
        if row is not self._latest[0]:
            cached = row.cached_tokens and _on_grid(row.cached_tokens, math.floor)
            lengths = _on_grid(row.input_tokens, math.ceil), _on_grid(row.output_tokens, math.ceil)
            self._latest = row, self._bound_at(setup_of(row), (*lengths, cached))
        return self._latest[1]

    def _faults(self, row: Any) -> Iterator[Objection]:
        if isinstance(row, ServingRow):
            # A bound of its own takes ten times as long as all the rest, and few rows need one.
            if (shared := self.bound(row)) and any(physics.serving_faults(row, shared)):
                own = self._bound_at(setup_of(row), _lengths(row))
                yield from physics.serving_faults(row, own or shared)
        elif isinstance(row, GemmRow):
            yield from physics.gemm_faults(row, self._part(row.hardware))
        elif isinstance(row, CollectiveRow):
            fabric = self._fabrics.get(row.fabric or "")
            yield from physics.collective_faults(row, self._part(row.hardware), fabric)
        else:
            yield from physics.memory_faults(row, self._part(row.hardware))

    def _read_bound(self, setup: tuple[Any, ...], lengths: tuple[Any, ...]) -> Bound | None:
        cells = dict(zip((*_SETUP, *_LENGTHS), (*setup, *lengths), strict=True))
        try:
            return self._forecaster.bound(Run(**cells))
        except RefusedError:
            return None

    def _read_part(self, name: str) -> JoinedPart | None:
        return self._catalog.part(name) if self._catalog.has_part(name) else None


def _on_grid(length: float, rounding: Callable[[float], int]) -> float:
    fraction, exponent = math.frexp(min(length, 2 * MOST_CONTEXT))
    return math.ldexp(rounding(fraction * 2**_LENGTH_BITS), exponent - _LENGTH_BITS)
