"""Checking catalogs and single files, with no database."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from registry.documents.folders import Roots, as_paths, find_entries, read_file, scan
from registry.documents.kinds import BY_FOLDER, COEFFICIENT
from registry.documents.problems import Problem, has_errors, in_reading_order
from registry.documents.tree import Entry, Tree, UnreadableError, claim
from registry.errors import UsageError
from registry.runtime import Progress, collector_paused, no_progress

_SET_KIND = re.compile(rb"\bkind\W+CoefficientSet\b")


@dataclass(frozen=True)
class Validation:
    problems: list[Problem]
    documents: int
    unchecked: int
    """The parts kept as they are: a model's graph, a workload's replay or acceptance."""

    @property
    def valid(self) -> bool:
        return not has_errors(self.problems)


def validate(*roots: Roots) -> list[Problem]:
    """Every error and warning in these catalog folders or files."""
    return check(*roots).problems


def check(*roots: Roots, progress: Progress = no_progress) -> Validation:
    """As `validate`, with counts of what was read."""
    paths = as_paths(*roots)
    files = [path for path in paths if os.path.lexists(path) and not os.path.isdir(path)]
    trees = [scan(path for path in paths if path not in files), *_trees_of_files(files)]
    documents = [document for tree in trees for document in tree.documents.values()]
    problems = [problem for tree in trees for problem in tree.problems]
    unchecked = 0
    with collector_paused():
        for document in progress(documents, "Checking"):
            parsed = document.parse()
            problems += parsed.problems
            unchecked += parsed.unchecked
    return Validation(in_reading_order(problems), len(documents), unchecked)


def _trees_of_files(files: list[Path]) -> list[Tree]:
    """One tree for each catalog that the files are in."""
    catalogs: dict[str, dict[str, Entry]] = {}
    for file in files:
        for entry in _with_companions(file):
            catalogs.setdefault(entry.root, {})[entry.path] = entry
    return [Tree(entries.values()) for entries in catalogs.values()]


def _with_companions(file: Path) -> Iterator[Entry]:
    """A file, with the other files of its document."""
    root, path = _place_in_catalog(file)
    yield Entry(path, str(file), partial(read_file, file), str(root))
    if (claimed := claim(path)) and os.path.isdir(root / claimed[0].folder / claimed[1]):
        for entry in find_entries(root, [], [f"{claimed[0].folder}/{claimed[1]}"]):
            if claim(entry.path) == claimed:
                yield replace(entry, shown=str(file.with_name(Path(entry.path).name)))


def _place_in_catalog(file: Path) -> tuple[Path, str]:
    absolute = Path(os.path.abspath(file))
    places = [
        (folder.parent, absolute.relative_to(folder.parent).as_posix())
        for folder in absolute.parents
        if folder.name in BY_FOLDER
    ]
    if not places:
        folders = ", ".join(f"{name}/" for name in BY_FOLDER)
        raise UsageError(f"cannot tell the kind of {file}: it is in none of {folders}")
    # Sets may be at any depth, so also in a folder that has another kind's name.
    of_sets = [place for place in places if place[1].startswith(f"{COEFFICIENT.folder}/")]
    return of_sets[0] if of_sets and places[1:] and _says_it_is_a_set(file) else places[0]


def _says_it_is_a_set(file: Path) -> bool:
    try:
        return bool(_SET_KIND.search(read_file(file)))
    except UnreadableError:
        return False
