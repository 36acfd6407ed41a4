"""Taking turns at a folder. The lock is the system's, so it has no file and ends with a kill."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path


@contextmanager
def shared_lock(folder: Path) -> Iterator[None]:
    """Keep writers out of a folder, if there is one."""
    with _lock(folder, is_exclusive=False):
        yield


@contextmanager
def exclusive_lock(folder: Path) -> Iterator[None]:
    """Keep all others out of a folder. One that is made for this and stays empty is removed."""
    while True:
        made = list(takewhile(lambda each: not os.path.lexists(each), [folder, *folder.parents]))
        if made:
            folder.mkdir(parents=True, exist_ok=True)
        with _lock(folder, is_exclusive=True) as is_still_there:
            if is_still_there:
                try:
                    yield
                finally:
                    with suppress(OSError):
                        for each in made:
                            each.rmdir()
                return


@contextmanager
def _lock(folder: Path, is_exclusive: bool) -> Iterator[bool]:
    """Yields False if the folder was removed during the wait."""
    if sys.platform == "win32":
        yield True
        return
    import fcntl

    try:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except OSError:  # Whoever goes on to use the folder reports why it cannot be opened.
        descriptor = None
    if descriptor is None:
        yield os.path.lexists(folder)
        return
    try:
        with suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX if is_exclusive else fcntl.LOCK_SH)
        yield folder.is_dir() and os.path.samestat(os.fstat(descriptor), folder.stat())
    finally:
        os.close(descriptor)
