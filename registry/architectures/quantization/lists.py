"""Lists of modules. Each quantizer has its own idea of what an entry matches."""

import fnmatch
import math
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

from registry.architectures.config import brief
from registry.architectures.quantization.names import Tensor

MATCHING_SECONDS = 15  # of processor time, for all of a declaration's lists
PATTERN_SECONDS = 0.5  # for one pattern on one name
PATTERN_SIZE = 100_000  # characters, with counted repeats written out

_LITERAL = re.compile(r"[\w.]*")
_WILDCARD = re.compile(r"[*?\[]")
_SPECIAL = re.compile(r"[*+?^$()\[\]{}|\\]")
_REPEATS = re.compile(r"\{([0-9]+)")


class PatternError(Exception):
    """An entry that cannot be matched. The message says why."""


class Deadline:
    def __init__(self) -> None:
        self._end = time.thread_time() + MATCHING_SECONDS

    def check(self) -> None:
        if time.thread_time() > self._end:
            raise PatternError(f"matching its lists takes over the limit of {MATCHING_SECONDS} s")


class ModuleList:
    """Finds the entry that names a tensor. Plain entries are looked up, so a long list is cheap."""

    def __init__(self, deadline: Deadline) -> None:
        self.entries: dict[str, int] = {}  # each with its place in the list
        self._deadline = deadline
        self._matched: set[str] = set()
        self._exact: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._starts: dict[int, dict[str, str]] = {}  # by length
        self._ends: dict[int, dict[str, str]] = {}
        self._patterns: list[tuple[Any, str]] = []

    def add(self, entry: str, style: "Style") -> None:
        self.entries.setdefault(entry, len(self.entries))
        if entry.startswith("re:"):
            self._add_pattern(entry.removeprefix("re:"), entry)
        elif entry:
            style(self, entry)

    def find(self, tensor: Tensor) -> str | None:
        """The entry that names a tensor: a plain one before its parents and any pattern."""
        return next(iter(self._find_all(tensor)), None)

    def first_listed(self, tensor: Tensor) -> str | None:
        return min(self._find_all(tensor), key=self.entries.__getitem__, default=None)

    def unmatched(self) -> list[str]:
        return [entry for entry in self.entries if entry not in self._matched]

    def __contains__(self, tensor: Tensor) -> bool:
        return self.find(tensor) is not None

    def names_exactly(self, tensor: Tensor) -> bool:
        return any(name in self._exact or name in self._parents for name in tensor.names)

    def exact(self, entry: str) -> None:
        self._exact[entry] = entry

    def parent(self, entry: str) -> None:
        """Match the module itself, or anything inside it."""
        self._parents[entry.removesuffix(".weight").removesuffix(".")] = entry

    def suffix(self, entry: str) -> None:
        ending = entry.removesuffix(".weight")
        self._ends.setdefault(len(ending), {})[ending] = entry

    def substring(self, entry: str) -> None:
        self._add_pattern(f".*?{re.escape(entry)}", entry)

    def glob(self, entry: str) -> None:
        """Match a shell pattern, whose `*` crosses dots, with the module or one that holds it."""
        start = entry.removesuffix("*")
        if not _WILDCARD.search(entry):
            self.parent(entry)
        elif not _WILDCARD.search(start):
            self._starts.setdefault(len(start), {})[start] = entry
        else:
            self._add_pattern("|".join(map(fnmatch.translate, (entry, f"{entry}.*"))), entry)

    def exact_or_glob(self, entry: str) -> None:
        (self.glob if _WILDCARD.search(entry) else self.exact)(entry)

    def as_transformers(self, entry: str) -> None:
        """Match a regular expression from a name's start up to a dot, or a name's plain end."""
        if _LITERAL.fullmatch(entry):
            self.parent(entry)
            self.suffix(entry)
        elif entry.startswith("*"):  # no regular expression does
            self.glob(entry)
        else:
            self._add_pattern(rf"(?:{entry})(?:(?<=\.)|(?=\.|$))", entry)

    def signed_pattern(self, entry: str) -> None:
        """Match a regular expression, which GPTQ may put after `+:` or `-:`."""
        self._add_pattern(entry[2:] if entry.startswith(("+:", "-:")) else entry, entry)

    def anywhere(self, entry: str) -> None:
        """Match a regular expression, or whole parts of a name, anywhere in the name."""
        if self.is_pattern(entry):
            self._add_pattern(f".*?(?:{entry})", entry)
        elif "layers." in entry:  # there may be thousands of these, so they are looked up
            self.parent(entry)
            self.suffix(entry)
        else:
            self._add_pattern(rf"(?:.*\.)?{re.escape(entry)}(?:\.|$)", entry)

    @staticmethod
    def is_pattern(entry: str) -> bool:
        return bool(_SPECIAL.search(entry))

    def _add_pattern(self, pattern: str, entry: str) -> None:
        import regex  # unlike `re`, it can stop a match that takes too long

        self._deadline.check()
        counts = (max(1.0, float(count)) for count in _REPEATS.findall(pattern))
        if len(pattern) * math.prod(counts) > PATTERN_SIZE:
            raise PatternError(f"the pattern {brief(entry)} is too large")
        try:
            self._patterns.append((regex.compile(pattern), entry))
        except (regex.error, RecursionError, ValueError, KeyError):
            raise PatternError(f"{brief(entry)} is not a regular expression") from None

    def _find_all(self, tensor: Tensor) -> list[str]:
        if not self.entries:
            return []
        found = [entry for name in tensor.names for entry in self._matches(name)]
        self._matched.update(found)
        return found

    def _matches(self, name: str) -> Iterator[str]:
        if name in self._exact:
            yield self._exact[name]
        module = name if self._parents else ""
        while module:
            if module in self._parents:
                yield self._parents[module]
            module = module.rpartition(".")[0]
        yield from (known[name[:n]] for n, known in self._starts.items() if name[:n] in known)
        yield from (known[name[-n:]] for n, known in self._ends.items() if name[-n:] in known)
        for pattern, entry in self._patterns:
            self._deadline.check()
            try:
                if pattern.match(name, timeout=PATTERN_SECONDS):
                    yield entry
            except (TimeoutError, MemoryError):
                raise PatternError(f"the pattern {brief(entry)} takes too long to match") from None


Style = Callable[[ModuleList, str], None]
