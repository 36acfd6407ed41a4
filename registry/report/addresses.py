"""Where each page is, from the root of the site."""

import re
from functools import lru_cache
from hashlib import sha256

_PLAIN = re.compile(r"[a-z0-9][a-z0-9_.-]{0,99}")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A file name that no other name has, on any disk and in any URL."""
    if _PLAIN.fullmatch(name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    readable = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:60]
    return f"{readable or 'name'}~{sha256(name.encode(errors='surrogatepass')).hexdigest()[:16]}"


def part_page(name: str) -> str:
    return f"parts/{slug(name)}.html"


def coefficient_page(name: str) -> str:
    return f"coefficients/{slug(name)}.html"


def measurement_page(name: str) -> str:
    return f"measurements/{slug(name)}.html"


def plan_page(name: str) -> str:
    return f"plans/{slug(name)}.html"


def scenario_page(name: str) -> str:
    return f"scenarios/{slug(name)}.html"


def revision_page(number: int) -> str:
    return f"revisions/{number}.html"


def numbered_page(name: str, number: int) -> str:
    """One of a series, from 1."""
    return f"{name}.html" if number == 1 else f"{name}-{number}.html"
