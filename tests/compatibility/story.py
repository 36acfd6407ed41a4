"""The past of a recorded registry: a git import, a tag, plain ingests and a restore."""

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
    },
    "Refit, and break a file": {
        "coefficients/mine.yaml": SET.format(derate=0.85),
        "networks/ib.yaml": "InterNodeBwGBps: fast\n",
    },
    "Change no document": {"README.md": "A catalog.\n"},
    "Correct a figure, and drop a chip": {
        "hardware/h100.yaml": CHIP.format(bandwidth=3.35),
        "hardware/old.yaml": None,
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
    """Six revisions. The last has the repository's documents and one more set."""
    db.ingest(repo, git=True)
    db.tag("paper", author="maintainer")
    for derate in (0.9, 0.75):
        _write(elsewhere, {"coefficients/ours.yaml": OVERRIDE.format(derate=derate)})
        db.ingest(elsewhere, add=True, message=f"Try {derate}", author="maintainer")
    db.restore(4, "Go back to 0.9", author="maintainer")


def _write(root, files):
    for path, text in files.items():
        file = root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            file.unlink()
        else:
            file.write_bytes(text.encode())
