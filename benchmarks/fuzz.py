"""Fuzz the readers and the importers: `python -m benchmarks.fuzz --seconds 600 [ROOT...]`."""

import argparse
import tempfile
import time
import traceback
from itertools import count
from pathlib import Path

from tests.fuzzing import Fuzzer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roots", nargs="*", type=Path, help="more catalogs to mutate")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    fuzzer, findings = Fuzzer(*arguments.roots), set()
    scratch = tempfile.TemporaryDirectory()
    deadline = time.monotonic() + arguments.seconds
    for seed in count(arguments.first_seed):
        if time.monotonic() > deadline:
            break
        try:
            fuzzer.try_seed(seed)
            fuzzer.try_import(seed, Path(scratch.name))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (place.filename, place.lineno) not in findings:
                findings.add((place.filename, place.lineno))
                print(f"seed {seed}: {traceback.format_exc()[-1500:]}", flush=True)
    scratch.cleanup()
    print(f"{fuzzer.tried:,} documents, {fuzzer.valid:,} valid, {len(findings)} findings")
    raise SystemExit(bool(findings))


if __name__ == "__main__":
    main()
