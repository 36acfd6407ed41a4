"""Users' text and numbers, as a page or a plot shows them."""

import re

from registry.figures_text import significant
from registry.plain_text import spelled_out

_URL = re.compile(r"""(?<![^\s(\[<"'])https?://[^\s<>"/\\][^\s<>"\\]*""", re.IGNORECASE)
_LONGEST_LABEL = 28


def label(name: str) -> str:
    """A name short enough for an axis."""
    text = spelled_out(name)
    return text if len(text) <= _LONGEST_LABEL else f"{text[:16]}…{text[-11:]}"


def rounded(value: float) -> str:
    """A calculated number."""
    return significant(value, 3)


def abbreviated(value: float) -> str:
    """Short enough for a tick of an axis."""
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M")):
        if size <= value < size * 1e3:
            return rounded(value / size) + suffix
    return rounded(value)


def split_at_urls(text: str) -> list[tuple[str, bool]]:
    """The pieces of a citation or note, and whether each is an http(s) URL."""
    text, pieces, done = spelled_out(text), [], 0
    for found in _URL.finditer(text):
        url = found[0].rstrip(".,;:!?']")
        if url.count(")") > url.count("("):
            url = url.removesuffix(")")
        pieces += [(text[done : found.start()], False), (url, True)]
        done = found.start() + len(url)
    return [*pieces, (text[done:], False)]
