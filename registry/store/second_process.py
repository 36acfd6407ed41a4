"""Mapping a function over jobs in this process and in one more."""

import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from registry.runtime import collector_paused

Job = TypeVar("Job")
Result = TypeVar("Result")

_QUEUED_BYTES = 2**20


def map_on_two_cores(function: Callable[[Job], Result], jobs: Iterator[Job]) -> Iterator[Result]:
    """The results, in the order of the jobs. All three must be picklable."""
    results: deque[Future[Result]] = deque()
    with _SecondProcess() as second:
        for job in jobs:
            if second.is_busy():
                results.append(Future())
                results[-1].set_result(function(job))
            else:
                results.append(second.submit(pickle.dumps((function, job))))
            while results and results[0].done():
                yield results.popleft().result()
        while results:
            yield results.popleft().result()


class _SecondProcess:
    """It ends when its input does; if it cannot run, its jobs are done here.

    Not multiprocessing, which forks a caller's threads or imports its script again, and whose
    workers can outlive a killed parent.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._queued: deque[tuple[Future[Any], int]] = deque()
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        here = str(Path(__file__).parents[2])
        program = f"import sys; sys.path.append({here!r}); from {__name__} import serve; serve()"
        command, pipe = [sys.executable, "-P", "-c", program], subprocess.PIPE
        with suppress(OSError):
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.kill()
        self._thread.shutdown(cancel_futures=True)
        if self._process:
            self._process.communicate()

    def is_busy(self) -> bool:
        while self._queued and self._queued[0][0].done():
            self._queued.popleft()
        return len(self._queued) > 1 and sum(size for _, size in self._queued) > _QUEUED_BYTES

    def submit(self, call: bytes) -> Future[Any]:
        self._queued.append((self._thread.submit(self._ask, call), len(call)))
        return self._queued[-1][0]

    def _ask(self, call: bytes) -> Any:
        process = self._process
        if process and process.stdin and process.stdout:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                process.stdin.write(call)
                process.stdin.flush()
                return pickle.loads(pickle.load(process.stdout))
            process.kill()
        function, job = pickle.loads(call)
        return function(job)


def serve() -> None:
    with collector_paused(), suppress(EOFError):
        while True:
            function, job = pickle.load(sys.stdin.buffer)
            # Wrapped, so that it is read in one call: each read has to win back the parent's GIL.
            pickle.dump(pickle.dumps(function(job)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
