"""Scoring `serve` against the serving measurements."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any

from registry.calc.accuracy import Errors, errors_of
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.predictors import Predictor
from registry.calc.inputs.serving_runs import RunReader, require_room, traffic_of
from registry.documents import Coefficient
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import ServingRow
from registry.documents.problems import a_few
from registry.domain.evidence import cited_measurement
from registry.domain.recipe import HeldRow, Recipe
from registry.errors import RefusedError, UsageError, did_you_mean
from registry.phrases import Phrase


@dataclass(frozen=True, kw_only=True)
class BacktestPoint(ServingRow):
    """A measured run, with its prediction or the reason that it has none."""

    measurement: str
    predicted_tpot_ms: float | None = None
    predicted_ttft_ms: float | None = None
    in_sample: bool = False
    """Whether a coefficient of its prediction was fitted on this run."""
    skipped: str | None = None


@dataclass(frozen=True, kw_only=True)
class Score:
    rows: int
    predicted: int
    in_sample: int
    tpot: Errors | None
    """Over the predicted rows that measured it; None if there is none."""
    ttft: Errors | None


@dataclass(frozen=True, kw_only=True)
class GroupScore(Score):
    column: str
    value: Any


@dataclass(frozen=True)
class SkippedRows:
    reason: str
    rows: int


@dataclass(frozen=True, kw_only=True)
class Backtest(Score):
    revision: int | None
    measurements: list[str]
    fitted_on: list[str]
    """The measurements that the coefficients in use cite, held here or not."""
    skipped: list[SkippedRows]
    groups: list[GroupScore]
    points: list[BacktestPoint]
    """Empty unless the rows were asked for."""
    notes: list[str]


class InSampleNote(Phrase):
    """That rows of the fit flatter the score. It is untrue of a score that leaves them out."""


GROUP_COLUMNS = [item.name for item in fields(BacktestPoint) if "predicted" not in item.name]


def backtest(
    catalog: Catalog,
    names: Sequence[str] = (),
    *,
    by: str | None = None,
    rows: bool = False,
    sets: Sequence[str] = (),
    prefer: str | None = None,
) -> Backtest:
    if by is not None and by not in GROUP_COLUMNS:
        hint = did_you_mean(by, GROUP_COLUMNS) or f"; the columns are {', '.join(GROUP_COLUMNS)}"
        text = "{by} names {column!r}, which is no column{hint}"
        raise UsageError(Phrase(text, column=by, hint=hint))
    measurements, scorer = _chosen(catalog, names), _Scorer(RunReader(catalog, sets, prefer))
    points = [
        scorer.point(measurement, row)
        for measurement in measurements
        for row in catalog.snapshot.table_rows(measurement)
    ]
    skipped = Counter(point.skipped for point in points if point.skipped)
    held = {measurement.sha256 for measurement in serving_measurements(catalog)}
    score = score_of(points)
    return Backtest(
        **vars(score),
        revision=catalog.revision,
        measurements=[measurement.name for measurement in measurements],
        fitted_on=sorted({name for name, _ in scorer.cited}),
        skipped=[SkippedRows(*item) for item in skipped.most_common()],
        groups=groups_of(points, by) if by else [],
        points=points if rows else [],
        notes=list(_notes(score, sorted(n for n, sha256 in scorer.cited if sha256 not in held))),
    )


def serving_measurements(catalog: Catalog) -> list[Measurement]:
    return [each for each in catalog.snapshot.all(Measurement) if each.type == "serving"]


def score_of(points: Sequence[BacktestPoint]) -> Score:
    return Score(
        rows=len(points),
        predicted=sum(point.skipped is None for point in points),
        in_sample=sum(point.in_sample for point in points),
        tpot=errors_of((point.predicted_tpot_ms, point.tpot_ms) for point in points),
        ttft=errors_of((point.predicted_ttft_ms, point.ttft_ms) for point in points),
    )


def groups_of(points: Sequence[BacktestPoint], column: str) -> list[GroupScore]:
    groups = defaultdict(list)
    for point in points:
        groups[getattr(point, column)].append(point)
    values = sorted(groups, key=lambda value: (value is None, value))
    return [GroupScore(**vars(score_of(groups[v])), column=column, value=v) for v in values]


def _chosen(catalog: Catalog, names: Sequence[str]) -> list[Measurement]:
    named = list({m.name: m for m in (catalog.get(Measurement, name) for name in names)}.values())
    for measurement in named:
        if measurement.type != "serving":
            cause = f"{measurement.name} is a {measurement.type} measurement"
            raise RefusedError(cause, "only serving runs are scored")
    if measurements := named or serving_measurements(catalog):
        return measurements
    raise RefusedError("there is no serving measurement to score", "import and ingest one")


class _Scorer:
    def __init__(self, reader: RunReader) -> None:
        self._reader = reader
        self._fits: dict[int, set[tuple[str, str, Recipe]]] = {}

    @property
    def cited(self) -> set[tuple[str, str]]:
        """The names and hashes of what the coefficients in use were fitted on."""
        return {(name, sha256) for fits in self._fits.values() for name, sha256, _ in fits}

    def point(self, measurement: Measurement, row: ServingRow) -> BacktestPoint:
        try:
            traffic, predictor = traffic_of(row), self._reader.predictor(row)
            require_room(predictor.placement, traffic, predictor.usable_bytes)
            answer = predictor.answer(traffic)
        except RefusedError as refusal:
            reason = str(refusal.cause)
            return BacktestPoint(**vars(row), measurement=measurement.name, skipped=reason)
        return BacktestPoint(
            **vars(row),
            measurement=measurement.name,
            predicted_tpot_ms=answer["tpot_ms"],
            predicted_ttft_ms=answer["ttft_ms"],
            in_sample=any(
                # A measurement that was edited or renamed since still has the runs of the fit.
                (name == measurement.name or sha256 == measurement.sha256)
                and recipe.select([HeldRow(name, row)])
                for name, sha256, recipe in self._fits_of(predictor)
            ),
        )

    def _fits_of(self, predictor: Predictor) -> set[tuple[str, str, Recipe]]:
        if id(predictor) not in self._fits:  # The reader keeps each predictor alive.
            evidence = {e.sources: e for e in predictor.entries()}.values()
            self._fits[id(predictor)] = {fit for entry in evidence for fit in _fitted_on(entry)}
        return self._fits[id(predictor)]


def _fitted_on(entry: Coefficient) -> Iterator[tuple[str, str, Recipe]]:
    recipe = Recipe.of_entry(entry) or Recipe()
    for source in entry.sources:
        if cited := cited_measurement(source.cite):
            yield *cited, recipe


def _notes(score: Score, not_held: list[str]) -> Iterator[str]:
    if score.in_sample:
        yield InSampleNote(
            "The coefficients were fitted on {n:,} of these rows, which flatters the score; "
            "{by} in_sample parts them from the rest.",
            n=score.in_sample,
        )
    if not_held:
        yield (
            f"The coefficients were fitted on {a_few(not_held)}. That data is absent from this "
            "registry or has changed, so its runs are recognised only under those names."
        )
