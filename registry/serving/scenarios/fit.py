"""Whether a pool's engines start, and hold the longest request."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypedDict

from registry.calc.answer import Values, Worksheet
from registry.errors import RefusedError
from registry.serving.reader import RunReader
from registry.serving.run import Run
from registry.serving.scenarios.settings import PoolSettings
from registry.serving.scenarios.unmodelled import doubt_about
from registry.serving.system import System


class PoolFit(TypedDict):
    """Sizes are those on each chip, by the datasheet, with one sequence of `tokens`."""

    role: str
    engines: int | None
    chips: int
    tokens: int
    stored_gb: float
    usable_gb: float
    fits: bool | None
    scope: Values
    """What its coefficients are looked up by."""


@dataclass(frozen=True)
class Room:
    """What each chip of one engine has for weights and cache."""

    settings: PoolSettings
    run: Run
    system: System
    usable_bytes: float
    is_after_reserve: bool = False

    @classmethod
    def by_datasheet(
        cls, reader: RunReader, settings: PoolSettings, run: Run, sheet: Worksheet
    ) -> Self:
        system = reader.system(run, sheet)
        share, weights = system.settings(system.pool).memory_fraction, system.pool.chip_weight_bytes
        usable = system.engine.usable_bytes(system.host.capacity_bytes, share, 0, weights)
        return cls(settings, run, system, usable)

    def after_reserve(self, reader: RunReader, sheet: Worksheet) -> "Room | None":
        """None where the coefficients cannot be read, which a prediction's notes explain."""
        try:
            usable = reader.machine(self.run, sheet).decode.usable_bytes
        except RefusedError:
            return None
        return Room(self.settings, self.run, self.system, usable, is_after_reserve=True)

    @property
    def tokens(self) -> int:
        """The longest sequence that it must hold."""
        return self.settings.max_model_len or self.run.longest_tokens

    @cached_property
    def fits(self) -> bool | None:
        if self.run.longest_tokens > self._accepted_tokens:
            return False
        holds = self.holds(self.tokens)
        return None if doubt_about(self.settings, holds) else holds

    @property
    def serves(self) -> bool:
        """Whether it has times: the mean request is served, even if the longest is not."""
        stated = 0 if self.is_after_reserve else self.settings.max_model_len or 0
        is_accepted = self.run.tokens <= (self.settings.max_model_len or math.inf)
        return is_accepted and self.holds(max(self.run.tokens, stated))

    def holds(self, tokens: int) -> bool:
        fixed = self._fixed_cache_bytes
        is_within = not fixed or self._cache_bytes(tokens) <= fixed
        return is_within and self.stored_bytes(tokens) <= self.usable_bytes

    def stored_bytes(self, tokens: int) -> float:
        cache = self._fixed_cache_bytes or self._cache_bytes(tokens)
        return self.system.pool.chip_weight_bytes + cache

    def row(self, engines: int | None) -> PoolFit:
        pool = self.settings.block.pool
        return PoolFit(
            role=pool.role,
            engines=engines,
            chips=pool.parallel.gpus,
            tokens=self.tokens,
            stored_gb=self.stored_bytes(self.tokens) / 1e9,
            usable_gb=self.usable_bytes / 1e9,
            fits=self.fits,
            scope=self.system.query.stated(),
        )

    def why_not(self) -> str:
        """Why it does not fit, or why that is unknown."""
        block, longest = self.settings.block, self.run.longest_tokens
        pool = f"{block.pool.role} pool"
        if self.fits is None:
            doubt = doubt_about(self.settings, self.holds(self.tokens))
            return f"Whether the {pool} fits is unknown: {doubt}."
        if longest > self._accepted_tokens:
            limit = block.name("max_model_len") if self.settings.max_model_len else "its context"
            return (
                f"The {pool} does not fit: the longest request, of {longest:,} tokens, is past "
                f"{limit} ({self._accepted_tokens:,}), and would be rejected."
            )
        sequence, stored = f"one sequence of {self.tokens:,} tokens", self.stored_bytes(self.tokens)
        if stored <= self.usable_bytes:
            return f"The {pool} does not fit: kv_cache_memory_bytes is too little for {sequence}."
        when = " after the engine's own reserve" if self.is_after_reserve else ""
        remedy = f"raise {block.name('memory_fraction')}"
        if self._fixed_cache_bytes:
            remedy = "lower kv_cache_memory_bytes"
        return (
            f"The {pool} does not fit{when}: with {sequence} a chip would store "
            f"{stored / 1e9:,.1f} GB in {self.usable_bytes / 1e9:,.1f} GB. "
            f"Raise the deployment's parallel.tp, or {remedy}."
        )

    @property
    def _accepted_tokens(self) -> int:
        """The longest request that the engine takes."""
        context = self.system.pool.load.model.max_context
        return self.settings.max_model_len or context or self.run.longest_tokens

    @property
    def _fixed_cache_bytes(self) -> float:
        return float(self.settings.block.values.get("kv_cache_memory_bytes", 0))

    def _cache_bytes(self, tokens: int) -> float:
        pool = self.system.pool
        return pool.stored_bytes(tokens) / (pool.layout.tp * pool.pp)
