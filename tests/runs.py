"""A scenario with its deployment, and an evaluation run of it."""

import shutil

import yaml

from registry.domain.serving_terms import TIMING_TERMS
from tests.support import CHIP, PROJECT, entry, write, write_set

EVALUATION = """\
kind: EvaluationRun
name: first-sweep
scenario: chat
harness: a test
engine_version: "0.19.0"
points:
  - {concurrency: 1, output_tokens_per_sec: 150, ttft_ms: 40, itl_ms: 6.5, preemptions: 0}
  - {concurrency: 8, output_tokens_per_sec: 1000, ttft_ms: 90, itl_ms: 7.5}
"""


def write_terms(root, name="mine", **values):
    """Round figures for every timing term."""
    entries = (
        entry(t.name, values.get(t.name, 0.5 if t.most == 1 else 1), units=t.units)
        for t in TIMING_TERMS
    )
    return write_set(root, *entries, name=name)


def write_catalog(root, *documents):
    """All that the default scenario needs."""
    write(root, "hardware/h100.yaml", f"{CHIP}TFlopsFP8: 1979\nGPUsPerNode: 8\n")
    for folder in ("models/llama-3.1-8b", "workloads", "networks"):
        shutil.copytree(PROJECT / "catalog" / folder, root / folder)
    write_terms(root)
    write_run(root, *documents)
    return root


def stated(keys):
    return {key: value for key, value in keys.items() if value is not None}


def pool(tp=1, parallel=(), **keys):
    layout = {"tp": tp, "pp": 1, "dp": 1} | dict(parallel)
    return stated({"role": "colocated", "nodes": 1, "parallel": layout} | keys)


def scenario(name="chat", cluster=(), **keys):
    """None drops a key."""
    cluster = stated({"hardware": "h100", "nodes": 1, "gpus_per_node": 8} | dict(cluster))
    content = {"kind": "Scenario", "name": name, "model": "llama-3.1-8b", "cluster": cluster}
    return stated(content | {"engine": {"kind": "vllm"}, "coefficients": ["mine"]} | keys)


def deployment(*pools, name="chat", **keys):
    return {"kind": "Deployment", "name": name, "pools": [*pools] or [pool()]} | keys


def write_run(root, *documents, path="chat"):
    text = yaml.safe_dump_all(documents or [scenario(), deployment()], sort_keys=False)
    return write(root, f"scenarios/{path}.yaml", text)
