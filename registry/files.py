"""Writing a file so that it is whole or absent, whenever the process dies."""

import os
import re
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path`. If it is a link, the link is replaced and its target is left alone."""
    if not os.path.lexists(path) and _link_when_written(path, data):
        return
    temporary = path.with_name(scrap_name())
    try:
        if not _link_when_written(temporary, data):
            temporary.write_bytes(data)
        temporary.replace(path)
    except BaseException as error:
        temporary.unlink(missing_ok=True)
        if isinstance(error, OSError):
            error.filename = str(path)
        raise


def scrap_name() -> str:
    """A new hidden name, for a file or folder that is needed only during a write."""
    return f".registry-{os.urandom(8).hex()}"


def is_scrap(name: str) -> bool:
    """Whether `scrap_name` gave a name."""
    return bool(re.fullmatch(r"\.registry-[0-9a-f]{16}", name))


def _link_when_written(path: Path, data: bytes) -> bool:
    """Write a file with no name and then link it, so that a kill leaves no scrap. Linux only."""
    with suppress(AttributeError, OSError):
        descriptor = os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            # With a directory descriptor Python calls linkat, which can follow this link.
            os.link(f"/proc/self/fd/{descriptor}", path, src_dir_fd=descriptor)
        return True
    return False
