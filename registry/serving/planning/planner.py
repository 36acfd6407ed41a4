"""From a question to its ranked plans."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from registry.calc.answer import Input, Worksheet
from registry.documents import PriceList
from registry.errors import RefusedError
from registry.serving.planning.disaggregation import PoolSearch
from registry.serving.planning.goal import Goal
from registry.serving.planning.launch import Launcher
from registry.serving.planning.rows import Exclusion, Plan, Plans, bound_row, plan_row
from registry.serving.planning.search import NoPlanError, PartSearch
from registry.serving.planning.settings import settings_of
from registry.serving.planning.sizing import Sizer
from registry.serving.planning.wariness import SlowRuns
from registry.serving.predict import Forecast, Forecaster
from registry.serving.run import Run
from registry.serving.trial import FULL


def _no_plans() -> Plans:
    return Plans(plans=[], excluded=[])


@dataclass
class Planner:
    forecaster: Forecaster
    goal: Goal
    disaggregate: str
    prices: PriceList | None
    launcher: Launcher
    is_thorough: bool
    """Whether each part's runners-up are found too."""
    sheet: Worksheet
    bounds: Plans = field(default_factory=_no_plans)
    excluded: list[Exclusion] = field(default_factory=list)
    _found: list[tuple[tuple[float, ...], Plan, Forecast]] = field(default_factory=list)

    def add(self, run: Run) -> None:
        """Searches the run's part."""
        sizer = Sizer.of(self.forecaster, self.goal)
        search = PartSearch(self.forecaster, sizer, run, 2 if self.is_thorough else 1)
        try:
            self.bounds["plans"].append(bound_row(search.bound()))
            self.bounds["plans"].sort(key=lambda row: row["chips"])
        except RefusedError as refusal:
            self.bounds["excluded"].append(_exclusion(run, refusal))
        try:
            for sized in self._runs(search):
                self._keep(sizer, sized)
        except RefusedError as refusal:
            self.excluded.append(_exclusion(run, refusal))
            self.sheet.missing_terms += search.sheet.missing_terms
            self.sheet.unused_coefficients += search.sheet.unused_coefficients

    def ranked(self) -> list[tuple[Plan, Forecast]]:
        """By what the buyer pays. A plan whose error nobody knows never comes before another."""
        return [(row, forecast) for _, row, forecast in sorted(self._found, key=lambda it: it[0])]

    def _runs(self, search: PartSearch) -> Iterator[Run]:
        if self.prices and self.prices.price(search.run.hardware) is None and search.is_predicted():
            raise NoPlanError("unpriced", f"{self.prices.file} has no price for it")
        pools = PoolSearch(search, 5 if self.is_thorough else 3)
        colocated = [] if self.disaggregate == "always" else search.colocated()
        split = [] if self.disaggregate == "never" else pools.plans(colocated)
        if not (colocated or split):
            raise (pools if self.disaggregate == "always" else search).why_none()
        for runs in (colocated, split):
            runs.sort(key=lambda run: (run.chips, search.sizer.strain(run)))
            yield from runs if self.is_thorough else runs[:1]

    def _keep(self, sizer: Sizer, run: Run) -> None:
        own, forecast = Worksheet(), sizer.forecast(run, FULL)
        self.forecaster.forecast(run, own)
        SlowRuns.of(self.forecaster, forecast).write(forecast, own)
        self.sheet.absorb(own)
        accepted = forecast.trial.accepted(forecast.fitted.terms)
        settings = settings_of(run, forecast.trial.machine, own.resolved["kv_dtype"], accepted)
        launch = self.launcher.launch(forecast, settings)
        row = plan_row(sizer, run, settings, launch, self._price(run.hardware))
        cost = row["cost_per_hour"] or 0
        rank = (
            not row["expected_error"],
            cost,
            run.chips,
            bool(run.prefill_replicas),
            sizer.strain(run),
        )
        self._found.append((rank, row, forecast))

    def _price(self, part: str) -> float | None:
        if not (prices := self.prices) or (price := prices.price(part)) is None:
            return None
        unit, cite = f"{prices.currency} per chip-hour", f"{prices.source}, {prices.date}"
        name = f"price of {part}"
        return self.sheet.use(
            Input(name, price, unit, "price list", prices.file, cite, prices.revision)
        )


def _exclusion(run: Run, refusal: RefusedError) -> Exclusion:
    verdict = refusal.verdict if isinstance(refusal, NoPlanError) else "unknown"
    return Exclusion(part=run.hardware, reason=refusal.message, verdict=verdict)
