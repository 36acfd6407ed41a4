"""The YAML parser's errors, as located problems with a hint."""

import re
from typing import Any

from registry.documents import limits
from registry.documents.problems import Problem

_HINTS = {
    "cannot start any token": "indent with spaces, not tabs; quote text that starts with @, ` or %",
    "tab character": "indent with spaces, not tabs",
    "mapping values are not allowed": "check the indentation, and quote text that holds ': '",
    "could not find expected ':'": "a key needs a colon and a space after it",
    "did not find expected key": "check the indentation and the quotes",
    "unknown escape character": "use single quotes around text with backslashes",
    "unexpected end of stream": "a quote is not closed",
    "control characters": "remove it (NUL too), or save the file as UTF-8",
    "nesting depth": f"the limit is {limits.NESTING} levels",
    "UTF-": "save the file as UTF-8",
}
# It comes with text copied from a web page, and cannot be seen.
_NO_BREAK_SPACE = re.compile(rb"(^ *-?|:)\xc2\xa0")


def explain(error: Any, data: bytes, file: str) -> Problem:
    if mark := getattr(error, "problem_mark", None):
        line, column, cause = mark.line + 1, mark.column + 1, error.problem
        if error.context_mark and error.context_mark.line != mark.line:
            cause += f" {error.context} from line {error.context_mark.line + 1}"
    else:
        before = data[: error.position]
        line, column, cause = (
            before.count(b"\n") + 1,
            len(before) - before.rfind(b"\n"),
            error.reason,
        )
    hint = next((f"; {hint}" for sign, hint in _HINTS.items() if sign in cause), "")
    first = error.context_mark.line if mark and error.context_mark else line - 2
    for number, text in enumerate(data.split(b"\n", line)[:line], 1):
        if number > first and _NO_BREAK_SPACE.search(text):
            hint = f"; line {number} has a no-break space where YAML needs a plain one"
    return Problem("error", file, line, column, None, f"not valid YAML: {cause}{hint}")
