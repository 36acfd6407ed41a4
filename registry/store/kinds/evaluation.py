"""Evaluation runs."""

import sqlalchemy as sa

from registry.documents.kinds import EVALUATION
from registry.documents.kinds.runs.evaluation import EvaluationPoint
from registry.store.codec import Codec
from registry.store.selects import At, Query, current, named
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, content_columns, required, versions

_POINT = Codec(EvaluationPoint)
POINTS = versions(
    "evaluation_point_versions",
    *required(TEXT, "evaluation", "scenario"),
    *(sa.Column(c.name, c.type, nullable=c.nullable) for c in _POINT.columns),
)

STORED = StoredKind(
    EVALUATION,
    view="evaluations",
    shown=named("name scenario harness harness_version engine_version date"),
    lookups={POINTS: lambda run: [(run.name, run.scenario, *_POINT.encode(p)) for p in run.points]},
)


@STORED.add_view
def evaluation_points(at: At) -> Query:
    return current(POINTS, at, content_columns(POINTS))
