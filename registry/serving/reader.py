"""Reads what runs need from one revision of the catalog, and what they share only once."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from registry.architectures.formats import USUAL_FORMATS
from registry.calc.answer import Worksheet
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import SizedModel
from registry.calc.options import CoefficientOptions, LoadOptions
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.format_names import AS_DECLARED, kv_format, weight_format
from registry.errors import RefusedError
from registry.serving.machine import Machine
from registry.serving.run import Run
from registry.serving.system import Host, System
from registry.serving.trial import Trial

T = TypeVar("T")
_MOST_KEPT = 4096


class RunReader:
    """Each method raises RefusedError for a run that it cannot serve.

    Given a worksheet, it writes there what it read.
    """

    def __init__(
        self, catalog: Catalog, choice: CoefficientOptions, model: SizedModel | None = None
    ) -> None:
        """`model` stands in for the runs' own, so that a request can name a config's file."""
        self.catalog, self.choice, self._model = catalog, choice, model
        catalog.require_sets(tuple(choice.sets))
        self._slot: Callable[[Hashable], list[Any]] = lru_cache(_MOST_KEPT)(lambda key: [])

    def host(self, run: Run, sheet: Worksheet | None = None) -> Host:
        def read(own: Worksheet) -> Host:
            formats = _formats(run)
            # By name alone: a cell must never make us open a file.
            model = self._model or self.catalog.require_model(run.model, formats.quantization)
            return Host.read(model, formats, self.catalog.part(run.hardware), run.engine_name, own)

        key = "host", run.model, run.hardware, run.engine, run.dtype, run.quantization, run.kv_dtype
        return self.remembered(key, read, sheet)

    def system(self, run: Run, sheet: Worksheet | None = None) -> System:
        run.require_within_limits()
        one = _one_of_each(run)
        system = self.remembered(
            ("system", one.setup),
            lambda own: System.read(self.catalog, one, self.host(one, own), own),
            sheet,
        )
        if one is run:
            return system
        return self.remembered(("system", run.setup), lambda own: system.resized(run), None)

    def machine(self, run: Run, sheet: Worksheet | None = None) -> Machine:
        system = self.system(run, sheet)
        pools = self.remembered(
            ("pools", _one_of_each(run).setup),
            lambda own: Machine.read(self.catalog, system, self.choice, own),
            sheet,
        )
        return self.remembered(
            ("machine", run.setup),
            lambda own: pools.joined(self.catalog, system, self.choice, own),
            sheet,
        )

    def trial(self, run: Run, sheet: Worksheet | None = None) -> Trial:
        machine = self.machine(run, sheet)
        machine.require_room(run.tokens)
        return Trial(machine, run)

    def remembered(
        self, key: Hashable, read: Callable[[Worksheet], T], sheet: Worksheet | None
    ) -> T:
        """What `read` gives, read once. A refusal costs as much as an answer, so it is kept too."""
        if not (slot := self._slot(key)):
            own = Worksheet()
            try:
                slot += read(own), own
            except RefusedError as refusal:
                slot += refusal, own
        found, own = slot
        if sheet:
            sheet.absorb(own)
            sheet.record(**own.resolved)
        if isinstance(found, RefusedError):
            raise found.with_traceback(None)
        return cast(T, found)


def _one_of_each(run: Run) -> Run:
    """With one replica in each pool. Runs that differ only in those counts share most reading."""
    if run.replicas == (run.prefill_replicas or 1) == 1:
        return run
    return replace(run, replicas=1, prefill_replicas=run.prefill_replicas and 1)


def _formats(run: Run) -> LoadOptions:
    """From any engine's names for them."""
    weights = weight_format(run.quantization or AS_DECLARED)
    cache = kv_format(run.kv_dtype or AS_DECLARED)
    if weights not in (AS_DECLARED, "bf16", *USUAL_FORMATS):
        raise RefusedError(f"weights in {run.quantization!r} cannot be sized without their config")
    if cache not in (AS_DECLARED, *BYTES_PER_ELEMENT):
        raise RefusedError(f"a cache in {run.kv_dtype!r} cannot be sized")
    return LoadOptions(
        dtype="bf16" if weights == "bf16" else run.dtype,
        quantization=weights if weights in USUAL_FORMATS else None,
        kv_dtype=None if cache == AS_DECLARED else cache,
    )
