"""Timing whole processes."""

import os
import resource
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float
    """Peak resident memory, of the process and its children together."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s CPU), {self.megabytes:.0f} MB"


def run(*command: object, cwd: Path | None = None, may_refuse: bool = False) -> Cost:
    done, peaks = threading.Event(), [0]

    def watch() -> None:
        while not done.wait(0.05):
            peaks.append(_resident_bytes(process.pid))

    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=output, stderr=output)
        threading.Thread(target=watch).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        done.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in ((0, 1) if may_refuse else (0,)):
            output.seek(0)
            raise RuntimeError(f"{command} failed: {output.read()[-2000:].decode()}")
    # A child's ru_maxrss starts at its parent's, so it only counts when it is higher.
    own = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak = max(*peaks, usage.ru_maxrss * 1024 if usage.ru_maxrss > own else 0)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6)


def alternately(rounds: int, *contenders: Callable[[], Cost]) -> list[Cost]:
    """Each contender's median time and highest memory, over rounds in which all take a turn."""
    turns = [[contender() for contender in contenders] for _ in range(rounds)]
    return [_summary(costs) for costs in zip(*turns, strict=True)]


def _summary(costs: Sequence[Cost]) -> Cost:
    return Cost(
        median(cost.seconds for cost in costs),
        median(cost.cpu_seconds for cost in costs),
        max(cost.megabytes for cost in costs),
    )


def _resident_bytes(pid: int) -> int:
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(_resident_bytes(int(child)) for child in children)
    return 0
