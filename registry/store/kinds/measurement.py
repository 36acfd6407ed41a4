"""Measurements."""

from registry.documents.kinds import MEASUREMENT
from registry.store.codec import ELSEWHERE
from registry.store.selects import named
from registry.store.stored_table import StoredTable

STORED = StoredTable(
    MEASUREMENT,
    view="measurements",
    history="measurement_history",
    shown=named("name type row_count sha256 tool source licence description raw"),
    brief="name type row_count tool source revision",
    fields={"kind": ELSEWHERE},
)
MEASUREMENTS = STORED.table
