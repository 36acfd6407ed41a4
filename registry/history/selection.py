"""Resolving coefficients against a revision."""

from collections.abc import Sequence

from registry.documents import Coefficient
from registry.domain.resolution import Preference, Query, Resolution, resolve
from registry.errors import UnknownNameError, UsageError
from registry.store.snapshot import Snapshot


def check_request(snapshot: Snapshot, name: str | None, query: Query, sets: Sequence[str]) -> None:
    """Refuse what is more likely a slip than a question with no answer."""
    for dimension, value in query.stated().items():
        if isinstance(value, int) and value < 1:
            raise UsageError(f"{dimension} must be a positive integer, not {value}")
    known_sets = snapshot.set_names() if sets else []
    for set_name in sets:
        if set_name not in known_sets:
            raise UnknownNameError("coefficient set", set_name, known_sets)
    if name is not None:
        snapshot.get(Coefficient, name)


def select(
    snapshot: Snapshot,
    name: str | None,
    query: Query,
    sets: Sequence[str],
    prefer: Preference = "last",
) -> list[Resolution]:
    # With no hardware in the query, only the entries that state none can apply.
    entries = snapshot.coefficients(None if name is None else [name], query.hardware or "", sets)
    return resolve(entries, query, sets, prefer)
