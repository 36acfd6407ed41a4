"""Putting fitted entries into their set, without losing what anyone else has put there."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from registry.documents import Coefficient, Source
from registry.documents.kinds.measurement import Measurement
from registry.documents.set_file import SetFile
from registry.domain.baseline import states_a_baseline
from registry.domain.evidence import cited_measurement
from registry.domain.recipe import states_a_recipe
from registry.errors import RefusedError
from registry.store.snapshot import Snapshot
from registry.writing import transaction


@dataclass(frozen=True)
class Merge:
    before: SetFile
    entries: list[Coefficient]
    """The fitted entries, with what was added by hand to those that they replace."""
    removed: list[Coefficient]
    data: bytes


def merge_into_set(
    snapshot: Snapshot,
    found: SetFile,
    entries: Sequence[Coefficient],
    is_outdated: Callable[[Coefficient], bool],
    dry_run: bool,
) -> Merge:
    """Write to the set as it is now. `found` is the set as it was before the fit."""

    def merged(file: SetFile) -> Merge:
        replaced = list(map(file.counterpart, entries))
        new = [_keeping_remarks(snapshot, *pair) for pair in zip(entries, replaced, strict=True)]
        removed = [old for old in file.entries if old not in replaced and is_outdated(old)]
        for entry, old in zip(new, replaced, strict=True):
            if _claim(old) not in (_claim(found.counterpart(entry)), _claim(entry)):
                raise _changed_meanwhile(file, entry)
        if edited := [old for old in removed if old not in found.entries]:
            raise _changed_meanwhile(file, edited[0])
        return Merge(file, new, removed, file.updated(new, removed))

    if dry_run:
        return merged(found)
    with transaction(found.catalog, "calibrate") as files:
        merge = merged(SetFile.find(found.catalog, found.name, files))
        if merge.data != merge.before.data:
            files.write(merge.before.path_in_catalog, merge.data)
    return merge


def _changed_meanwhile(file: SetFile, entry: Coefficient) -> RefusedError:
    cause = f"{entry.name} in {file.path} was changed during the fit"
    return RefusedError(cause, "run calibrate again to replace it. Nothing was written.")


def _claim(entry: Coefficient | None) -> Coefficient | None:
    """An entry without the remarks that a refit keeps."""
    return entry and replace(entry, sources=(), unsupported=None, supersedes=None, measures=None)


def _keeping_remarks(snapshot: Snapshot, new: Coefficient, old: Coefficient | None) -> Coefficient:
    """Keep what someone added by hand. A validation speaks only of the value it was made for."""
    if old is None:
        return new
    return replace(
        new,
        sources=(*new.sources, *_added_sources(snapshot, old, {s.cite for s in new.sources})),
        validated=new.validated or (old.validated if old.value == new.value else None),
        unsupported=old.unsupported,
        supersedes=old.supersedes,
        measures=new.measures or old.measures,
    )


def _added_sources(snapshot: Snapshot, old: Coefficient, cited: Collection[str]) -> list[Source]:
    """The sources that no fit wrote, and that are not cited anew."""
    fitted = {
        source: found[0]
        for source in old.sources
        if source.role == "primary" and (found := cited_measurement(source.cite))
    }
    credits = [
        Source(kind="publication", cite=each.source, role="supporting")
        for each in snapshot.all(Measurement)
        if each.source and each.name in fitted.values()
    ]
    written = {*fitted, *credits, *filter(states_a_recipe, old.sources)}
    written.update(filter(states_a_baseline, old.sources))
    added = [s for s in old.sources if s not in written and s.cite not in cited]
    # The source of a value that was written by hand is not that of the fit which replaces it.
    return [s if fitted or s.role != "primary" else replace(s, role="supporting") for s in added]
