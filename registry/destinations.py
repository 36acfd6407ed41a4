"""The folder that a command fills, checked before its first write."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePath

from registry.errors import RefusedError
from registry.phrases import Phrase


def check_folder(
    folder: Path, subfolders: Iterable[str | PurePath], force: bool, *, command: str, purpose: str
) -> None:
    """`purpose` is what `force` would let the command do."""
    if not os.path.lexists(folder):
        return
    if not folder.is_dir():
        raise RefusedError(f"{folder} is not a folder")
    if not force and any(folder.iterdir()):
        raise RefusedError(
            f"{folder} is not empty", Phrase("pass {force} to {purpose}", purpose=purpose)
        )
    for place in sorted(folder / name for name in subfolders):
        if place.is_symlink():
            raise RefusedError(
                f"{place} is a link, and {command} never writes through one; remove it"
            )
        if place.exists() and not place.is_dir():
            raise RefusedError(f"{place} is in the way: a folder goes there")


def check_files(folder: Path, paths: Iterable[str]) -> None:
    for place in (folder / path for path in paths):
        if is_real_folder(place):
            raise RefusedError(f"{place} is in the way: a file goes there")


def is_real_folder(place: Path) -> bool:
    return place.is_dir() and not place.is_symlink()
