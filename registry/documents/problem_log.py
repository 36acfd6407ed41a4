"""The problems of a run, of which only so many are listed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from registry.documents import limits
from registry.documents.problems import Problem, Severity


def too_many(most: int, severity: Severity, where: str) -> str:
    if severity == "error":
        return f"the check stopped here, at the limit of {most:,} errors in {where}; there are more"
    return f"no more warnings are listed: the limit is {most:,} in {where}"


class ProblemLog:
    """Errors fill it. Warnings never do, but past the limit they are dropped."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._counts: Counter[Severity] = Counter()

    def add(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._counts[problem.severity] += 1
            past = self._counts[problem.severity] - limits.RUN_PROBLEMS
            if past <= 0:
                self.problems.append(problem)
            elif past == 1:
                notice = too_many(limits.RUN_PROBLEMS, problem.severity, "one run")
                self.problems.append(replace(problem, key=None, message=notice))

    @property
    def has_errors(self) -> bool:
        return self._counts["error"] > 0

    @property
    def is_full(self) -> bool:
        return self._counts["error"] > limits.RUN_PROBLEMS
