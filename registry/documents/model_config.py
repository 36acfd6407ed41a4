"""A Hugging Face `config.json`, and the files beside it that declare a checkpoint's formats."""

import json
import os
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from registry.documents import limits
from registry.documents.problems import Problem, has_errors
from registry.errors import RefusedError, UsageError

SIDE_FILES = ("hf_quant_config.json", "quantize_config.json", "quant_config.json")
SIDE_FILE_BYTES = 8 * limits.FILE_BYTES  # that are kept; only FILE_BYTES are read
_PATTERN_MAPS = ("dynamic", "layer_quant_config")
_TOO_DEEP = f"nesting is deeper than the limit of {limits.NESTING} levels"


def parse_config(data: bytes, file: str = "config.json") -> dict[str, Any]:
    """The configuration, or a refusal that names its error."""
    config, problems = read_config(data, file)
    if config is None:
        raise RefusedError(str(problems[-1]))
    return config


def read_checkpoint_files(reference: Path, hint: str) -> tuple[Path, dict[str, bytes]]:
    """The path of config.json and each file's bytes, from a model's folder or one of its files."""
    config = reference / "config.json" if os.path.isdir(reference) else reference
    if side := next(filter(config.name.endswith, SIDE_FILES), None):
        config = config.with_name(config.name.removesuffix(side) + "config.json")
    paths = {"config.json": config}
    # Where a folder holds several models, X_config.json goes with X_hf_quant_config.json.
    if config.name.endswith("config.json"):
        prefix = config.name.removesuffix("config.json")
        beside = {name: config.with_name(prefix + name) for name in SIDE_FILES}
        paths |= {name: path for name, path in beside.items() if os.path.lexists(path)}
    return config, {name: _read_bytes(path, hint) for name, path in paths.items()}


def _read_bytes(path: Path, hint: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise UsageError(f"cannot read {str(path)!r}: {reason}", hint) from None
    if len(data) > limits.FILE_BYTES:
        raise UsageError(f"{path} is larger than the limit of {limits.FILE_BYTES >> 20} MiB")
    return data


def read_config(data: bytes, file: str) -> tuple[dict[str, Any] | None, list[Problem]]:
    repeated: list[str] = []

    def note_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            repeated.extend(key for key, n in Counter(key for key, _ in pairs).items() if n > 1)
        return found

    if sum(map(data.count, b",]}")) > limits.UNCHECKED_VALUES:
        message = f"it has more than the limit of {limits.UNCHECKED_VALUES:,} values"
        return None, [Problem.of_file(file, message)]
    try:
        config = json.loads(data, object_pairs_hook=note_repeats)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg}"
        return None, [Problem("error", file, error.lineno, error.colno, None, message)]
    except RecursionError:
        return None, [Problem.of_file(file, _TOO_DEEP)]
    except UnicodeError as error:
        return None, [Problem.of_file(file, f"not valid JSON: {error}")]
    except ValueError:
        return None, [Problem.of_file(file, "an integer is far past the limit of 64 bits")]
    problems = [_repeated_key(key, data, file) for key in repeated[:20]]
    if not isinstance(config, dict) or not config:
        problems.append(Problem.of_file(file, "a configuration must be a non-empty JSON object"))
    elif _is_too_deep(config):
        problems.append(Problem.of_file(file, _TOO_DEEP))
    return None if has_errors(problems) else config, problems


def read_side_file(data: bytes, file: str) -> tuple[dict[str, Any] | str, list[Problem]]:
    """What it holds, or why it is unreadable: no error, as 0.1.0 passed over these files."""
    if len(data) > limits.FILE_BYTES:
        too_large = f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MiB"
        content, problems = None, [Problem.of_file(file, too_large)]
    else:
        content, problems = read_config(data, file)
    if content is not None:
        return content, problems
    fault = problems[-1]
    message = f"{fault.message}; the model cannot be sized as stored until this is mended"
    where = f"line {fault.line}: " if fault.line > 1 else ""
    return where + fault.message, [replace(fault, severity="warning", message=message)]


def pattern_order(*contents: object) -> tuple[str, ...]:
    """The keys of each map whose first matching pattern counts, unless they are sorted anyway."""
    order: list[str] = []
    for content in contents:
        for key, value in content.items() if isinstance(content, dict) else ():
            if key not in _PATTERN_MAPS:
                order += pattern_order(value)
            elif isinstance(value, dict) and list(value) != sorted(value):
                order += value
    return tuple(order)


def _repeated_key(key: str, data: bytes, file: str) -> Problem:
    uses = re.finditer(re.escape(json.dumps(key).encode()) + rb"\s*:", data)
    line = data.count(b"\n", 0, max((use.start() for use in uses), default=0)) + 1
    message = f"repeated key {key[:80]!r}; the last counts, as in transformers"
    return Problem("warning", file, line, 1, key[:200], message)


def _is_too_deep(config: dict[str, Any]) -> bool:
    level: list[Any] = [config]
    for _ in range(limits.NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)
