"""Making the starter's serving sets, and its quoted runs, from the public data."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks import serving_memory
from benchmarks.serving_data import PUBLIC, QUOTED, STARTER
from benchmarks.serving_memory import StartUp
from benchmarks.serving_sets import write_set
from registry import Coefficient, Registry, Scope, Source
from registry.calibration.fitting import rounded
from registry.calibration.serving_samples import Timed, error_shares
from registry.domain.serving_terms import ERROR_TERMS, MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.terms import term_of

# Sets apply in order of name, and these must lose to almost any name that a user picks.
FITTED, TRANSFERRED, MEMORY = "baseline-serving", "baseline-serving-transferred", "baseline-engines"
SIBLINGS = {"gb300": "b300", "mi325x": "mi300x"}


def fit_reserves(db: Registry, catalog: Path, start_ups: Sequence[StartUp]) -> None:
    """These come first, since they decide how many of a run's sequences fit."""
    write_set(catalog, MEMORY, _reserves(start_ups))
    db.ingest(catalog)


def fit_timing(db: Registry, catalog: Path, by_part: Timed) -> None:
    (catalog / f"coefficients/{FITTED}.yaml").unlink(missing_ok=True)
    calibration = db.calibrate(*PUBLIC, into=catalog, set=FITTED, hold_out="model")
    fitted = [each.new for each in calibration.coefficients]
    write_set(catalog, FITTED, fitted)
    transfers = (_transfers(fitted, by_part, *pair) for pair in SIBLINGS.items())
    write_set(catalog, TRANSFERRED, (entry for entries in transfers for entry in entries))
    db.ingest(catalog)


def copy_to_starter(catalog: Path) -> None:
    for name in (FITTED, TRANSFERRED, MEMORY):
        shutil.copy(catalog / f"coefficients/{name}.yaml", STARTER / "coefficients")
    quoted = f"measurements/{QUOTED}"
    shutil.copytree(catalog / quoted, STARTER / quoted, dirs_exist_ok=True)


def _transfers(
    fitted: Iterable[Coefficient], by_part: Timed, part: str, sibling: str
) -> Iterator[Coefficient]:
    """A part that nobody measured must not seem better known than its sibling."""
    for entry in (entry for entry in fitted if sibling in entry.scope.hardware):
        value, rule = entry.value, f"Unchanged, since {part} runs the kernels of {sibling}."
        if (term := term_of(entry.name)) and term in ERROR_TERMS:
            value = max(value, rounded(error_shares(_within(entry.scope, by_part))[term], 3))
            rule = "The larger of the errors with each model held out, and with each part."
        yield replace(
            entry,
            value=value,
            method="transferred",
            fitted=False,
            scope=replace(entry.scope, hardware=(part,)),
            transferred_from=str(replace(entry.scope, engine=())),
            transfer_rule=rule,
            rationale=f"No serving run on {part} was fitted.",
            sources=tuple(source for source in entry.sources if source.role == "primary"),
            validated=None,
        )


def _within(scope: Scope, timed: Timed) -> Timed:
    return [pair for pair in timed if pair[0].placement.query.matches(scope)]


def _reserves(start_ups: Sequence[StartUp]) -> Iterator[Coefficient]:
    alone, parallel = (serving_memory.reserve(start_ups, each) for each in (False, True))
    for term, value in ((MEMORY_RESERVE, alone), (PARALLEL_RESERVE, parallel - alone)):
        entry = Coefficient(
            name=term.name,
            set=MEMORY,
            id="",
            value=rounded(value, 3),
            units=term.units,
            method="calibrated",
            fitted=True,
            scope=Scope(engine=("vllm",)),
            sources=(Source(kind="measured_case", cite=serving_memory.SOURCE, role="primary"),),
            rationale=f"It {term.effect}. The median that gives the KV tokens which vLLM 0.19 "
            f"reported in {len(start_ups)} starts on H100s.",
            validated="On those starts, with each model held out in turn. On no other part.",
        )
        yield entry
        yield replace(
            entry,
            method="transferred",
            fitted=False,
            scope=Scope(engine=("sglang", "trtllm")),
            transferred_from=str(entry.scope),
            transfer_rule="Unchanged: every engine keeps activations and buffers beside the cache.",
            rationale="Theirs were not measured, and no reserve would overstate the cache.",
            validated=None,
        )
