"""A progress bar on a terminal, once a job turns out to be long."""

import sys
import time
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_PATIENCE_S = 0.5


def progress_bar(items: Sequence[T], label: str, /) -> Iterable[T]:
    show_at = time.monotonic() + _PATIENCE_S if sys.stderr.isatty() else float("inf")
    for done, item in enumerate(items):
        if time.monotonic() > show_at:
            from rich.console import Console
            from rich.progress import track

            console = Console(stderr=True)
            yield from track(
                items[done:], label, len(items), completed=done, console=console, transient=True
            )
            return
        yield item
