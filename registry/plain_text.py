"""Users' text, with nothing in it that a terminal or a page would act on."""

import re

# Controls, line separators, what reverses the direction of text, and what XML cannot hold.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def spelled_out(text: str) -> str:
    """Control characters become escapes, such as \\x1b. Line breaks and tabs stay."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
