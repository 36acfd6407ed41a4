"""The views of the registry's own records."""

import sqlalchemy as sa

from registry.store import tables
from registry.store.selects import At, Query, columns, current
from registry.store.tables import alive


def notes(at: At) -> Query:
    return sa.select(*columns(tables.notes, "kind name key text")).where(alive(tables.notes, at))


def files(at: At) -> Query:
    return current(tables.files, at, columns(tables.files, "path sha256"))


def revisions(at: At) -> Query:
    log = tables.revisions
    names = "revision changed_at authored_at recorded_at author message git_commit git_dirty digest"
    return sa.select(*columns(log, names)).where(log.c.revision <= at)


def tags(at: At) -> Query:
    tag = tables.tags
    return sa.select(*columns(tag, "name revision recorded_at author")).where(tag.c.revision <= at)


def rejections(at: At) -> Query:
    rejection = tables.rejections
    shown = columns(rejection, "revision git_commit path problems")
    return sa.select(*shown).where(rejection.c.revision <= at)
