"""Lasting names for revisions."""

from dataclasses import dataclass

import sqlalchemy as sa

from registry.documents.keys.scalars import name_fault
from registry.errors import RefusedError
from registry.history.revisions import is_reserved
from registry.store import tables
from registry.store.ingest.writer import append
from registry.store.snapshot import Snapshot
from registry.timestamps import now


@dataclass(frozen=True)
class Tag:
    name: str
    revision: int
    recorded_at: str
    author: str


def list_tags(snapshot: Snapshot) -> list[Tag]:
    tag = tables.tags
    query = sa.select(tag).where(tag.c.revision <= snapshot.revision).order_by(tag.c.row_id)
    return [Tag(r.name, r.revision, r.recorded_at, r.author) for r in snapshot.rows(query)]


def add_tag(head: Snapshot, name: str, revision: int, author: str) -> Tag:
    if fault := name_fault(name):
        raise RefusedError(f"the tag's name {fault}")
    if is_reserved(name) or name != name.strip() or not name.isprintable():
        raise RefusedError(
            f"{name!r} cannot be a tag: it must be printable, and not look like a revision "
            "number, HEAD, a date or a git commit"
        )
    if not revision:
        raise RefusedError("there is no revision to tag yet")
    existing = next((tag for tag in list_tags(head) if tag.name == name), None)
    if existing and existing.revision != revision:
        raise RefusedError(
            f"the tag {name!r} already names revision {existing.revision}, for good; "
            "choose another name"
        )
    tag = existing or Tag(name, revision, now(), author)
    if not existing:
        append(head, tables.tags, **vars(tag))
    return tag
