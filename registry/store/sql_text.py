"""Just enough of SQL's lexical rules to find a query's parameters and names, and its start."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      (?P<skip>   \s+ | --[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<text>   [eE]'(?:[^'\\]|\\.|'')*+'? | '[^']*+'?
                | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?:(?P=tag)|\Z) )
    | (?P<quoted> "[^"]*+"? | `[^`]*+`? )
    | (?P<name>   \w[\w$]* )
    | (?P<parameter> :[^\W\d]\w* )
    | (?P<sign>   :: | . )
    """,
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def word(self) -> str:
        """A keyword or identifier in lower case, without its quotes; else nothing."""
        return self.text.strip('"`').lower() if self.kind in ("name", "quoted") else ""


def tokenize(sql: str) -> Iterator[Token]:
    """Joined again, the tokens are the text."""
    return (Token(found.lastgroup or "", found[0]) for found in _TOKEN.finditer(sql))
