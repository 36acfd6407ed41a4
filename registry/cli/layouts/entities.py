"""What `show` prints. Datasheet figures and coefficients never share a table."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import islice
from typing import Any

from registry.api.descriptions import Description
from registry.cli.layouts.lists import NOT_DISCLOSED
from registry.cli.layouts.models import print_size
from registry.cli.render import Output, print_heading, print_line, print_rows
from registry.cli.text import cell, one_line, to_json
from registry.documents import Chip, Coefficient, Entity, Evaluation, Model, Package, Scenario
from registry.documents.kinds import BY_ENTITY, COEFFICIENT, EVALUATION
from registry.documents.kinds.measurement import Measurement
from registry.history.changes import flatten
from registry.history.wording import value_text

_MOST_MODEL_KEYS = 200


def print_entities(descriptions: Sequence[Description], output: Output) -> None:
    if output is Output.json:
        print(to_json([_object(description) for description in descriptions], indent=2))
    elif output is Output.csv:
        columns = ["kind", "name", "set", "scope", "key", "value", "unit", "provenance"]
        rows = [row for description in descriptions for row in _rows(description)]
        rows += map(_entry_row, _coefficients_of(descriptions))
        print_rows(columns, rows, output)
    else:
        for index, description in enumerate(descriptions):
            _print_entity(description, output, first=index == 0)
        if in_scope := _coefficients_of([d for d in descriptions if d.figures]):
            _print_coefficients(in_scope, output)


def _coefficients_of(descriptions: Sequence[Description]) -> list[Coefficient]:
    """The descriptions' coefficients, each once: a chip and its package have the same ones."""
    return [*{entry.id: entry for d in descriptions for entry in d.coefficients}.values()]


def _entry_object(entry: Coefficient) -> dict[str, Any]:
    return {
        "name": entry.name,
        "set": entry.set,
        **COEFFICIENT.describe(entry),
        "revision": entry.revision,
    }


def _object(description: Description) -> dict[str, Any]:
    entity = description.entity
    kind = BY_ENTITY[type(entity)]
    place = {"set": entity.place.set} if entity.place else {}
    content = {"kind": kind.name, "name": entity.name, **place, **kind.describe(entity)}
    content |= {"notes": entity.notes, "file": entity.file, "revision": entity.revision}
    if description.figures:
        content["figures"] = [*map(vars, description.figures)]
        content["coefficients"] = [*map(_entry_object, description.coefficients)]
    if isinstance(entity, Coefficient):
        content["evidence"] = [*map(vars, description.evidence[entity.id])]
    if isinstance(entity, Measurement):
        content["first_rows"] = description.first_rows
        content["coefficients"] = [
            _entry_object(entry) | {"evidence": [*map(vars, description.evidence[entry.id])]}
            for entry in description.coefficients
        ]
    if isinstance(entity, Scenario):
        runs = description.evaluations
        content["evaluations"] = [{"name": run.name, **EVALUATION.describe(run)} for run in runs]
    if description.size:
        content["size"] = vars(description.size)
    return content


def _keys(entity: Entity) -> Iterator[tuple[str, str]]:
    kind = BY_ENTITY[type(entity)]
    # The heading has the name, and a run's points get a table.
    apart = ("name", "points") if kind.named_by_key else ()
    content = flatten({k: value for k, value in kind.describe(entity).items() if k not in apart})
    # A model's declaration can name each of a hundred thousand tensors.
    most = _MOST_MODEL_KEYS if isinstance(entity, Model) else len(content)
    yield from ((key, value_text(key, value)) for key, value in islice(content.items(), most))
    if len(content) > most:
        yield "…", f"{len(content) - most:,} more keys, which --format json has"


def _rows(description: Description) -> Iterator[list[Any]]:
    entity = description.entity
    place = [entity.place.set, str(entity.place.scope)] if entity.place else [None, None]
    which = [BY_ENTITY[type(entity)].name, entity.name, *place]
    yield from ([*which, f.key, f.value, f.unit, f.provenance] for f in description.figures)
    others = {} if description.figures else flatten(BY_ENTITY[type(entity)].describe(entity))
    yield from (
        [*which, key, value, None, None] for key, value in {**others, **entity.notes}.items()
    )
    yield from ([*which, "evaluation", run.name, None, None] for run in description.evaluations)


