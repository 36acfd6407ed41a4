"""What is asked of a recorded registry: first of the release that wrote it, then of this one."""

import contextlib
import hashlib
import io
import json
import shlex

from registry import Registry
from registry.cli import main

UNSIZED = "unsized"
"""A model of a family that the first release could not size."""

# These give the same values for good.
FACTS = [
    "log",
    "tag",
    "verify",
    *(f"list {kind}" for kind in ("chip", "fabric", "storage", "package", "workload")),
    "show h100",
    "show h100 --at paper",
    "history hbm_derate",
    "history chip/old",
    "blame chip/h100",
    "list measurement",
    "history measurement/runs",
    "diff 1 paper",
    "diff 4 5",
    "resolve --hardware h100 --tp 8",
    "resolve hbm_derate --hardware h100 --at 2026-03-01",
]
# These keep their keys, and the numbers of `result`. Their wording may change.
ANSWERS = [
    "calc ratio h100 ib",
    "calc derate h100 --sms 8",
    "calc offload nvme --model llama --tokens 1000",
    "calc ridge h100",
    "calc fit llama h100",
    "calc shard llama --tp 2",
    "calc decode llama h100 --batch 4 --corrected",
    "calc layer llama h100 --chips 2 --corrected",
    "calc compare llama --corrected",
    "diff 1 paper --impact",
    "audit",
    "list model",
    "list coefficient",
    "show llama",
    "pin --hardware h100 --tp 8",
    "validate {repo}",
    "ingest {repo} --dry-run --force --prune",
]
# These keep their keys alone, since a release may predict better. A null or an empty list stands
# for all the keys within it.
PREDICTIONS = [
    "calc serve llama h100 --tp 2 --concurrency 8 --input 1024 --output 256",
    "calc plan llama --tpot-ms 50 --ttft-ms 2000 --rate 5 --workload chat --prices list",
    "calc scenario chat --concurrency 8",
    "backtest --by tp --rows",
    "track",
    "calibrate --check",
]


def ask(command, url, repo):
    """The JSON that a command prints."""
    words = [word.format(repo=repo) for word in shlex.split(command)]
    words += [] if words[0] == "pin" else ["--format", "json"]
    words += [] if words[0] == "validate" else ["--db", url]
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert main(words) in (0, 1), command
    return json.loads(out.getvalue())


def key_paths(value, path=""):
    """Such as {".result", ".result.parts", ".result.parts[].chips"}."""
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")}
    if not isinstance(value, dict):
        return set()
    inner = {f"{path}.{key}": item for key, item in value.items()}
    return set(inner).union(*(key_paths(item, key) for key, item in inner.items()))


def empty_paths(value, path=""):
    """Those of `key_paths` whose value is null or an empty list."""
    if isinstance(value, dict):
        return {
            found for key, item in value.items() for found in empty_paths(item, f"{path}.{key}")
        }
    if value and isinstance(value, list):
        return {found for item in value for found in empty_paths(item, f"{path}[]")}
    return {path} if value in (None, []) else set()


def numbers(answer):
    """Those of a calculation's datasheet result."""
    result = answer.get("result", {}) if isinstance(answer, dict) else {}
    return {key: value for key, value in result.items() if isinstance(value, int | float)}


def view(url, name, at, width=None):
    """A view's first columns, then its rows in a fixed order, without the unsized model's."""
    with Registry(url) as db, db.at(at).stream(f"select * from {name}") as rows:
        kept = (row[:width] for row in rows if not (name.startswith("model") and UNSIZED in row))
        values = sorted((list(map(_plain, row)) for row in kept), key=repr)
        return [list(rows.columns[:width]), *values]


def exports(url, folder):
    """A hash of each file of both exports, at every revision."""
    with Registry(url) as db:
        found = {}
        for revision in range(1, db.revision + 1):
            for form in ("exact", "canonical"):
                target = folder / f"{revision}-{form}"
                paths = db.at(revision).export(target, canonical=form == "canonical")
                found[target.name] = {path: sha256(target / path)[:12] for path in sorted(paths)}
        return found


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _plain(value):
    """SQLite has no booleans, and the engines may round a quotient's last digit differently."""
    return float(f"{value:.12g}") if isinstance(value, int | float) else value
