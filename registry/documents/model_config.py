"""A Hugging Face `config.json`."""

import json
import re
from collections import Counter
from typing import Any

from registry.documents import limits
from registry.documents.problems import Problem, has_errors
from registry.errors import RefusedError

_TOO_DEEP = f"nesting is deeper than the limit of {limits.NESTING} levels"


def parse_config(data: bytes, file: str = "config.json") -> dict[str, Any]:
    """The configuration, or a refusal that names its first problem."""
    config, problems = read_config(data, file)
    if config is None:
        raise RefusedError(str(problems[-1]))
    return config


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
