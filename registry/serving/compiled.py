"""Runs replays: as plain Python at first, and compiled by numba once that pays.

Loading numba takes longer than a few replays. Both give the same figures.
"""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from registry.serving import intake, replay, step, traffic
from registry.serving.intake import Intake
from registry.serving.replay import Replayed, Scheduler
from registry.serving.step import Timer
from registry.serving.traffic import Draws, ReplayLoad

Replayer = Callable[[Timer, Scheduler, Intake, ReplayLoad], Replayed]

_MODULES = (step, traffic, intake, replay)
_WORTH_COMPILING = 25_000
"""Requests. Python replays about as many while numba loads."""
_replayed = 0.0


@lru_cache(4096)
def run_replay(timer: Timer, scheduler: Scheduler, intake: Intake, load: ReplayLoad) -> Replayed:
    """The latest are kept: a replica saturates alike at every load, and plans try many."""
    global _replayed
    _replayed += load.requests * load.repeats
    replayer = compiled() if _replayed > _WORTH_COMPILING else interpreted
    return replayer(timer, scheduler, intake, load)


def expect_many() -> None:
    """Skips the slow start, for a job that will replay much."""
    global _replayed
    _replayed += _WORTH_COMPILING


def interpreted(timer: Timer, scheduler: Scheduler, intake: Intake, load: ReplayLoad) -> Replayed:
    return replay.replay(timer, scheduler, intake, load, traffic.draws())


@cache
def compiled() -> Replayer:
    import numba
    import numpy
    from numba.extending import register_jitable

    for module in _MODULES:
        for function in vars(module).values():
            if inspect.isfunction(function) and function.__module__ == module.__name__:
                register_jitable(error_model="numpy", forceinline=module is step)(function)
    sources = hashlib.sha256("".join(map(inspect.getsource, _MODULES)).encode()).hexdigest()

    def entry(timer: Timer, rule: Scheduler, intake: Intake, load: ReplayLoad, luck: Draws) -> Any:
        return replay.replay(timer, rule, intake, load, luck)

    # numba names its cache after the function, and would miss a change to any other file.
    entry.__qualname__ = f"replay_{sources[:16]}"
    try:
        fast: Any = numba.njit(cache=True, nogil=True)(entry)
    except RuntimeError:  # No folder is writable, so each process compiles.
        fast = numba.njit(nogil=True)(entry)
    luck = Draws(*map(numpy.array, traffic.draws()))  # type: ignore[arg-type]
    return lambda *arguments: fast(*arguments, luck)
