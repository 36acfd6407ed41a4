"""The peak memory of ingesting one file at the size limit: python -m benchmarks.limits [CASE]..."""

import sys
import tempfile
from itertools import count
from pathlib import Path

from benchmarks.measure import run
from registry.documents.limits import FILE_BYTES

SET_FILE, SET = "coefficients/a.yaml", "kind: CoefficientSet\nname: a\ncoefficients: ["
ENTRY = "{value: 1,units: tokens,method: measured,fitted: true,scope: {%s}}"
CHIP_FILE = "hardware/a.yaml"
CHIP = "{Provenance: derived,TFlopsPeak: 9,BwPeakTBs: 1,MemoryGiB: 9,IntraNodeBwGBps: 9,SMCount: 9,"
MODEL = "name: m\nsource: {provider: p, repo: r, revision: v}\nconfig: {sha256: %s}" % ("a" * 64)

# The path, and the file's head, its items (# is a number that counts up) and its tail.
CASES = {
    "empty entries": (SET_FILE, SET, "a: {}, ", "]"),
    "small maps": (SET_FILE, SET, "k#: v#,", "]"),
    "nested maps": (SET_FILE, SET, "{a: {a: {a: {a: a#}}}},", "]"),
    "keys": (CHIP_FILE, "{", "#,", "a, a}"),
    "repeated notes": (CHIP_FILE, CHIP, "_comment: #,", "}"),
    "notes": (CHIP_FILE, CHIP, "_comment_#: #,", "}"),
    "valid entries": (SET_FILE, SET, f"name#: {ENTRY % 'tp: [1]'},", "]"),
    "a last error": (SET_FILE, SET, f"name#: {ENTRY % 'tp: [1]'},", "a: {}]"),
    "one wide scope": (SET_FILE, f"{SET}a: {ENTRY[:-4]}hardware: [", "h#,", "]}}]"),
    "wide scopes": (SET_FILE, SET, f"name#: {ENTRY % 'hardware: [a#,b#,c#]'},", "]"),
    "a graph": ("models/m/graph.yaml", "name: m\nnodes: [", "k#: v#,", "]"),
    "a config": ("models/m/config.json", '{"a": [', '{"a":1},', "1]}"),
}


def write(file: Path, head: str, item: str, tail: str) -> None:
    file.parent.mkdir(parents=True)
    with file.open("w") as out:
        size = out.write(head) + len(tail)
        for number in count():
            text = item.replace("#", f"{number:x}")
            if (size := size + len(text)) > FILE_BYTES:
                break
            out.write(text)
        out.write(tail)


def main(names: list[str]) -> None:
    for name in names or CASES:
        path, *content = CASES[name]
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch, "catalog")
            write(root / path, *content)
            if path.startswith("models/"):
                (root / "models/m/model.yaml").write_text(MODEL)
            ingest = [sys.executable, "-m", "registry", "ingest", root, "--db", "r.db"]
            cost = run(*ingest, cwd=Path(scratch), may_refuse=True)
            outcome = "ingested" if Path(scratch, "r.db").exists() else "refused"
        print(f"{name}: {outcome}, {cost}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
