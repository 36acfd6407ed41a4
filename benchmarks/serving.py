"""`python -m benchmarks.serving DATA [--write]`: the accuracy tables of docs/serving.md.

DATA holds `serving/` and `vllm-memory/`. With --write, the starter's serving sets and its quoted
runs are first made again from them.
"""

import argparse
import random
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks import serving_memory
from benchmarks.serving_data import CREDITS, QUOTED, STARTER, all_samples, scratch_registry
from benchmarks.serving_memory import StartUp
from registry import Coefficient, Registry, Scope, Source
from registry.calc.accuracy import Errors, errors_of
from registry.calibration.fitting import rounded
from registry.calibration.serving_rescale import by_scope, scales
from registry.calibration.serving_samples import Timed, error_figures, held_out, platform_of
from registry.documents.kinds.coefficient import coefficient_id
from registry.documents.set_file import SetFile
from registry.domain.serving_terms import ERROR_TERMS, MEMORY_RESERVE, PARALLEL_RESERVE
from registry.domain.terms import term_of

# Sets apply in order of name, and these must lose to almost any name that a user picks.
FITTED, TRANSFERRED, MEMORY = "baseline-serving", "baseline-serving-transferred", "baseline-engines"
SIBLINGS = {"gb300": "b300", "mi325x": "mi300x"}
OWN_POINTS, DRAWS = 3, 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    with scratch_registry(arguments.data) as (db, catalog):
        start_ups = list(serving_memory.read_start_ups(db, arguments.data / "vllm-memory"))
        if arguments.write:
            _write_set(catalog, MEMORY, _reserves(start_ups))
            db.ingest(catalog)
        samples, skipped = all_samples(db)
        by_model, by_part = held_out(samples, "model"), held_out(samples, "hardware")
        if arguments.write:
            _write_starter(db, catalog, by_part)
    print(f"{len(samples):,} of {len(samples) + skipped:,} runs are predicted.\n")
    _print_table("Held out", [("Each model", by_model), ("Each part", by_part)])
    for column, timed in (("model", by_model), ("hardware", by_part), ("engine", by_model)):
        values = sorted({sample.value(column) for sample, _ in timed})
        groups = [(v, [pair for pair in timed if pair[0].value(column) == v]) for v in values]
        _print_table(column, groups)
    print(f"TPOT after {OWN_POINTS} own runs, model held out: {_after_rescaling(by_model)}")
    print(f"TPOT after {OWN_POINTS} own runs, part held out: {_after_rescaling(by_part)}")
    print(f"KV tokens, each model held out: {serving_memory.held_out_errors(start_ups)}")


def _print_table(heading: str, groups: Iterable[tuple[str, Timed]]) -> None:
    print(f"| {heading} | Runs | TPOT median | p90 | mean | TTFT median | p90 | mean |")
    for name, timed in groups:
        rows, *percents = error_figures(timed).values()
        print(f"| {name} | {rows:,} | {' | '.join(f'{each:.1f}%' for each in percents)} |")
    print()


def _after_rescaling(timed: Timed) -> Errors | None:
    """On a model's other runs on a part and engine, over seeded draws of the user's own."""
    draws, pairs = random.Random(0), list[tuple[float, float | None]]()
    for scope, runs in by_scope(timed).items():
        for _ in range(DRAWS if len(runs) > OWN_POINTS else 0):
            shuffled = draws.sample(runs, len(runs))
            scale = next(scales(shuffled[:OWN_POINTS], scope)).value
            pairs += [(t.tpot_ms * scale, s.run.tpot_ms) for s, t in shuffled[OWN_POINTS:]]
    return errors_of(pairs)


def _write_starter(db: Registry, catalog: Path, by_part: Timed) -> None:
    SetFile.find(catalog, FITTED).path.unlink(missing_ok=True)
    calibration = db.calibrate(*CREDITS, into=catalog, set=FITTED, hold_out="model")
    fitted = [each.new for each in calibration.coefficients]
    transfers = (_transfers(db, fitted, by_part, *pair) for pair in SIBLINGS.items())
    _write_set(catalog, TRANSFERRED, (entry for entries in transfers for entry in entries))
    for name in (FITTED, TRANSFERRED, MEMORY):
        shutil.copy(catalog / f"coefficients/{name}.yaml", STARTER / "coefficients")
    quoted = f"measurements/{QUOTED}"
    shutil.copytree(catalog / quoted, STARTER / quoted, dirs_exist_ok=True)


def _transfers(
    db: Registry, fitted: Sequence[Coefficient], by_part: Timed, part: str, sibling: str
) -> Iterator[Coefficient]:
    """A part that nobody measured must not seem better known than its sibling."""
    with db._catalog() as catalog:
        platform = platform_of(catalog.part(sibling))
    figures = error_figures([pair for pair in by_part if pair[0].run.platform == platform])
    for entry in (entry for entry in fitted if sibling in entry.scope.hardware):
        term, value = term_of(entry.name), entry.value
        rule = f"Unchanged, since {part} runs the kernels of {sibling}."
        if term in ERROR_TERMS:
            value = max(value, rounded(figures[term.role.replace("_error", "_pct")] / 100, 3))
            rule = "The larger of the errors with each model held out, and with each part."
        yield replace(
            entry,
            value=value,
            method="transferred",
            fitted=False,
            scope=replace(entry.scope, hardware=(part,)),
            transferred_from=str(entry.scope),
            transfer_rule=rule,
            rationale=f"No serving run on {part} was fitted.",
            sources=tuple(source for source in entry.sources if source.role == "primary"),
            validated=None,
        )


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


def _write_set(catalog: Path, name: str, entries: Iterable[Coefficient]) -> None:
    file = replace(SetFile.find(catalog, name), data=None, entries=())
    own = [replace(e, set=name, id=coefficient_id(name, e.name, e.scope)) for e in entries]
    file.write(file.updated(own))


if __name__ == "__main__":
    main()
