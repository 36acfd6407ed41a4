"""Workloads."""

import sqlalchemy as sa

from registry.documents.kinds import WORKLOAD
from registry.documents.kinds.workload import Lengths
from registry.store.codec import spread
from registry.store.selects import Columns, columns
from registry.store.stored_kind import StoredKind


def _shown(workload: sa.FromClause) -> Columns:
    form = sa.case((workload.c.replay.is_(None), "shape"), else_="replay").label("form")
    return [workload.c.name, form, *columns(workload, "prefix_tokens prompt_tokens output_tokens")]


STORED = StoredKind(
    WORKLOAD,
    view="workloads",
    shown=_shown,
    fields={"prompt": spread(Lengths, "prompt_"), "output": spread(Lengths, "output_")},
)
