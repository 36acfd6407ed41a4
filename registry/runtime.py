"""What long jobs share: a way to report progress, and a paused garbage collector."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    """Yields the items, and may show how far the work has come."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def no_progress(items: Sequence[T], label: str, /) -> Iterable[T]:
    return items


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsing makes millions of objects and no cycles; looking for them doubles its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
