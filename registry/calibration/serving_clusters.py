"""Which of a few runs are near enough to each other to share a scale."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from registry.calibration.serving_doubts import Compared
from registry.documents import Scope
from registry.serving.locality import LENGTHS, LOAD, Spot, kind_of, traffic_of

_WIDEST_LENGTHS, _WIDEST_LOAD = 3, 4
"""As the greatest over the least."""
_FEWEST_IN_A_HALF = 3


class Located(NamedTuple):
    run: Compared
    spot: Spot


class RunCluster(NamedTuple):
    scope: Scope
    runs: Sequence[Located]
    measurements: tuple[str, ...]
    """Those of all the runs that it was parted from, since they decide where it ends."""


def clusters_of(runs: Sequence[Compared]) -> Iterator[RunCluster]:
    groups: dict[tuple[Scope, str], list[Located]] = defaultdict(list)
    for run in runs:
        trial = run.forecast.trial
        kind, traffic = kind_of(trial), traffic_of(trial, run.forecast.fitted.terms)
        loop = "open_loop" in traffic, "cached_share" in traffic
        groups[_scope(run), repr((kind, loop))].append(Located(run, traffic | kind))
    for key in sorted(groups, key=lambda key: (str(key[0]), -len(groups[key]), key[1])):
        names = tuple(sorted({run.sample.held.measurement for run, _ in groups[key]}))
        yield from (RunCluster(key[0], part, names) for part in _parted(groups[key]))


def _scope(run: Compared) -> Scope:
    (_, part, engine), layout = run.sample.platform, run.sample.trial.machine.system.pool.layout
    return Scope(
        hardware=(str(part),),
        model=(run.sample.model,),
        engine=(str(engine),),
        tp=(layout.tp,),
        ep=(layout.ep,),
    )


def _parted(runs: Sequence[Located]) -> list[Sequence[Located]]:
    """At the widest gap in the lengths, and then at the middle load while the halves have runs."""
    name = max(LENGTHS, key=lambda name: _width(runs, name))
    if _width(runs, name) > _WIDEST_LENGTHS:
        values = sorted({spot[name] for _, spot in runs})
        cut = max(pairwise(values), key=lambda pair: pair[1] / pair[0])[1]
    else:
        name, cut = LOAD, sorted(spot[LOAD] for _, spot in runs)[len(runs) // 2]
        lighter = sum(spot[LOAD] < cut for _, spot in runs)
        if lighter < _FEWEST_IN_A_HALF or _width(runs, LOAD) <= _WIDEST_LOAD:
            return [runs]
    ends = pairwise((0, cut, math.inf))
    halves = ([run for run in runs if low <= run.spot[name] < high] for low, high in ends)
    return [part for half in halves for part in _parted(half)]


def _width(runs: Sequence[Located], name: str) -> float:
    values = [spot[name] for _, spot in runs]
    return max(values) / min(values)
