"""A server's answers: the datasheet's bound, and what the serving coefficients predict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict

from registry.calc.answer import Answer, Worksheet
from registry.calc.formulas.server import Server, Traffic
from registry.calc.formulas.serving import ServingTerms, latency, step_time
from registry.calc.inputs.coefficients import Corrector
from registry.calc.inputs.servers import Host, Placement, with_links
from registry.calc.question import Label
from registry.documents import Coefficient
from registry.documents.problems import a_few
from registry.domain.old_serving_terms import (
    ERROR_TERMS,
    INTERFERENCE,
    SCALE_TERMS,
    TIMING_TERMS,
)
from registry.domain.term import Term
from registry.errors import RefusedError


def _cache_label(answer: Answer) -> str | None:
    """In an answer with no times, None does not mean that the cache has no limit."""
    return None if answer.result["tpot_ms"] is None else "KV tokens that fit"


class Served(TypedDict):
    tpot_ms: Annotated[float, Label("time per output token (TPOT)", "ms", headline=True)]
    ttft_ms: Annotated[float, Label("time to first token (TTFT)", "ms", headline=True)]
    tokens_per_s: Annotated[float, Label("output tokens/s")]
    batch: Annotated[int, Label("running at once")]
    kv_tokens: Annotated[int | None, Label(_cache_label, when_null="no limit")]
    queue_ms: NotRequired[Annotated[float, Label(None)]]
    tpot_parts_ms: NotRequired[Annotated[dict[str, float], Label(None)]]


class ExpectedError(TypedDict):
    tpot_median_pct: float
    tpot_p90_pct: float
    ttft_median_pct: float
    ttft_p90_pct: float


class NoPredictionError(RefusedError):
    """Coefficients that a prediction needs do not apply."""


@dataclass(frozen=True)
class Bound:
    """Nothing can be faster, by the datasheet. It counts no collective, and no wait."""

    server: Server
    usable_bytes: float

    def answer(self, traffic: Traffic) -> Served:
        # A device may report more memory than its label, and so hold one where the label does not.
        batch = max(1, self.server.batch(traffic, self.usable_bytes))
        tpot_ms = self.server.least_tpot_ms(traffic, batch)
        return Served(
            tpot_ms=tpot_ms,
            ttft_ms=self.server.least_ttft_ms(traffic),
            tokens_per_s=batch / tpot_ms * 1e3,
            batch=batch,
            kv_tokens=self.server.kv_tokens(self.usable_bytes),
        )


@dataclass(frozen=True)
class Predictor:
    server: Server
    usable_bytes: float
    bound: Bound
    terms: ServingTerms
    expected_error: ExpectedError | None
    placement: Placement
    corrector: Corrector

    @classmethod
    def read(cls, host: Host, placement: Placement, sheet: Worksheet) -> "Predictor":
        """A term that is needed and missing gives no prediction, rather than a rosy one."""
        corrector = Corrector(host.catalog, host.options, placement.query, sheet)
        needed = terms_needed(placement)
        found = corrector.find(needed)
        corrector.report_unused(needed, found)
        if missing := [term for term in needed if term not in found]:
            corrector.report_missing(missing)
            lack = a_few([term.name for term in missing]) if found else "serving coefficient"
            raise NoPredictionError(f"no {lack} applies to {host.part.name}")
        server = with_links(placement, sheet)
        corrector.use(found | corrector.find(SCALE_TERMS))
        terms = ServingTerms(**{term.role: value for term, value in corrector.values.items()})
        usable_bytes = host.usable_by_engine(placement, corrector, sheet)
        error = _expected_error(corrector, [corrector.taken[term] for term in needed], sheet)
        bound = Bound(server, host.usable_bytes)
        return cls(server, usable_bytes, bound, terms, error, placement, corrector)

    def entries(self, terms: Sequence[Term] = (*TIMING_TERMS, *SCALE_TERMS)) -> list[Coefficient]:
        """Those in use; by default, all that were fitted to serving runs."""
        return [self.corrector.taken[term] for term in terms if term in self.corrector.taken]

    def answer(self, traffic: Traffic) -> Served:
        """Coefficients that would beat the datasheet are held to its bound."""
        work = self.server.work(traffic, self.usable_bytes)
        times, bound = latency(work, self.terms), self.bound.answer(traffic)
        tpot_ms = max(times.tpot_ms, bound["tpot_ms"])
        ttft_ms = max(times.ttft_ms, bound["ttft_ms"])
        request_ms = ttft_ms + (traffic.output_tokens - 1) * times.running_tpot_ms
        tokens_per_s = traffic.concurrency * traffic.output_tokens / request_ms * 1e3
        parts = step_time(work, work.worst_step, self.terms)
        return Served(
            tpot_ms=tpot_ms,
            ttft_ms=ttft_ms,
            tokens_per_s=min(tokens_per_s, bound["tokens_per_s"]),
            batch=self.server.batch(traffic, self.usable_bytes),
            kv_tokens=self.server.kv_tokens(self.usable_bytes),
            queue_ms=times.queue_ms,
            tpot_parts_ms={name: ms * tpot_ms / sum(parts) for name, ms in parts._asdict().items()},
        )

    def is_held_to_bound(self, traffic: Traffic) -> bool:
        """Then the terms are wrong for this request, and their held-out error says nothing."""
        own, bound = self.answer(traffic), self.bound.answer(traffic)
        return own["tpot_ms"] <= bound["tpot_ms"] or own["ttft_ms"] <= bound["ttft_ms"]

    def outside_fit(self, traffic: Traffic) -> dict[str, str]:
        """Each input that no run of the fit reached, and a note about it."""
        inputs, query = fit_inputs(self.placement, traffic), self.placement.query
        outside = {
            span.dim: f"This is extrapolated: {entry.file} was fitted for {span.dim} from "
            f"{span.low:,g} to {span.high:,g}, not {inputs[span.dim]:,}."
            for entry in self.entries()
            for span in entry.fit_range
            if not span.low <= inputs.get(span.dim, span.low) <= span.high
        }
        if not self.corrector.taken[INTERFERENCE].scope.engine:
            entries = self.corrector.catalog.coefficients((INTERFERENCE.name,), query.hardware, ())
            known = a_few(sorted({name for entry in entries for name in entry.scope.engine}))
            others = f" Runs of {known} were." if known else ""
            outside["engine"] = f"No run of {query.engine} on {query.hardware} was fitted.{others}"
        tokens = self.server.step_tokens(traffic, self.usable_bytes)
        if tokens > self.server.max_pass_tokens:
            outside["max_num_batched_tokens"] = (
                f"This is extrapolated: the mean step has {tokens:,.0f} tokens, and the engine "
                f"takes {self.server.max_pass_tokens:,}. It would keep requests waiting, so expect "
                "a longer TTFT and fewer tokens a second."
            )
        return outside


def fit_inputs(placement: Placement, traffic: Traffic) -> dict[str, int]:
    """A run, under the names that a `fit_range` has for its inputs."""
    server, group, _ = placement
    return {
        "requests": server.layout.replica_batch(traffic.concurrency),
        "input_tokens": traffic.input_tokens,
        "output_tokens": traffic.output_tokens,
        "chips": group.chips,
        "network_nodes": group.nodes if group.needs_fabric else 1,
        "recurrent_or_sparse_layers": sum(
            n for cache, n in server.load.caches() if cache.kind in ("state", "index")
        ),
    }


def terms_needed(placement: Placement) -> list[Term]:
    """All but those that this server would multiply by zero."""
    kernels = placement.server.kernels
    amounts = {
        "link_efficiency": placement.group.chips - 1,
        "special_cache_us": kernels.special_caches,
        "route_us": kernels.routes,
        "expert_spread": kernels.routes,
        "quantize_us": kernels.quantized_inputs,
        "rescale_us": kernels.rescaled_inputs,
        "unpack_us": kernels.packed_blocks,
        "unpack_cost": kernels.packed_blocks,
    }
    return [term for term in TIMING_TERMS if amounts.get(term.role, 1)]


def _expected_error(
    corrector: Corrector, timing: list[Coefficient], sheet: Worksheet
) -> ExpectedError | None:
    """An error speaks only of the terms that were fitted with it."""
    found = corrector.find(ERROR_TERMS)
    errors = [item.winner for item in found.values()]
    if len(found) < len(ERROR_TERMS) or not _are_of_one_fit(timing, errors):
        sheet.note("The error to expect is unknown: no held-out error was kept for these terms.")
        return None
    corrector.use(found)
    tpot_median, tpot_p90, ttft_median, ttft_p90 = (
        round(found[term].value * 100, 6) for term in ERROR_TERMS
    )
    return ExpectedError(
        tpot_median_pct=tpot_median,
        tpot_p90_pct=tpot_p90,
        ttft_median_pct=ttft_median,
        ttft_p90_pct=ttft_p90,
    )


def _are_of_one_fit(timing: list[Coefficient], errors: list[Coefficient]) -> bool:
    """Errors may be stated for only some of the fit's parts."""
    fits = {(entry.set, entry.scope.model) for entry in (*timing, *errors)}
    parts, *others = {entry.scope.hardware for entry in timing}
    within = all({*entry.scope.hardware} <= {*parts} for entry in errors)
    return len(fits) == 1 and not others and within
