"""The log of revisions, and the ways to name one."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import UTC, datetime, time
from typing import Any

import sqlalchemy as sa

from registry.documents.problems import a_few
from registry.errors import RefusedError, UsageError, did_you_mean
from registry.store import tables
from registry.store.selects import columns
from registry.store.snapshot import MOST_IN_A_LIST, Snapshot
from registry.timestamps import timestamp

_NUMBER = re.compile(r"-?[0-9]+")
_HEAD = re.compile(r"HEAD(?:~([0-9]{0,18}))?", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}([T ].+)?")
_COMMIT = re.compile(r"git:(.*)|([0-9a-f]{4,64})", re.IGNORECASE)
_SHOWN = 5

ByCommit = dict[str, set[int]]


@dataclass(frozen=True)
class Revision:
    """One entry of the log. Its times are ISO 8601 text, in UTC."""

    revision: int
    changed_at: str
    authored_at: str
    recorded_at: str
    author: str
    message: str
    git_commit: str | None
    git_dirty: bool | None
    digest: str


def _select(snapshot: Snapshot) -> sa.Select[*tuple[Any, ...]]:
    log = tables.revisions
    query = sa.select(*(log.c[field.name] for field in fields(Revision)))
    return query.where(log.c.revision <= snapshot.revision).order_by(log.c.revision.desc())


def log(snapshot: Snapshot, limit: int | None = None) -> list[Revision]:
    """The revisions, newest first."""
    if limit is not None and limit < 0:
        raise UsageError(f"the limit must not be negative, and is {limit}")
    limit = limit and min(limit, snapshot.revision)
    return [Revision(*row) for row in snapshot.rows(_select(snapshot).limit(limit))]


def revisions_by_number(snapshot: Snapshot, numbers: Collection[int]) -> dict[int, Revision]:
    query = _select(snapshot)
    if len(numbers) <= MOST_IN_A_LIST:
        query = query.where(tables.revisions.c.revision.in_(numbers))
    return {row.revision: Revision(*row) for row in snapshot.rows(query)}


def is_reserved(name: str) -> bool:
    """Whether a name would be taken for a number, HEAD, a date or a commit."""
    return any(form.fullmatch(name) for form in (_NUMBER, _HEAD, _DATE, _COMMIT))


def find_revision(snapshot: Snapshot, name: int | str) -> int:
    """The revision that a number, `HEAD~N`, date, time, commit or tag names."""
    text = str(name).strip()
    if _NUMBER.fullmatch(text):
        return _existing(snapshot, int(text) if len(text) < 20 else 0, text)
    if found := _HEAD.fullmatch(text):
        back = int(found[1] or "~" in text)
        return _existing(snapshot, snapshot.head - back, text) if back else snapshot.head
    if found := _DATE.fullmatch(text):
        return _by_time(snapshot, text, is_date=found[1] is None)
    if found := _COMMIT.fullmatch(text):
        return _by_commit(snapshot, (found[1] or found[2] or "").lower())
    return _by_tag(snapshot, text)


def find_start(snapshot: Snapshot, name: int | str) -> int:
    """As `find_revision`, but a time before the first revision is 0."""
    try:
        return find_revision(snapshot, name)
    except _TooEarlyError:
        return 0


class _TooEarlyError(RefusedError):
    pass


def _existing(snapshot: Snapshot, number: int, text: str) -> int:
    if not 1 <= number <= snapshot.head:
        held = f"revisions 1 to {snapshot.head}" if snapshot.head else "none yet"
        hint = f"; for a commit, write git:{text}" if len(text) >= 7 and text.isdigit() else ""
        raise RefusedError(f"there is no revision {text[:80]}: the registry has {held}{hint}")
    return number


def _by_time(snapshot: Snapshot, text: str, is_date: bool) -> int:
    try:
        moment = datetime.fromisoformat(text)
        if is_date:
            moment = datetime.combine(moment, time.max)
        elif "." not in text and "," not in text:
            # To the end of that second, so that a time copied from a table names its revision.
            moment = moment.replace(microsecond=time.max.microsecond)
        latest = timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError) as error:
        raise RefusedError(f"{text!r} is not an ISO date or time: {error}") from None
    log = tables.revisions
    query = sa.select(sa.func.max(log.c.revision)).where(log.c.changed_at <= latest)
    if number := snapshot.connection.scalar(query):
        return int(number)
    first = snapshot.connection.scalar(sa.select(sa.func.min(log.c.changed_at)))
    raise _TooEarlyError(
        f"there is no revision by {text}" + (f": the first is of {first}" if first else "")
    )


def _by_commit(snapshot: Snapshot, prefix: str) -> int:
    if not re.fullmatch(r"[0-9a-f]{4,64}", prefix):
        raise RefusedError("a commit is named by at least four of its hexadecimal digits")
    made, aliased = revisions_of_commits(snapshot, prefix)
    if len(commits := sorted({*made, *aliased})) > 1:
        listed = a_few([commit[:12] for commit in commits], _SHOWN)
        raise RefusedError(f"{prefix} begins several commits: {listed}")
    if not commits:
        raise RefusedError(
            f"no revision comes from commit {prefix}: it was neither ingested nor on the "
            "first-parent line of an import; `registry log` lists the commits that made one"
        )
    own, shared = made.get(commits[0], set()), aliased.get(commits[0], set())
    dirty, edited = _with_uncommitted_edits(snapshot, commits[0])
    if not (clean := own - dirty - edited or shared - dirty):
        raise RefusedError(
            f"commit {prefix} leads only to revision {max(own | shared)}, which was ingested with "
            "uncommitted edits; name that by its number"
        )
    return max(clean)


def _with_uncommitted_edits(snapshot: Snapshot, commit: str) -> tuple[set[int], set[int]]:
    """The revisions that hold what is in no commit, and those that hold edits to this one.

    Edits cease to count once a later checkout of their folder is recorded at the same revision.
    """
    checkouts, log = tables.checkouts, tables.revisions
    wanted = columns(checkouts, "revision repository folder git_commit dirty")
    rows = snapshot.rows(sa.select(*wanted).order_by(checkouts.c.row_id))
    latest = {(row.revision, row.repository, row.folder): row.dirty for row in rows}
    outside_git = set(snapshot.connection.scalars(sa.select(log.c.revision).where(log.c.git_dirty)))
    outside_git -= {row.revision for row in rows if row.dirty}
    return (
        outside_git | {revision for (revision, _, _), dirty in latest.items() if dirty},
        {row.revision for row in rows if row.dirty and row.git_commit == commit},
    )


def revisions_of_commits(snapshot: Snapshot, prefix: str) -> tuple[ByCommit, ByCommit]:
    """The revisions that the commits with this prefix made, and those they are aliases of."""
    checkouts, aliases = tables.checkouts, tables.aliases
    made: ByCommit = {}
    aliased: ByCommit = {}
    for row in snapshot.rows(sa.select(checkouts).where(checkouts.c.git_commit.startswith(prefix))):
        made.setdefault(row.git_commit, set()).add(row.revision)
    runs = sa.select(aliases).where(aliases.c.git_commits.contains(f'"{prefix}'))
    for row in snapshot.rows(runs):
        for commit in json.loads(row.git_commits):
            if commit.startswith(prefix):
                aliased.setdefault(commit, set()).add(row.revision)
    return made, aliased


def _by_tag(snapshot: Snapshot, name: str) -> int:
    tagged = dict(snapshot.rows(sa.select(tables.tags.c.name, tables.tags.c.revision)))
    if name not in tagged:
        forms = "a number, HEAD, HEAD~N, an ISO date or time, a git commit or a tag"
        raise RefusedError(f"{name!r} names no revision ({forms}){did_you_mean(name, tagged)}")
    return int(tagged[name])
