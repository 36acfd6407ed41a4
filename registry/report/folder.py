"""Putting a site into a folder that may hold an earlier report, and other people's files."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from registry.errors import RefusedError
from registry.files import write_whole

_LISTING = ".report-files"
_SUBFOLDERS = ("assets", "coefficients", "parts", "plots")
_OWN_PATH = re.compile(rf"(({'|'.join(_SUBFOLDERS)})/)?[a-z0-9~][a-z0-9_.~-]*\.(html|svg|css|js)")


def check_folder(folder: Path, force: bool) -> None:
    if not os.path.lexists(folder):
        return
    if not folder.is_dir():
        raise RefusedError(f"{folder} is not a folder")
    if not force and any(folder.iterdir()):
        raise RefusedError(f"{folder} is not empty; pass --force to write the report there")
    for place in (folder / name for name in _SUBFOLDERS):
        if place.is_symlink():
            raise RefusedError(f"{place} is a link, and report never writes through one; remove it")
        if place.exists() and not place.is_dir():
            raise RefusedError(f"{place} is in the way: a folder goes there")


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, and remove those that only an earlier report had."""
    for place in (folder / path for path in (*files, _LISTING)):
        if _is_real_folder(place):
            raise RefusedError(f"{place} is in the way: a file goes there")
    stale = _listed(folder) - files.keys()
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that the next report can clear up after one that was interrupted.
    _list(folder, {*files, *stale})
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        write_whole(folder / path, content)
    for place in (folder / path for path in stale):
        if not _is_real_folder(place):
            place.unlink(missing_ok=True)
    _list(folder, files)


def _is_real_folder(place: Path) -> bool:
    return place.is_dir() and not place.is_symlink()


def _listed(folder: Path) -> set[str]:
    """No line of the listing is trusted to stay inside the folder."""
    listing = folder / _LISTING
    lines = listing.read_text("ascii", "replace").splitlines() if listing.is_file() else []
    return set(filter(_OWN_PATH.fullmatch, lines))


def _list(folder: Path, paths: Iterable[str]) -> None:
    write_whole(folder / _LISTING, "".join(f"{path}\n" for path in sorted(paths)).encode())
