"""Saved plans."""

from registry.documents.kinds.plan import OPTIONS, PLAN
from registry.store.codec import Field, StoredColumn
from registry.store.selects import named
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT

_LIKE = "like_part"  # LIKE is a word of SQL.
_RELEASED = OPTIONS[: OPTIONS.index("prefer") + 1]  # Newer keys follow `revision` in the view.

STORED = StoredKind(
    PLAN,
    view="plans",
    shown=named(" ".join(["name description", *(_LIKE if o == "like" else o for o in _RELEASED)])),
    later=" ".join(OPTIONS[len(_RELEASED) :]),
    brief="name model rate concurrency tpot_ms ttft_ms percentile revision",
    fields={"like": Field([StoredColumn(_LIKE, TEXT)])},
)
