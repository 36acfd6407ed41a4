"""A system with its memory and its kernels: all that a replay needs but the serving terms."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.coefficients import Corrector
from registry.calc.options import CoefficientOptions
from registry.domain.serving_terms import MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.terms import DEVICE_MEMORY
from registry.errors import RefusedError
from registry.phrases import Phrase, parameter
from registry.serving.links import read_crossing, read_kernels
from registry.serving.pool import PoolReplica
from registry.serving.run import DEFAULT_ENGINE
from registry.serving.step import Kernels
from registry.serving.system import System


class NoRoomError(RefusedError):
    """After the engine's own reserve, the weights and one request do not fit."""


class Equipped(NamedTuple):
    """A pool, with what coefficients say of it."""

    pool: PoolReplica
    kernels: Kernels
    usable_bytes: float
    """What a chip has for weights and cache, by the engine's rule."""

    def holds(self, tokens: int) -> bool:
        return self.pool.stored_bytes(tokens) <= self.pool.free_bytes(self.usable_bytes)


@dataclass(frozen=True)
class Machine:
    system: System
    decode: Equipped
    prefill: Equipped | None
    byte_ms: float = 0.0
    """For a byte of a prompt's cache to cross from one pool to the other."""
    send_lanes: float = 1.0

    @classmethod
    def read(
        cls, catalog: Catalog, system: System, choice: CoefficientOptions, sheet: Worksheet
    ) -> Self:
        """Each pool by itself. `joined` completes it."""
        # That a kernel was not measured is no lack here: the serving terms then stand for it.
        scratch, equipped = Worksheet(), []
        for pool in system.pools:
            query = system.query_of(pool)
            kernels = read_kernels(
                system, pool, Corrector(catalog, choice, query, scratch), scratch
            )
            usable = _usable_bytes(system, pool, Corrector(catalog, choice, query, sheet), sheet)
            equipped.append(Equipped(pool, kernels, usable))
        sheet.inputs += scratch.inputs
        return cls(system, equipped[0], equipped[1] if equipped[1:] else None)

    def joined(
        self, catalog: Catalog, system: System, choice: CoefficientOptions, sheet: Worksheet
    ) -> Self:
        """Its pools at the sizes that `system` gives them, with the link between them."""
        if not system.prefill_pool:
            return replace(self, system=system)
        scratch = Worksheet()
        corrector = Corrector(catalog, choice, system.query, scratch)
        byte_ms, send_lanes = read_crossing(system, corrector, scratch)
        sheet.inputs += scratch.inputs
        return replace(self, system=system, byte_ms=byte_ms, send_lanes=send_lanes)

    def holds(self, tokens: int) -> bool:
        """Whether each pool holds a request of that length, after the engine's own reserve."""
        return all(each.holds(tokens) for each in (self.decode, self.prefill) if each)

    def require_room(self, tokens: int) -> None:
        for each in (each for each in (self.decode, self.prefill) if each):
            if not each.holds(tokens):
                where = f"{each.pool.chips:,} × {self.system.host.part.name}"
                raise NoRoomError(
                    f"{self.system.model or 'the model'} and one request do not fit on {where}",
                    Phrase(
                        "the engine keeps a reserve, so raise {size} or {memory_fraction}",
                        size=parameter("tp" if each is self.decode else "prefill_tp"),
                    ),
                )

    @property
    def kv_tokens(self) -> int | None:
        return self.system.kv_tokens(self.decode.usable_bytes)


def _usable_bytes(
    system: System, pool: PoolReplica, corrector: Corrector, sheet: Worksheet
) -> float:
    """From what the device reports, less what the engine keeps for itself."""
    reserves = [MEMORY_RESERVE, PARALLEL_RESERVE] if pool.chips > 1 else [MEMORY_RESERVE]
    own = corrector.find(reserves)
    usual = replace(corrector.query, engine=DEFAULT_ENGINE)
    # With no reserve at all, an engine that nobody measured would have the most room.
    if borrowed := corrector.find((term for term in reserves if term not in own), usual):
        corrector.use(borrowed)
        engine = corrector.query.engine
        sheet.note(f"No memory reserve is known for {engine}, so it has {DEFAULT_ENGINE}'s.")
    corrector.take(*(term for term in reserves if term not in borrowed))
    corrector.take_optional(DEVICE_MEMORY)
    values = corrector.values
    return system.engine.usable_bytes(
        values.get(DEVICE_MEMORY, system.host.capacity_bytes),
        system.settings(pool).memory_fraction,
        sum(values.get(term, 0) for term in reserves),
        pool.chip_weight_bytes,
    )
