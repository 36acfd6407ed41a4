"""From `NAME` or `KIND/NAME` to the kinds that have such an entity."""

from collections.abc import Iterable

import sqlalchemy as sa

from registry.documents import Entity
from registry.documents.kind import Kind
from registry.documents.kinds import BY_NAME, KINDS
from registry.errors import RefusedError, UnknownNameError
from registry.phrases import Phrase
from registry.store.kinds import stored
from registry.store.snapshot import Snapshot


def locate(snapshot: Snapshot, text: str, also_removed: bool = False) -> tuple[list[Kind], str]:
    """The kinds that have an entity of this name, such as chip and package, and the bare name."""
    prefix, _, rest = text.partition("/")
    kinds, name = ([BY_NAME[prefix]], rest) if prefix in BY_NAME and rest else (list(KINDS), text)
    removals = {kind.name: _removal(snapshot, kind, name) for kind in kinds}
    ever = [kind for kind in kinds if removals[kind.name] is not None]
    found = (
        ever if also_removed else [k for k in ever if (removals[k.name] or 0) > snapshot.revision]
    )
    if found:
        return found, name
    if ever:
        raise RefusedError(
            f"{ever[0].name} {name!r} was removed in revision {removals[ever[0].name]}",
            Phrase("`registry history` shows its past, and {at} an earlier revision shows it"),
        )
    known = (known for kind in kinds for known in snapshot.names(kind.entity))
    raise UnknownNameError(kinds[0].name if len(kinds) == 1 else "entity", name, known)


def _removal(snapshot: Snapshot, kind: Kind, name: str) -> int | None:
    """The revision at which the name ends, which may be yet to come; None if it never began."""
    table = stored(kind).table
    end = sa.func.max(sa.func.coalesce(table.c.valid_to, snapshot.revision + 1))
    query = sa.select(end).where(table.c.name == name, table.c.valid_from <= snapshot.revision)
    removal: int | None = snapshot.connection.scalar(query)
    return removal


def require_set(set_name: str | None, name: str, entities: Iterable[Entity]) -> None:
    """Refuse a set that has none of these entries."""
    sets = sorted({entity.place.set for entity in entities if entity.place})
    if set_name is not None and set_name not in sets:
        raise UnknownNameError(f"entry of {name!r} in a set", set_name, sets)
