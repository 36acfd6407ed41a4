"""Measured serving runs, as the questions that would predict them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from registry.calc.answer import Worksheet
from registry.calc.formulas.layout import ParallelLayout, require_legal_layout
from registry.calc.formulas.server import Traffic
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.predictors import Predictor
from registry.calc.inputs.servers import Host, Placement, read_served_model
from registry.calc.options import MOST_BATCH, MOST_CHIPS, MOST_CONTEXT
from registry.calc.serving_options import EngineOptions
from registry.documents.kinds.measurement_rows import ServingRow
from registry.errors import RefusedError, UsageError

T = TypeVar("T")

_SIXTEEN_BITS = dict.fromkeys(("fp16", "float16", "bfloat16", "half"), "bf16")
_QUANTIZATIONS = _SIXTEEN_BITS | dict.fromkeys(("awq", "gptq"), "int4") | {"none": None}
_KV_DTYPES = _SIXTEEN_BITS | dict.fromkeys(("fp8_e4m3", "fp8_e5m2"), "fp8") | {"auto": None}


class Setup(NamedTuple):
    """What a run has besides its layout and its traffic."""

    model: str
    hardware: str
    engine: str | None
    quantization: str | None
    kv_dtype: str | None


class RunReader:
    """Reads what runs share once. A run that cannot be predicted raises RefusedError."""

    def __init__(self, catalog: Catalog, sets: Sequence[str] = (), prefer: Any = None) -> None:
        self._catalog, self._chosen = catalog, EngineOptions(sets=sets, prefer=prefer)
        catalog.require_sets(tuple(self._chosen.sets))
        self._host = _remembering(self._read_host)
        self._placement = _remembering(self._place)
        self._predictor = _remembering(self._read_predictor)

    def placement(self, row: ServingRow) -> tuple[Host, Placement]:
        return self._placement(*_question(row))

    def predictor(self, row: ServingRow) -> Predictor:
        return self._predictor(*_question(row))

    def _read_host(self, setup: Setup) -> Host:
        weights = _spelled(setup.quantization, _QUANTIZATIONS)
        try:
            options = EngineOptions(
                sets=self._chosen.sets,
                prefer=self._chosen.prefer,
                engine=setup.engine,
                dtype="bf16" if weights == "bf16" else None,
                quantization=None if weights == "bf16" else weights,
                kv_dtype=_spelled(setup.kv_dtype, _KV_DTYPES),
            )
        except UsageError as error:
            raise RefusedError(str(error)) from None
        # By name alone: a cell must never make us open a file.
        if (model := self._catalog.model(setup.model)) is None:
            raise RefusedError(f"no model named {setup.model!r}")
        sheet, part = Worksheet(), self._catalog.part(setup.hardware)
        demand = read_served_model(model, options, sheet)
        return Host.read(self._catalog, options, demand, part, sheet)

    def _place(self, setup: Setup, layout: ParallelLayout) -> tuple[Host, Placement]:
        host = self._host(setup)
        require_legal_layout(host.demand.load.model, layout)
        return host, host.place(layout)

    def _read_predictor(self, setup: Setup, layout: ParallelLayout) -> Predictor:
        return Predictor.read(*self._placement(setup, layout), Worksheet())


def traffic_of(row: ServingRow) -> Traffic:
    """Only a closed loop's mean or median latency is predicted."""
    if row.request_rate or not row.concurrency:
        raise RefusedError("requests arrive at a rate, and an open loop is not modelled")
    if row.statistic not in (None, "mean", "median", "p50"):
        raise RefusedError(f"its times are the {row.statistic}, and tails are not modelled")
    if not (row.tpot_ms or row.ttft_ms):
        raise RefusedError("it has neither tpot_ms nor ttft_ms")
    tokens, chips = row.input_tokens + row.output_tokens, row.tp * row.dp
    if row.concurrency > MOST_BATCH or tokens > MOST_CONTEXT or chips > MOST_CHIPS:
        raise RefusedError("its load or its layout is past the limits of a calculation")
    return Traffic(row.concurrency, round(row.input_tokens) or 1, round(row.output_tokens) or 1)


def require_room(placement: Placement, traffic: Traffic, usable_bytes: float) -> None:
    server, _, query = placement
    if not server.holds(traffic, usable_bytes):
        where = f"{server.layout.chips:,} × {query.hardware}"
        raise RefusedError(f"{query.model} and one request do not fit on {where}")


def _question(row: ServingRow) -> tuple[Setup, ParallelLayout]:
    setup = Setup(row.model, row.hardware, row.engine, row.quantization, row.kv_dtype)
    return setup, ParallelLayout(row.tp, row.dp, row.ep)


def _spelled(cell: str | None, spellings: dict[str, Any]) -> Any:
    return cell and spellings.get(cell.lower(), cell.lower())


def _remembering(read: Callable[..., T]) -> Callable[..., T]:
    """A cache that also keeps refusals, which cost as much as answers."""

    @cache
    def outcome(*key: Any) -> T | RefusedError:
        try:
            return read(*key)
        except RefusedError as refusal:
            return refusal

    def remembered(*key: Any) -> T:
        if isinstance(found := outcome(*key), RefusedError):
            raise found.with_traceback(None)
        return found

    return remembered
