"""The peer, run by a Python that has aiconfigurator: `python aiconfigurator_peer.py IN OUT`.

IN holds serving rows and one search. OUT gets its answers, and the CPU time of each, which leaves
out its imports.
"""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

from aiconfigurator.cli.api import cli_default, cli_estimate  # type: ignore[import-not-found]

# It has no default for either, and the runs state neither.
_ACCEPTANCE, _PREFILL_TOKENS = 0.8, 8192
_SYSTEMS = {"gb200-nvl72": "gb200", "gb300": "gb300"}
_DENSE = {
    "llama-3.1-8b": "meta-llama/Meta-Llama-3.1-8B",
    "llama-3.1-70b": "meta-llama/Meta-Llama-3.1-70B",
    "qwen3-32b": "Qwen/Qwen3-32B",
}
_MIXTURES = {  # as first published, and in NVFP4
    "deepseek-v3": ("deepseek-ai/DeepSeek-V3", "nvidia/DeepSeek-V3.1-NVFP4"),
    "gpt-oss-120b": ("openai/gpt-oss-120b", None),
    "kimi-k2.5": ("moonshotai/Kimi-K2.5", "nvidia/Kimi-K2.5-NVFP4"),
    "minimax-m2.5": ("MiniMaxAI/MiniMax-M2.5", "nvidia/MiniMax-M2.5-NVFP4"),
}


def _model_options(row: dict[str, Any]) -> dict[str, Any]:
    if row["model"] in _DENSE:
        return {"model_path": _DENSE[row["model"]], "gemm_quant_mode": row["quantization"]}
    return {"model_path": _MIXTURES[row["model"]][row["quantization"] == "nvfp4"]}


def _layout(row: dict[str, Any], ours: str = "", theirs: str = "") -> dict[str, int]:
    """That of one pool, whose columns and options have these prefixes."""
    tp, dp, ep = (row[ours + name] for name in ("tp", "dp", "ep"))
    sizes = {"tp_size": tp, "attention_dp_size": dp}
    if row["model"] in _MIXTURES:
        sizes |= {"moe_ep_size": ep, "moe_tp_size": tp * dp // ep}
    return {theirs + name: size for name, size in sizes.items()}


def _system_options(row: dict[str, Any]) -> dict[str, Any]:
    batch = math.ceil(row["concurrency"] / row["dp"] / row["replicas"])
    if not row["prefill_replicas"]:
        return {**_layout(row), "batch_size": batch}
    drafts = row["draft_tokens"] or 0
    accepted = sum(_ACCEPTANCE**place for place in range(1, drafts + 1))
    return {
        "mode": "disagg",
        **_layout(row, "prefill_", "prefill_"),
        **_layout(row, "", "decode_"),
        "prefill_batch_size": max(1, min(batch, int(_PREFILL_TOKENS // row["input_tokens"]))),
        "prefill_num_workers": row["prefill_replicas"],
        "decode_batch_size": batch,
        "decode_num_workers": row["replicas"],
        **({"nextn": drafts, "nextn_accepted": accepted} if drafts else {}),
    }


def _estimate(row: dict[str, Any]) -> dict[str, Any]:
    start = time.process_time()
    try:
        found = cli_estimate(
            **_model_options(row),
            **_system_options(row),
            system_name=_SYSTEMS.get(row["hardware"], f"{row['hardware']}_sxm"),
            backend_name=row["engine"],
            isl=round(row["input_tokens"]),
            osl=round(row["output_tokens"]),
            kvcache_quant_mode=row["kv_dtype"].replace("bf16", "bfloat16"),
        )
        answer = {"tpot_ms": float(found.tpot), "ttft_ms": float(found.ttft)}
    except Exception as error:  # It has no common class for "no answer".
        answer = {"refusal": f"{type(error).__name__}: {error}"[:100]}
    return answer | {"cpu_seconds": time.process_time() - start}


def _search_seconds(options: dict[str, Any]) -> float:
    start = time.process_time()
    cli_default(**options)
    return time.process_time() - start


if __name__ == "__main__":
    asked = json.loads(Path(sys.argv[1]).read_text())
    seconds = _search_seconds(asked["search"])
    rows = {kind: list(map(_estimate, own)) for kind, own in asked["rows"].items()}
    answers = {"search_cpu_seconds": seconds, "rows": rows}
    Path(sys.argv[2]).write_text(json.dumps(answers))
