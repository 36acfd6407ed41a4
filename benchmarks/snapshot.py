"""The CPU time of one `decode` in Python: `python -m benchmarks.snapshot`."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from registry import Reader, Registry

STARTER = Path(__file__).parent.parent / "catalog"
ROUNDS = 5


def cpu_ms_a_decode(reader: Reader, calls: int, corrected: bool) -> float:
    start = time.process_time()
    for batch in range(1, calls + 1):
        reader.calc.decode("llama-3.1-70b", "h100", batch=batch, corrected=corrected)
    return (time.process_time() - start) / calls * 1e3


def in_a_snapshot(registry: Registry, calls: int, corrected: bool) -> float:
    """Its first call, which reads the figures, is among those timed."""
    with registry.snapshot() as snapshot:
        return cpu_ms_a_decode(snapshot, calls, corrected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=512, help="decodes in each round")
    calls = parser.parse_args().calls
    print("| `decode` | Each call by itself | In one snapshot | Share |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, Registry(Path(folder, "registry.db")) as registry:
        registry.ingest(STARTER)
        for name, corrected in (("datasheet", False), ("corrected", True)):
            alone = median(cpu_ms_a_decode(registry, 30, corrected) for _ in range(ROUNDS))
            held = median(in_a_snapshot(registry, calls, corrected) for _ in range(ROUNDS))
            print(f"| {name} | {alone:.1f} ms | {held:.2f} ms | {held / alone:.1%} |")


if __name__ == "__main__":
    main()
