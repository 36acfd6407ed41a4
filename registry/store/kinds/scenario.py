"""Scenarios."""

import sqlalchemy as sa

from registry.documents.kinds import SCENARIO
from registry.documents.kinds.runs.scenario import Cluster, EngineRelease
from registry.documents.kinds.runs.traffic import Traffic
from registry.store.codec import spread
from registry.store.selects import Columns, columns, text
from registry.store.stored_kind import StoredKind


def _shown(scenario: sa.FromClause) -> Columns:
    c = scenario.c
    forms = (
        (c[f"workload_{form}"].is_not(None), text(form)) for form in ("shape", "trace", "replay")
    )
    return [
        *columns(scenario, "name model hardware fabric nodes gpus_per_node gpus_per_rack"),
        # `engine_version` alone is the form from when vLLM was the only engine.
        sa.func.coalesce(c.engine_kind, text("vllm")).label("engine"),
        sa.func.coalesce(c.engine_release, c.engine_version).label("engine_version"),
        sa.case(*forms).label("workload_form"),
        c.workload_shape.label("workload"),
        c.coefficients,
    ]


STORED = StoredKind(
    SCENARIO,
    view="scenarios",
    history="scenario_history",
    shown=_shown,
    brief="name model hardware fabric nodes engine workload revision",
    fields={
        "cluster": spread(Cluster, required=True),
        "engine": spread(EngineRelease, kind="engine_kind", version="engine_release"),
        "workload": spread(Traffic, "workload_"),
    },
)
