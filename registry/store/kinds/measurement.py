"""Measurements."""

import sqlalchemy as sa

from registry.documents.kinds import MEASUREMENT
from registry.domain.evidence import CITE_PREFIX, HASH_DIGITS
from registry.store.codec import ELSEWHERE
from registry.store.kinds.coefficient import coefficient_sources
from registry.store.selects import At, Query, named
from registry.store.stored_table import StoredTable
from registry.store.tables import alive

STORED = StoredTable(
    MEASUREMENT,
    view="measurements",
    history="measurement_history",
    shown=named("name type row_count sha256 tool source licence description raw"),
    brief="name type row_count tool source revision",
    fields={"kind": ELSEWHERE},
)
MEASUREMENTS = STORED.table


@STORED.add_view
def coefficient_evidence(at: At) -> Query:
    """Each source that `domain.evidence` reads as a citation."""
    source, held = coefficient_sources(at).subquery("source"), MEASUREMENTS
    cite, prefix = source.c.cite, len(CITE_PREFIX)
    at_sign = sa.func.length(cite) - HASH_DIGITS
    # Postgres may work these out for any source, and refuses a negative length.
    is_citation = (sa.func.substr(cite, 1, prefix) == CITE_PREFIX) & (at_sign > prefix + 1)
    name = sa.case((is_citation, sa.func.substr(cite, prefix + 1, at_sign - prefix - 1)))
    sha256 = sa.func.lower(sa.func.substr(cite, at_sign + 1))
    return (
        sa.select(
            source.c.coefficient_id,
            name.label("measurement"),
            sha256.label("sha256"),
            held.c.name.is_not(None).label("held"),
            (sa.func.coalesce(held.c.sha256, "") == sha256).label("current"),
        )
        .outerjoin_from(source, held, (held.c.name == name) & alive(held, at))
        .where(is_citation, sa.func.substr(cite, at_sign, 1) == "@")
    )
