"""The calculations of one registry: `Registry.calc`."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TypedDict, Unpack

from registry.calc.answer import Answer, Worksheet
from registry.calc.answers import Calculation, answer, hardware
from registry.calc.answers.compare import compare
from registry.calc.answers.decode import decode
from registry.calc.answers.fit import fit
from registry.calc.answers.layer import layer
from registry.calc.answers.shard import divide, shard
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import is_path, size_file
from registry.calc.request import Request
from registry.store.snapshot import Snapshot

ModelReference = str | os.PathLike[str]
"""A model's name in the catalog, or the path of a config.json or of its folder."""


class RidgeOptions(TypedDict, total=False):
    dtype: str | None
    corrected: bool
    sets: Sequence[str]


class FitOptions(RidgeOptions, total=False):
    memory_fraction: float | None


class LayerOptions(RidgeOptions, total=False):
    kv_dtype: str | None
    batch: int | None
    context: int | None
    workload: str | None
    fabric: str | None
    gpus_per_node: int | None


class DecodeOptions(FitOptions, LayerOptions, total=False):
    pass


class Calculator:
    """Each method is the `registry calc` command of that name, and reads one snapshot."""

    def __init__(self, open_snapshot: Callable[[], AbstractContextManager[Snapshot]]) -> None:
        self._open_snapshot = open_snapshot

    def ratio(self, chip: str, fabric: str) -> Answer:
        """A chip's on-node bandwidth over a fabric's."""
        return self._answer(hardware.ratio, Request(chip=chip, fabric=fabric))

    def derate(self, chip: str, *, sms: int | None = None) -> Answer:
        """The share of a chip that a KV fetch on `sms` SMs (12 by default) withholds."""
        return self._answer(hardware.derate, Request(chip=chip, sms=sms))

    def offload(
        self,
        storage: str,
        *,
        bytes: int | None = None,
        model: ModelReference | None = None,
        tokens: int | None = None,
        dtype: str | None = None,
        kv_dtype: str | None = None,
    ) -> Answer:
        """The time to move `bytes`, or a model's cache of `tokens`, to and from storage."""
        request = Request(
            storage=storage, bytes=bytes, model=model, tokens=tokens, dtype=dtype, kv_dtype=kv_dtype
        )
        return self._answer(hardware.offload, request)

    def ridge(self, part: str, **options: Unpack[RidgeOptions]) -> Answer:
        """The flops a byte at which a part turns from memory-bound to compute-bound."""
        return self._answer(hardware.ridge, Request(part=part, **options))

    def fit(self, model: ModelReference | int, part: str, **options: Unpack[FitOptions]) -> Answer:
        """The chips that hold the weights. `model` may also be a count, such as "405B"."""
        return self._answer(fit, Request(model=model, part=part, **options))

    def shard(
        self, model: ModelReference, *, tp: int, rank: int = 0, replicate_kv: bool = False
    ) -> Answer:
        """One rank's share of a model. The path of a config.json needs no database."""
        request = Request(model=model, tp=tp, rank=rank, replicate_kv=replicate_kv)
        if not is_path(model):
            return self._answer(shard, request)
        sheet, sized = Worksheet(), size_file(model)
        sized.report(sheet)
        divide(sized.architecture, request, sheet)
        return sheet.finish("shard", None, request.stated())

    def decode(
        self,
        model: ModelReference,
        part: str,
        *,
        chips: int | None = None,
        **options: Unpack[DecodeOptions],
    ) -> Answer:
        """One decode step on `chips`, by default the fewest that hold the weights and cache."""
        return self._answer(decode, Request(model=model, part=part, chips=chips, **options))

    def layer(
        self, model: ModelReference, part: str, *, chips: int, **options: Unpack[LayerOptions]
    ) -> Answer:
        """One layer on `chips`, with its all-reduces."""
        return self._answer(layer, Request(model=model, part=part, chips=chips, **options))

    def compare(self, model: ModelReference, **options: Unpack[DecodeOptions]) -> Answer:
        """For every part, the fewest chips that serve the batch; the fastest first."""
        return self._answer(compare, Request(model=model, **options))

    def _answer(self, calculation: Calculation, request: Request) -> Answer:
        with self._open_snapshot() as snapshot:
            return answer(calculation, Catalog(snapshot), request)
