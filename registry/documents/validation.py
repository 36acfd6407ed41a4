"""Checking catalogs and single files, with no database."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from registry.documents.folders import Roots, as_paths, entry_at, find_entries, read_file, scan
from registry.documents.kinds import BY_ENTITY, BY_FOLDER, COEFFICIENT
from registry.documents.name_clashes import GivenName, name_clashes
from registry.documents.problem_log import ProblemLog
from registry.documents.problems import Problem, has_errors, in_reading_order
from registry.documents.shared_folders import Sieve
from registry.documents.tree import Entry, Tree, UnreadableError, claim, is_shared
from registry.errors import UsageError
from registry.runtime import Progress, collector_paused, no_progress
from registry.writing import at_rest

_SET_KIND = re.compile(rb"\bkind\W+CoefficientSet\b")


@dataclass(frozen=True)
class Validation:
    problems: list[Problem]
    documents: int
    unchecked: int
    """How many parts were kept as they are, such as a model's graph or a workload's replay."""

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)


def validate(*roots: Roots) -> list[Problem]:
    """Every error and warning in these catalog folders or files."""
    return check(*roots).problems


def check(
    *roots: Roots, progress: Progress = no_progress, deleted: Iterable[Path] = ()
) -> Validation:
    """Validate, and count what was read. A named file's document leaves out `deleted` files."""
    paths = as_paths(*roots)
    files = [path for path in paths if os.path.lexists(path) and not os.path.isdir(path)]
    folders, log = [path for path in paths if path not in files], ProblemLog()
    with at_rest(folders), collector_paused():
        trees = [scan(folders), *_trees_of_files(files, deleted)]
        unchecked = [count for tree in trees for count in _check_tree(tree, log, progress)]
    return Validation(in_reading_order(log.problems), len(unchecked), sum(unchecked))


def _check_tree(tree: Tree, log: ProblemLog, progress: Progress) -> Iterator[int]:
    """For each document that it gets to, how many parts were kept unchecked."""
    log.add(tree.problems)
    namings: list[GivenName] = []
    for document in progress(list(tree.documents.values()), "Checking"):
        if log.is_full:
            return
        parsed = document.parse()
        log.add(parsed.problems)
        yield parsed.unchecked
        for entity in parsed.entities if document.kind.named_by_key else ():
            namings.append(GivenName(BY_ENTITY[type(entity)].name, entity.name, document.key))
    log.add(name_clashes(namings, tree.documents).values())


def _trees_of_files(files: list[Path], deleted: Iterable[Path]) -> list[Tree]:
    """One tree for each catalog that the files are in."""
    catalogs: dict[str, dict[str, Entry]] = {}
    absent = set(map(os.path.abspath, deleted))
    for file in files:
        for entry in _with_companions(file, *_place_in_catalog(file)):
            if os.path.abspath(entry.shown) not in absent:
                catalogs.setdefault(entry.root, {})[entry.path] = entry
    return [_tree_of(entries.values()) for entries in catalogs.values()]


def _tree_of(entries: Iterable[Entry]) -> Tree:
    warnings: list[Problem] = []
    tree = Tree(Sieve().keep_ours(entries, warnings))
    tree.problems += warnings
    return tree


def _with_companions(file: Path, root: Path, path: str) -> Iterator[Entry]:
    """A file, with the other files of its document."""
    yield entry_at(root, path, file)
    if (claimed := claim(path)) and os.path.isdir(root / claimed[0].folder / claimed[1]):
        for entry in find_entries(root, [], [f"{claimed[0].folder}/{claimed[1]}"]):
            if claim(entry.path) == claimed:
                relative = os.path.relpath(entry.path, os.path.dirname(path))
                yield replace(entry, shown=os.path.normpath(file.parent / relative))


def _place_in_catalog(file: Path) -> tuple[Path, str]:
    """The root of a file's catalog, and the file's path in there."""
    absolute = Path(os.path.abspath(file))
    places = [
        (folder.parent, absolute.relative_to(folder.parent).as_posix())
        for folder in absolute.parents
        if folder.name in BY_FOLDER
    ]
    if not places:
        folders = ", ".join(f"{name}/" for name in BY_FOLDER)
        raise UsageError(f"cannot tell the kind of {file}: it is in none of {folders}")
    shared = [place for place in places if is_shared(place[1])]
    for place in shared:
        if _tree_of(_with_companions(file, *place)).documents:
            return place
    places = [place for place in places if place not in shared] or shared
    # Sets may be at any depth, so also in a folder that has another kind's name.
    of_sets = [place for place in places if place[1].startswith(f"{COEFFICIENT.folder}/")]
    return of_sets[0] if of_sets and places[1:] and _says_it_is_a_set(file) else places[0]


def _says_it_is_a_set(file: Path) -> bool:
    try:
        return bool(_SET_KIND.search(read_file(file)))
    except UnreadableError:
        return False
