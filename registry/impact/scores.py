"""How a change moves the backtest's score, as a row of `diff --impact`."""

from collections.abc import Iterator
from dataclasses import fields

from registry.calc.answer import Values
from registry.calc.inputs.catalog import Catalog
from registry.calc.touched import Touched
from registry.documents import Chip, Coefficient, Model, Package
from registry.documents.kinds.measurement import Measurement
from registry.documents.problems import a_few
from registry.domain.serving_terms import SERVING
from registry.domain.terms import term_of
from registry.history.changes import Change, ChangeType
from registry.serving.accuracy import Errors
from registry.serving.backtest import backtest, serving_measurements

BACKTEST = "backtest"


def score_moves(kind: str, touched: Touched) -> list[Change]:
    """One row, if the score differs between the sides."""
    because = tuple(_causes(touched))
    if not because:
        return []
    before, after = map(_score, touched.sides)
    if before == after:
        return []
    change: ChangeType = "added" if before is None else "removed" if after is None else "changed"
    return [Change(kind, BACKTEST, None, None, change, before, after, because)]


def _causes(touched: Touched) -> Iterator[str]:
    """All that changed and that a score can depend on."""
    held = {each.name for side in touched.sides for each in serving_measurements(side)}
    changed = {
        "the rows of": touched.changed(Measurement) & held,
        "the coefficients": set(filter(_is_read, touched.changed(Coefficient))),
        "the figures of": touched.changed(Chip) | touched.changed(Package),
        "the config of": touched.changed(Model),
    }
    return (
        f"{what} {a_few(sorted(names), 3)}" for what, names in changed.items() if held and names
    )


def _is_read(name: str) -> bool:
    term = term_of(name)
    return term is not None and set(SERVING) <= set(term.readers)


def _score(catalog: Catalog) -> Values | None:
    if not serving_measurements(catalog):
        return None
    score = backtest(catalog)
    figures: Values = {
        "rows": score.rows,
        "predicted": score.predicted,
        "in_sample": score.in_sample,
    }
    for time, errors in (("tpot", score.tpot), ("ttft", score.ttft)):
        for item in fields(Errors) if errors else ():
            figures[f"{time}_{item.name}"] = getattr(errors, item.name)
    return figures
