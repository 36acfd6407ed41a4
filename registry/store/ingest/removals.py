"""What an ingest removes, keeps and refuses, given what the registry holds."""

from collections import Counter
from typing import Literal

from registry.documents import InvalidDocumentsError, Problem
from registry.documents.tree import Tree
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase
from registry.store.snapshot import Manifest

Mode = Literal["default", "add", "prune"]


def mode_of(add: bool, prune: bool) -> Mode:
    if add and prune:
        raise UsageError(Phrase("{add} and {prune} contradict each other"), "pass one")
    return "add" if add else "prune" if prune else "default"


def _folder(key: str) -> str:
    return key.partition("/")[0]


def documents_to_remove(tree: Tree, held: Manifest, mode: Mode, of_others: set[str]) -> list[str]:
    """The documents to remove. Refuses what looks like a mistake.

    `of_others` were imported from other repositories, which may have folders of the same names.
    """
    missing = [key for key in held if key not in tree.documents]
    removed = {
        "default": [
            key for key in missing if _folder(key) in tree.folders and key not in of_others
        ],
        "add": [],
        "prune": missing,
    }[mode]
    if mode == "default":
        _refuse_great_loss(removed, held)
    _refuse_names_alike(tree, set(missing) - set(removed))
    return removed


def kept_folders(tree: Tree, held: Manifest, mode: Mode) -> list[str]:
    """A note on the folders that the registry has and the tree lacks."""
    folders = sorted({_folder(key) for key in held} - tree.folders)
    if not folders or mode != "default":
        return []
    names = ", ".join(f"{folder}/" for folder in folders)
    return [
        Phrase("kept {names}, which the given roots lack; {prune} would remove them", names=names)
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