def _entry_row(e: Coefficient) -> list[Any]:
    return [COEFFICIENT.name, e.name, e.set, str(e.scope), "value", e.value, e.units, e.method]


def _print_entity(description: Description, output: Output, first: bool) -> None:
    entity = description.entity
    title = f": {entity.title}" if isinstance(entity, Package) else ""
    if isinstance(entity, Package) and entity.preliminary:
        title += ", preliminary"
    if isinstance(entity, Chip | Package) and entity.vendor:
        title += f", by {entity.vendor}"
    where = f"({entity.file}, revision {entity.revision})"
    print_heading(f"{BY_ENTITY[type(entity)].name} {entity.name}{title} {where}", output, first)
    if description.figures:
        _print_figures(description, output)
    else:
        _print_prose(list(_keys(entity)), output)
    notes = [(f.key, f.note) for f in description.figures if f.note] + list(entity.notes.items())
    if notes:
        print_heading("Notes", output)
        _print_prose(notes, output)
    if isinstance(entity, Coefficient) and (cited := description.evidence[entity.id]):
        print_heading("Rests on", output)
        _print_prose([(f"measurement/{each.measurement}", each.standing) for each in cited], output)
    if isinstance(entity, Measurement):
        _print_records("First rows", description.first_rows, output)
        _print_resting_on(description, output)
    if isinstance(entity, Evaluation):
        _print_records("Points", entity.points, output)
    if isinstance(entity, Scenario):
        _print_evaluations(description.evaluations, output)
    if description.size:
        print_heading("Size", output)
        print_size(description.size, output)


def _print_evaluations(runs: Sequence[Evaluation], output: Output) -> None:
    if not runs:
        print_heading("No evaluation run names it.", output)
        return
    print_heading("Evaluation runs", output)
    figures = ["concurrency", "ttft_ms", "itl_ms", "output_tokens_per_sec"]
    rows = (
        [run.name, run.date, run.engine_version, *(getattr(point, key) for key in figures)]
        for run in runs
        for point in run.points
    )
    print_rows(["run", "date", "engine_version", *figures], rows, output)
    print_line("itl_ms is not TPOT, so backtest leaves these runs out.", output)


def _print_records(heading: str, rows: Sequence[Any], output: Output) -> None:
    """Print a table of dataclasses, without the columns that are empty."""
    cells = [asdict(row) for row in rows]
    columns = [name for name in next(iter(cells), ()) if any(row[name] for row in cells)]
    print_heading(heading, output)
    print_rows(columns, ([row[name] for name in columns] for row in cells), output)


def _print_resting_on(description: Description, output: Output) -> None:
    if not description.coefficients:
        print_heading("No coefficient cites it.", output)
        return
    print_heading("Coefficients that rest on it", output)
    rows = (
        [e.name, e.value, e.units, e.set, str(e.scope), description.evidence[e.id][0].standing]
        for e in description.coefficients
    )
    print_rows(["coefficient", "value", "units", "set", "scope", "its data is"], rows, output)


def _print_figures(description: Description, output: Output) -> None:
    is_cited = any(figure.cite for figure in description.figures)
    columns = ["datasheet figure", "value", "unit", "provenance", *(["source"] if is_cited else [])]
    rows = (
        [f.key, NOT_DISCLOSED if f.value is None else cell(f.value), f.unit, f.provenance, f.cite]
        for f in description.figures
    )
    print_rows(columns, (row[: len(columns)] for row in rows), output)


def _print_coefficients(entries: Sequence[Coefficient], output: Output) -> None:
    print_heading("Coefficients in scope (not datasheet figures)", output)
    rows = ([e.name, e.value, e.units, e.method, e.set, str(e.scope)] for e in entries)
    print_rows(["coefficient", "value", "units", "method", "set", "scope"], rows, output)


def _print_prose(items: Sequence[tuple[str, str]], output: Output) -> None:
    """Keys and their text, which a terminal gets wrapped and never cut."""
    if output is Output.markdown:
        print_rows(["key", "text"], items, output)
        return
    indent = min(max(len(key) for key, _ in items), 48) + 2
    for key, text in items:
        line = f"{one_line(key):{indent - 2}}  {one_line(text)}"
        if sys.stdout.isatty():
            width = max(shutil.get_terminal_size().columns, indent + 40)
            whole_words: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
            line = textwrap.fill(line, width, subsequent_indent=" " * indent, **whole_words)
        print(line)
