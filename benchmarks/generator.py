"""A synthetic catalog of any size, and edits to it. Its figures mean nothing."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

TERMS = {
    "kernel_launch": "us_per_step",
    "ring_hop": "us_per_hop",
    "copy_rate": "bytes_per_us",
    "layer_floor": "us_per_layer",
    "overlap": "dimensionless",
}
METHODS = ["measured"] * 10 + ["literature", "vendor_spec", "assumed"] * 3 + ["copied"]
SENTENCES = (
    "Median of forty runs on an otherwise idle node, after a warm-up.",
    "The fit is poor for very short prompts, where launch cost dominates.",
    "Taken with power capped, so a faster board may do somewhat better.",
    "Two drivers were compared and agreed to within the interval.",
    "A placeholder until the profiler can attribute this term to a kernel.",
)
_VALUE = re.compile(r"(?<=  value: )(?!0\.0+$)[0-9.]+$", re.MULTILINE)


def write_catalog(root: Path, chips: int, sets: int, entries_per_set: int) -> None:
    random = Random(0)
    for number in range(chips):
        _write(root / f"hardware/gpu-{number}.yaml", _chip(random))
    for rate in (100, 200, 400, 800):
        fabric = f"Provenance: vendor_spec\nInterNodeBwGBps: {rate / 8}\nRDMA: true\n"
        _write(root / f"networks/ib-{rate}g.yaml", fabric)
    for number in range(sets):
        span = range(number * entries_per_set, (number + 1) * entries_per_set)
        lines = (line for index in span for line in _entry(random, index, chips))
        header = f"kind: CoefficientSet\nname: batch-{number}\ncoefficients:\n"
        _write(root / f"coefficients/batch-{number}.yaml", header + "\n".join(lines) + "\n")


def nudge_values(file: Path, count: int, skip: int = 0) -> None:
    """Move `count` of a set's values, after the first `skip`, and keep each in its interval."""
    text = file.read_text()
    for found in reversed(list(_VALUE.finditer(text))[skip : skip + count]):
        text = f"{text[: found.start()]}{float(found[0]) * 1.00001:.9f}{text[found.end() :]}"
    file.write_text(text)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _chip(random: Random) -> str:
    peak = random.randrange(200, 3000)
    return (
        f"Provenance: vendor_spec\nTFlopsPeak: {peak}\nTFlopsFP8: {2 * peak}\n"
        f"BwPeakTBs: {random.uniform(1, 8):.2f}\nMemoryGiB: {random.choice((80, 141, 180))}\n"
        f"IntraNodeBwGBps: 450\nSMCount: {random.randrange(100, 160)}\nGPUsPerNode: 8\n"
        f"_comment: {' '.join(random.sample(SENTENCES, 3))}\n"
    )


def _entry(random: Random, index: int, chips: int) -> Iterator[str]:
    group, size = divmod(index, 4)
    term, units = list(TERMS.items())[group % len(TERMS)]
    value, method = random.uniform(0.5, 100), random.choice(METHODS)
    model = random.choice(("", "", ", model: [some-model], ep: [4, 8]"))
    yield f"  - {term}_{group}:"
    yield f"      value: {value:.4f}"
    yield f"      units: {units}"
    yield f"      method: {method}"
    yield f"      fitted: {'true' if method == 'measured' else 'false'}"
    yield f"      scope: {{hardware: [gpu-{random.randrange(chips)}], tp: [{1 << size}]{model}}}"
    if method == "measured":
        yield f"      ci95: [{value * 0.95:.4f}, {value * 1.05:.4f}]  # from resampling the runs"
    if method == "copied":
        yield f"      copied_from: hardware=gpu-{random.randrange(chips)}"
    elif method != "assumed":
        cite = f"Synthetic benchmark log number {random.randrange(5000)}, sheet 2"
        yield f'      sources:\n        - {{kind: publication, cite: "{cite}", role: primary}}'
    yield "      rationale: >"
    yield from (f"        {line}" for line in random.sample(SENTENCES, random.randrange(1, 4)))
