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

_QUEUED_JOBS = 3
# With the default size, each 64 KiB that passes has to wait for this process's GIL.
_PIPE_BYTES = 2**20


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
    """A worker that ends when its input does. If it cannot run, its jobs are done here.

    Not multiprocessing, which forks a caller's threads or imports its script again, and whose
    workers can outlive a killed parent.
    """

    def __init__(self) -> None:
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._queued: deque[Future[Any]] = deque()
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        here = str(Path(__file__).parents[3])
        program = f"import sys; sys.path.append({here!r}); from {__name__} import serve; serve()"
        with suppress(OSError):
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pipesize=_PIPE_BYTES,
            )
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.kill()
        for thread in (self._sender, self._receiver):
            thread.shutdown(cancel_futures=True)
        if self._process:
            self._process.communicate()

    def is_busy(self) -> bool:
        while self._queued and self._queued[0].done():
            self._queued.popleft()
        return len(self._queued) >= _QUEUED_JOBS

    def submit(self, call: bytes) -> Future[Any]:
        self._sender.submit(self._send, call)
        self._queued.append(self._receiver.submit(self._receive, call))
        return self._queued[-1]

    def _send(self, call: bytes) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.write(call)
            self._process.stdin.flush()

    def _receive(self, call: bytes) -> Any:
        if self._process and self._process.stdout:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                return pickle.loads(pickle.load(self._process.stdout))
            self._process.kill()
        function, job = pickle.loads(call)
        return function(job)


def serve() -> None:
    with collector_paused(), suppress(EOFError):
        while True:
            function, job = pickle.load(sys.stdin.buffer)
            # Wrapped, so that it takes one read and so one wait for the GIL.
            pickle.dump(pickle.dumps(function(job)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
