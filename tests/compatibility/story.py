"""The past of a recorded registry: a git import, a tag, plain ingests, a restore and a fit."""

import itertools
import json
import os
import subprocess

from .readings import UNSIZED

CHIP = """\
# A comment, which only the exact export keeps.
_comment: Dense peaks, in µs and naïve units.
Provenance: vendor_spec
TFlopsPeak: 989.5
TFlopsFP8: 1979
BwPeakTBs: {bandwidth}
MemoryGiB: 80
IntraNodeBwGBps: 450
GPUsPerNode: 8
_comment_sm: From the vendor's tuning guide.
SMCount: 132
"""
PACKAGE = """\
Title: H100 SXM
Preliminary: false
Sources:
  page: {kind: datasheet, cite: "https://www.nvidia.com/en-us/data-center/h100/"}
Figures:
  PowerW: {value: 700, status: vendor_spec, source: page}
  MemoryStacks: {status: undisclosed, source: page}
"""
SET = """\
kind: CoefficientSet
name: mine
coefficients:
  - hbm_derate:
      value: {derate}
      units: dimensionless
      method: measured
      fitted: true
      ci95: [0.7, 0.95]
      scope: {{hardware: [h100, old]}}
      sources: [{{kind: publication, cite: "A test's report, table 1", role: primary}}]
  - step_overhead:
      value: 1.0e-7
      units: us_per_step
      method: assumed
      fitted: false
      scope: {{hardware: [h100], tp: [4, 8]}}
      rationale: A guess.
"""
OVERRIDE = SET.replace("name: mine", "name: ours").partition("  - step_overhead")[0]
MODEL = "name: {}\nsource: {{provider: huggingface, repo: a/b, revision: {}}}\n"
LLAMA = {
    "model_type": "llama",
    "num_hidden_layers": 32,
    "hidden_size": 4096,
    "intermediate_size": 14336,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "vocab_size": 128256,
}
TOKENS = "{tokens: 256, tokens_stdev: 100, tokens_min: 2, tokens_max: 800}"
STORAGE = "nvme: {read_bandwidth_mb_s: 7.0e3, write_bandwidth_mb_s: 5000, base_latency_us: 80}\n"
PRICES = (
    "kind: PriceList\ncurrency: USD\ndate: 2026-03\nsource: Made up\nper_chip_hour: {h100: 2}\n"
)
SCENARIO = """\
kind: Scenario
name: chat
model: llama
coefficients: [lab]
engine: {kind: vllm}
workload: {shape: chat}
cluster: {hardware: h100, nodes: 1, gpus_per_node: 8}
---
kind: Deployment
name: chat
pools:
  - {role: colocated, nodes: 1, parallel: {tp: 2, pp: 1, dp: 1}, engine: {max_num_seqs: 64}}
"""
HEAD = "kind: Measurement\ntype: {}\ndescription: Made up for a test.\n"


def _runs(count):
    """Enough for a fit of the serving terms."""
    header = "model,hardware,engine,tp,input_tokens,output_tokens,concurrency,ttft_ms,tpot_ms\n"
    setups = itertools.product((1, 2), (256, 1024, 2048), (1, 2, 4, 8, 16, 32, 64))
    rows = (
        f"{model},h100,vllm,{tp},{prompt},256,{clients},"
        f"{15 + prompt * (3 + clients) / (128 * tp):g},"
        f"{1.5 + (6 + clients * prompt / 8192) / tp:g}\n"
        for model, (tp, prompt, clients) in zip(itertools.cycle(("llama", UNSIZED)), setups)
    )
    return header + "".join(itertools.islice(rows, count))


SWEEP = "hardware,operation,dtype,ranks,nodes,bytes,time_us,kernel\n" + "".join(
    f"h100,all_reduce,bf16,8,1,{size},{max(5 + size / 4e5, size / 2.5e5):.1f},ring\n"
    for size in (4**power for power in range(4, 16))
)

# Each commit's files; None deletes one.
COMMITS = {
    "Start the catalog": {
        "hardware/h100.yaml": CHIP.format(bandwidth=3.0),
        "hardware/old.yaml": CHIP.format(bandwidth=2.0),
        "packages/h100.yaml": PACKAGE,
        "networks/ib.yaml": "Provenance: vendor_spec\nInterNodeBwGBps: 50\nRDMA: true\n",
        "devices/storage.yaml": STORAGE,
        "workloads/chat.yaml": f"prefix_tokens: 0\nprompt: {TOKENS}\noutput: {TOKENS}\n",
        "coefficients/mine.yaml": SET.format(derate=0.8),
        "models/llama/model.yaml": MODEL.format("llama", "a" * 40),
        "models/llama/config.json": json.dumps(LLAMA),
        f"models/{UNSIZED}/model.yaml": MODEL.format(UNSIZED, "b" * 40),
        f"models/{UNSIZED}/config.json": json.dumps(LLAMA | {"model_type": "phi3"}),
        "prices/list.yaml": PRICES,
        "scenarios/chat.yaml": SCENARIO,
        "measurements/runs/measurement.yaml": HEAD.format("serving"),
        "measurements/runs/rows.csv": _runs(3),
        "measurements/sweep/measurement.yaml": HEAD.format("collective"),
        "measurements/sweep/rows.csv": SWEEP,
    },
    "Refit, and break a file": {
        "coefficients/mine.yaml": SET.format(derate=0.85),
        "networks/ib.yaml": "InterNodeBwGBps: fast\n",
    },
    "Change no document": {"README.md": "A catalog.\n"},
    "Correct a figure, and drop a chip": {
        "hardware/h100.yaml": CHIP.format(bandwidth=3.35),
        "hardware/old.yaml": None,
        "measurements/runs/rows.csv": _runs(42),
        "networks/ib.yaml": "Provenance: vendor_spec\nInterNodeBwGBps: 50.0\nRDMA: true\n",
    },
}


def git(repo, *arguments, day=1, **options):
    date = f"2026-03-{day:02d}T12:00:00Z"
    identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.org"]
    dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date, "GIT_CONFIG_GLOBAL": os.devnull}
    command = ["git", *identity, *arguments]
    return subprocess.check_output(command, cwd=repo, env=os.environ | dates, **options)


def make_repository(repo):
    repo.mkdir()
    git(repo, "init", "-q", "-b", "main")
    for day, (message, files) in enumerate(COMMITS.items(), 1):
        _write(repo, files)
        git(repo, "add", "-A")
        git(repo, "commit", "-q", "-m", message, day=day)


def make_past(db, repo, elsewhere):
    """Seven revisions. The last has the repository's documents and two more sets."""
    db.ingest(repo, git=True)
    db.tag("paper", author="maintainer")
    for derate in (0.9, 0.75):
        _write(elsewhere, {"coefficients/ours.yaml": OVERRIDE.format(derate=derate)})
        db.ingest(elsewhere, add=True, message=f"Try {derate}", author="maintainer")
    db.restore(4, "Go back to 0.9", author="maintainer")
    (fitted := elsewhere / "fitted").mkdir()
    db.calibrate("runs", "sweep", into=fitted, set="lab", where="kernel=ring", hold_out="model")
    db.ingest(fitted, add=True, message="Fit", author="maintainer")


def _write(root, files):
    for path, text in files.items():
        file = root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            file.unlink()
        else:
            file.write_bytes(text.encode())
