"""The record of what a scenario requested, and what its run has instead."""

from dataclasses import dataclass, field
from typing import Any, TypedDict

DEFAULT = "the default"


class Override(TypedDict):
    """A setting that was defaulted, renamed, replaced or not read."""

    key: str
    requested: Any
    """None if nothing stated it."""
    resolved: Any
    """None if it has no effect on the answer."""
    reason: str


@dataclass
class Decisions:
    """What was defaulted or overridden, and what stands in the way of a prediction."""

    overrides: list[Override] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)

    def override(self, key: str, requested: Any, resolved: Any, reason: str) -> Any:
        made = Override(key=key, requested=requested, resolved=resolved, reason=reason)
        if made not in self.overrides:
            self.overrides.append(made)
        return resolved

    def stated_or(self, key: str, stated: Any, default: Any) -> Any:
        return self.override(key, None, default, DEFAULT) if stated is None else stated
