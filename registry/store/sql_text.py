"""Just enough of SQL's lexical rules to find a query's parameters and names, and its start."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SHARED = r"""
      (?P<skip>   \s+ | --[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<text>   '(?:[^']|'')*+'? {texts} )
    | (?P<quoted> "(?:[^"]|"")*+"? {names} )
    | (?P<name>   \w[\w$]* )
    | (?P<parameter> :[^\W\d]\w* )
    | (?P<sign>   :: | . )
"""
_OTHER_QUOTES = {
    "sqlite": {"texts": "", "names": r"| `(?:[^`]|``)*+`? | \[[^\]]*+\]?"},
    "postgresql": {
        "texts": r"""| [eE]'(?:[^'\\]|\\.|'')*+'?
                     | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?:(?P=tag)|\Z)""",
        "names": "",
    },
}
# After these, a comma no longer leads to a table.
_ENDS_FROM = ("select", "values", "where", "group", "order", "limit")


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def word(self) -> str:
        """A keyword or identifier in lower case, without its quotes; else nothing."""
        return "" if self.kind == "text" else self.as_name

    @property
    def as_name(self) -> str:
        """Like `word`, but for a string too, which SQLite takes where only a name can stand."""
        if self.kind in ("quoted", "text"):
            quote = self.text[-1]
            return self.text[1:-1].replace(quote * 2, quote).lower()
        return self.text.lower() if self.kind == "name" else ""


def tokenize(sql: str, dialect: str) -> Iterator[Token]:
    """Joined again, the tokens are the text."""
    pattern = _SHARED.format_map(_OTHER_QUOTES[dialect])
    for found in re.finditer(pattern, sql, re.VERBOSE | re.DOTALL):
        yield Token(found.lastgroup or "", found[0])


def names_in(tokens: Sequence[Token], dialect: str) -> Iterator[str]:
    """Each token's word. On SQLite a string counts too, if it stands in a table's place."""
    in_from = [False]  # One for each open parenthesis.
    previous, table_is_next = "", False
    for token in tokens:
        may_be_a_table = dialect == "sqlite" and (table_is_next or previous == "in")
        yield token.as_name if may_be_a_table else token.word
        text = token.text.lower()
        opens_from = text == "join" or (text == "from" and previous != "distinct")
        if text == "(":
            in_from.append(table_is_next)
        elif text == ")" and len(in_from) > 1:
            in_from.pop()
        elif opens_from or text in _ENDS_FROM:
            in_from[-1] = opens_from
        previous, table_is_next = text, opens_from or (text in ("(", ",") and in_from[-1])
