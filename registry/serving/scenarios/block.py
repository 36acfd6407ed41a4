"""A pool's `engine` block, read under the format's names and under its own engine's."""

from collections.abc import Iterator, Mapping
from typing import Any

from registry.calc.options import MOST_CONTEXT
from registry.documents.kinds.runs.deployment import Pool
from registry.documents.kinds.runs.engine import ENGINE, folded_key
from registry.documents.kinds.runs.engine_names import OWN_NAMES, names_of
from registry.errors import RefusedError
from registry.serving.scenarios.decisions import DEFAULT, Decisions


class EngineBlock:
    """Settings are asked for by their keys in `OWN_NAMES`, or else by the format's names."""

    def __init__(self, pool: Pool, engine: str, prefix: str, decisions: Decisions) -> None:
        """`prefix` tells this pool's keys from another's."""
        self.pool, self.engine, self.decisions, self._prefix = pool, engine, decisions, prefix
        self.values = dict(_flat(ENGINE.plain(pool.engine)))
        self._read: set[str] = set()

    def name(self, setting: str) -> str:
        """The one that the block uses, or else the one that its engine would."""
        names = names_of(self.engine, setting)
        return next((name for name in names if name in self.values), names[0])

    def has_own_name(self, setting: str) -> bool:
        return self.name(setting) in OWN_NAMES.get(self.engine, {}).get(setting, ())

    def get(self, setting: str) -> Any:
        stated = [name for name in names_of(self.engine, setting) if name in self.values]
        self._read.update(stated)
        if other := next((n for n in stated if self.values[n] != self.values[stated[0]]), None):
            raise self.refusal(setting, f"differs from {other}, which is the same setting")
        return self.values[stated[0]] if stated else None

    def count(self, setting: str) -> int | None:
        """0 is unset, as it is for the format's own keys."""
        value = self.get(setting)
        if value is not None and not (type(value) is int and 0 <= value <= MOST_CONTEXT):
            raise self.refusal(setting, f"must be a whole number from 0 to {MOST_CONTEXT:,}")
        return value or None

    def share(self, setting: str) -> float | None:
        value = self.get(setting)
        if value is not None and not (type(value) in (int, float) and 0 <= value <= 1):
            raise self.refusal(setting, "must be a number from 0 to 1")
        return value or None

    def flag(self, setting: str) -> bool | None:
        value = self.get(setting)
        if value is not None and not isinstance(value, bool):
            raise self.refusal(setting, "must be true or false")
        return value

    def override(self, setting: str, resolved: Any, reason: str = DEFAULT) -> Any:
        name = self.name(setting)
        return self.decisions.override(self._prefix + name, self.values.get(name), resolved, reason)

    def unread(self) -> list[str]:
        return [name for name in self.values if name not in self._read]

    def refusal(self, setting: str, why: str) -> RefusedError:
        name = self.name(setting)
        return RefusedError(f"the deployment's {self._prefix}{name} ({self.values[name]!r}) {why}")


def _flat(settings: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each setting under its dotted path."""
    for key, value in settings.items():
        name = prefix + folded_key(str(key))
        if isinstance(value, Mapping) and value and name != "env":
            yield from _flat(value, f"{name}.")
        elif value is not None:
            yield name, value
