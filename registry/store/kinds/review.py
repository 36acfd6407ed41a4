"""Reviews."""

from registry.documents.kinds import REVIEW
from registry.store.selects import named
from registry.store.stored_kind import StoredKind

STORED = StoredKind(
    REVIEW,
    view="reviews",
    shown=named("name rule subject reason author until seen"),
    brief="rule subject author until reason",
)
