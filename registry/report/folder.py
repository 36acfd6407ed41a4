"""Putting a site into a folder that may hold an earlier report, and other people's files."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from registry.destinations import check_files, check_folder, is_real_folder
from registry.files import write_whole

_LISTING = ".report-files"
_SUBFOLDERS = ("assets", "coefficients", "measurements", "parts", "plots", "revisions", "scenarios")
_OWN_PATH = re.compile(rf"(({'|'.join(_SUBFOLDERS)})/)?[a-z0-9~][a-z0-9_.~-]*\.(html|svg|css|js)")


def check_site_folder(folder: Path, force: bool) -> None:
    check_folder(folder, _SUBFOLDERS, force, command="report", purpose="write the report there")


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, and remove those that only an earlier report had."""
    check_files(folder, (*files, _LISTING))
    stale = _listed(folder) - files.keys()
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that the next report can clear up after one that was interrupted.
    _list(folder, {*files, *stale})
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        write_whole(folder / path, content)
    for place in (folder / path for path in stale):
        if not is_real_folder(place):
            place.unlink(missing_ok=True)
    _list(folder, files)


def _listed(folder: Path) -> set[str]:
    """No line of the listing is trusted to stay inside the folder."""
    listing = folder / _LISTING
    lines = listing.read_text("ascii", "replace").splitlines() if listing.is_file() else []
    return set(filter(_OWN_PATH.fullmatch, lines))


def _list(folder: Path, paths: Iterable[str]) -> None:
    write_whole(folder / _LISTING, "".join(f"{path}\n" for path in sorted(paths)).encode())
