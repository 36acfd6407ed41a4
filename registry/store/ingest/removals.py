"""What an ingest removes, keeps and refuses, given what the registry holds."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.problems import a_few
from registry.documents.tree import Tree, is_shared
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase
from registry.store.snapshot import Manifest

Mode = Literal["default", "add", "prune"]


class Owners(NamedTuple):
    """Where the registry's documents came from, as far as that is known."""

    these_roots: Collection[str] = ()
    other_repositories: Collection[str] = ()


def mode_of(add: bool, prune: bool) -> Mode:
    if add and prune:
        raise UsageError(Phrase("{add} and {prune} contradict each other"), "pass one")
    return "add" if add else "prune" if prune else "default"


def _folder(key: str) -> str:
    return key.partition("/")[0]


def documents_to_remove(tree: Tree, held: Manifest, mode: Mode, owners: Owners) -> list[str]:
    """The documents to remove. Refuses what looks like a mistake."""
    missing = [key for key in held if key not in tree.documents]
    removed = {
        "default": [key for key in missing if _was_deleted(key, tree, owners)],
        "add": [],
        "prune": missing,
    }[mode]
    if mode == "default":
        _refuse_great_loss([key for key in removed if not is_shared(key)], held)
    _refuse_names_alike(tree, set(missing) - set(removed))
    return removed


def _was_deleted(key: str, tree: Tree, owners: Owners) -> bool:
    """Whether a document that the roots lack was once theirs, and its files are gone."""
    if is_shared(key):
        return key in owners.these_roots and key not in tree.left_alone
    return _folder(key) in tree.folders and key not in owners.other_repositories


def notes_on_kept(tree: Tree, held: Manifest, mode: Mode, owners: Owners) -> list[str]:
    """Notes on the folders and shared documents that the tree lacks but that stay."""
    folders = sorted({_folder(key) for key in held if not is_shared(key)} - tree.folders)
    missing = [key for key in held if is_shared(key) and key not in tree.documents]
    kept = {
        "which the given roots lack": [f"{folder}/" for folder in folders],
        "which came from another catalog": [k for k in missing if k not in owners.these_roots],
        "whose files are no longer read": [
            key for key in missing if key in owners.these_roots and key in tree.left_alone
        ],
    }
    return [
        Phrase("kept {names}, {why}; {prune} would remove them", names=a_few(names), why=why)
        for why, names in kept.items()
        if names and mode == "default"
    ]


def _refuse_great_loss(removed: list[str], held: Manifest) -> None:
    sizes = Counter(map(_folder, held))
    losses = [
        f"{lost} of the {sizes[folder]} documents in {folder}/"
        for folder, lost in Counter(map(_folder, removed)).items()
        if lost > sizes[folder] / 2
    ]
    if losses:
        raise RefusedError(
            f"this would remove {' and '.join(losses)}",
            Phrase(
                "pass {add} to keep them, or {prune} to remove all that the given roots lack. "
                "Nothing was ingested."
            ),
        )


def _refuse_names_alike(tree: Tree, kept: set[str]) -> None:
    """Otherwise the registry would hold a catalog that does not validate."""
    by_folded_key = {key.casefold(): key for key in kept}
    problems = [
        Problem.of_file(
            document.entries[0].shown,
            f"the name differs only in case from {rival}, which the registry holds",
        )
        for key, document in tree.documents.items()
        if (rival := by_folded_key.get(key.casefold()))
    ]
    if problems:
        raise InvalidDocumentsError(problems)
