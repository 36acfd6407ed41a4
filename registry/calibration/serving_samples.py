"""The serving runs that a fit can use, and its errors on those that it did not see."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from registry.calc.accuracy import errors_of
from registry.calc.answer import Worksheet
from registry.calc.formulas.server import Server, Traffic
from registry.calc.formulas.serving import Latency, ServingTerms, latency
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.servers import Host, Placement, with_links
from registry.calc.inputs.serving_runs import RunReader, require_room, traffic_of
from registry.calibration.fitting import Job
from registry.calibration.serving_solver import Run, solve
from registry.domain.parts import Part
from registry.domain.recipe import HeldRow
from registry.domain.serving_terms import ERROR_TERMS
from registry.domain.term import Term
from registry.errors import RefusedError

_ONLY_NVIDIA_STATES = ("SMCount", "TFlopsNVFP4")


class Sample(NamedTuple):
    held: HeldRow
    placement: Placement
    traffic: Traffic
    run: Run

    @property
    def beats_bound(self) -> bool:
        """Whether its TPOT is below the datasheet's for one request alone."""
        measured_ms = self.run.tpot_ms or math.inf
        return measured_ms < self.placement.server.least_tpot_ms(self.traffic, 1)

    def value(self, column: str) -> str:
        """Its `model` or its `hardware`, as the catalog spells it."""
        return str(getattr(self.placement.query, column))


Timed = Sequence[tuple[Sample, Latency]]


def samples_of(job: Job, reader: RunReader) -> Iterator[Sample]:
    linked: dict[int, tuple[Server, float]] = {}  # by placement, which the reader keeps alive
    for held in job.rows:
        try:
            traffic, (host, placement) = traffic_of(held.row), reader.placement(held.row)
            if id(placement) not in linked:
                linked[id(placement)] = _linked(host, placement)
            server, usable_bytes = linked[id(placement)]
            require_room(placement, traffic, usable_bytes)
        except RefusedError as refusal:
            job.skip(str(refusal.cause), 1)
            continue
        work, engine = server.work(traffic, usable_bytes), str(placement.query.engine).casefold()
        run = Run(work, platform_of(host.part), engine, held.row.tpot_ms, held.row.ttft_ms)
        yield Sample(held, placement, traffic, run)


def _linked(host: Host, placement: Placement) -> tuple[Server, float]:
    sheet = Worksheet()
    corrector = Corrector(host.catalog, host.options, placement.query, sheet)
    return with_links(placement, sheet), host.usable_by_engine(placement, corrector, sheet)


def platform_of(part: Part) -> str:
    """One vendor's parts run the same kernels, and share their terms. No key names the vendor."""
    if part.package is None or any(map(part.figure, _ONLY_NVIDIA_STATES)):
        return "nvidia"
    return part.package.title.split()[0].casefold()


def held_out(samples: Sequence[Sample], column: str) -> Timed:
    """Each run, timed by a fit that saw no run with its value in that column."""
    fits = {
        value: solve([sample.run for sample in samples if sample.value(column) != value])
        for value in {sample.value(column) for sample in samples}
    }

    @cache
    def terms(value: str, platform: str, engine: str) -> ServingTerms:
        return fits[value].terms(platform, engine)

    return [
        (s, latency(s.run.work, terms(s.value(column), s.run.platform, s.run.engine)))
        for s in samples
    ]


def error_shares(timed: Timed) -> dict[Term, float]:
    """The values of the error terms, for the times that were measured."""
    figures = error_figures(timed)
    percents = {term: figures[term.role.replace("_error", "_pct")] for term in ERROR_TERMS}
    return {term: percent / 100 for term, percent in percents.items() if percent is not None}


def error_figures(timed: Timed) -> dict[str, Any]:
    tpot = errors_of((times.tpot_ms, sample.run.tpot_ms) for sample, times in timed)
    ttft = errors_of((times.ttft_ms, sample.run.ttft_ms) for sample, times in timed)
    return {
        "rows": len(timed),
        **{
            f"{time}_{statistic}_pct": errors and getattr(errors, f"{statistic}_pct")
            for time, errors in (("tpot", tpot), ("ttft", ttft))
            for statistic in ("median", "p90", "mean")
        },
    }
