"""The columns in which a table says that a run failed."""

import re
from collections.abc import Callable, Mapping

from registry.documents.table.columns import NO_VALUE
from registry.documents.yaml.nodes import shown
from registry.importers.headings import words

_FAILURE = re.compile(
    r"(?<!\bno )(?<!\b0 )\b(?:fail\w*|err|error\w*|exception|oom\w*|out of memory|timed? ?out"
    r"|crash\w*|abort\w*|killed|cancel\w*|interrupted|incomplete|unsuccessful|not ok)\b"
)
_ZERO = r"0+(?:[.,]0*)? ?%?"
_NO = re.compile(rf"false|f|no|n|{_ZERO}", re.IGNORECASE)
_NOTHING = re.compile(rf"{_NO.pattern}|ok|success|no errors?|\W*", re.IGNORECASE)
_FRACTION = re.compile(r"±.*|\d*[.,]\d*[1-9]\d*|[\d.,]+e-\d+", re.IGNORECASE)
_ALL = re.compile(r"(?:1|100)(?:[.,]0*)? ?%?")
_REQUESTS_SENT = ("num_prompts", "num_requests", "total_requests", "requests", "total_turns")


def _names_failure(cell: str) -> bool:
    return bool(_FAILURE.search(words(cell)))


def _is_failed_status(cell: str) -> bool:
    return cell.lower() == "false" or _names_failure(cell)


def _is_something(cell: str) -> bool:
    return not _NOTHING.fullmatch(cell)


_COUNT_OF = r"(?:(?:num|n|total|is|has)_?)?(?:{0}_)?(?:{{}})(?:_?(?:{0}|count))?".format(
    "(?:requests?|reqs?|prompts|turns|sessions|conversations|queries|samples|calls|responses)"
)
_SUCCESSES = _COUNT_OF.format("ok|success|successes|successful|succeeded|passed|completed")
_FAILURES = _COUNT_OF.format(
    "fail|fails|failures?|errors?|oom|crashed|timeouts|timed_out|aborted|cancell?ed|dropped|rejected"
)
# Whatever else these count, unless it is a limit that was set.
_FAILURES += r"|(?!max_|allow|ignore|retry)(?:\w+_)?(?:failed|failures|errored|errors)(?:_\w+)?"
_SHARE = "(?:rate|ratio|pct|percent|percentage|rate_pct)"
# A heading, and what shows a failure under it. The first that matches applies.
_SIGNS: dict[str, Callable[[str], bool]] = {
    r"(?:run_|job_|test_|benchmark_)?(?:status|state|outcome|result)": _is_failed_status,
    # The status of something else, such as a cache, may be false in a good run. A run
    # that misses its SLO is as good a measurement as any.
    r"(?!\w*(?<![a-z])sl[ao]_)\w*status": _names_failure,
    _SUCCESSES: lambda cell: bool(_NO.fullmatch(cell)) or _names_failure(cell),
    rf"(?:request_)?success_?{_SHARE}": lambda cell: not _ALL.fullmatch(cell),
    # A fraction under `error` is an error bar.
    r"error": lambda cell: _is_something(cell) and not _FRACTION.fullmatch(cell),
    _FAILURES: _is_something,
    rf"(?:request_)?(?:error|fail|failure)_?(?:{_SHARE}|message|msg|request_count)": _is_something,
    r"(?:exit|return)_?code": _is_something,
}


class Failures:
    def __init__(self, titles: Mapping[str, str]) -> None:
        headings = list(titles)
        self._signs = {
            name: sign
            for name in headings
            for pattern, sign in reversed(_SIGNS.items())
            if re.fullmatch(pattern, f"{name}_pct" if "%" in titles[name] else name)
        }
        self._completed = [name for name in headings if re.fullmatch(_SUCCESSES, name)]
        self._sent = next((name for name in _REQUESTS_SENT if name in headings), "")

    def why(self, row: Mapping[str, str]) -> str | None:
        """As for vLLM's results, one failed request fails its run."""
        for name, sign in self._signs.items():
            if (cell := row[name]) and cell.lower() not in NO_VALUE and sign(cell):
                is_count = sign is _is_something and cell[0].isdigit()
                return f"it failed: {name} is {'above 0' if is_count else shown(cell)}"
        for name in self._completed if self._sent else ():
            # A 1 may be a flag, and not a count.
            if 1 < _count(row[name]) < _count(row[self._sent]):
                return f"it failed: {name} is below {self._sent}"
        return None


def _count(cell: str) -> int:
    found = re.fullmatch(r"([0-9]{1,18})(?:[.,]0)?", cell)
    return int(found[1]) if found else 0
