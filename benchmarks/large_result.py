"""Importing a detailed serving result of almost 1 GiB: `python -m benchmarks.large_result`."""

import json
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measure import run
from benchmarks.speed import BIN

REQUESTS, OUTPUT_TOKENS = 40_000, 1000


def write_result(file: Path) -> None:
    """As `vllm bench serve --save-detailed` does: each gap between tokens, and each answer."""
    random = Random(0)
    lists = {
        "input_lens": 1000,
        "output_lens": OUTPUT_TOKENS,
        "itls": [random.uniform(0.005, 0.02) for _ in range(OUTPUT_TOKENS)],
        "generated_texts": "word " * OUTPUT_TOKENS,
        "errors": "",
    }
    summary = {"model_id": "m", "num_prompts": REQUESTS, "completed": REQUESTS}
    summary |= {
        "request_rate": "inf",
        "max_concurrency": 64,
        "mean_ttft_ms": 90,
        "mean_tpot_ms": 12,
    }
    summary |= {f"total_{side}_tokens": REQUESTS * 1000 for side in ("input", "output")}
    with file.open("w") as out:
        out.write("{")
        for key, item in lists.items():
            text = json.dumps(item)
            out.write(f'"{key}": [{text}')
            out.writelines(f", {text}" for _ in range(REQUESTS - 1))
            out.write("], ")
        out.write(json.dumps(summary)[1:])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_result(file := Path(folder, "result.json"))
        command = ("import", "vllm-bench", file, "--hardware", "h100", "--tp", 1)
        cost = run(BIN / "registry", *command, "--into", Path(folder, "catalog"), "--name", "m")
        kept = Path(folder, "catalog/measurements/m/raw/result.json").stat().st_size
        verdict = "met" if cost.megabytes < 500 else "missed"
        print(f"A result of {file.stat().st_size >> 20:,} MiB: {cost}; under 500 MB: {verdict}.")
        print(f"Its summary has {kept / 1000:,.0f} kB.")


if __name__ == "__main__":
    main()
