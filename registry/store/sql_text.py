"""Just enough of SQL's rules to find a query's parameters, its CTEs and the tables it reads.

Not sqlglot: importing it adds 0.2 s to a query, and it does not see the table in SQLite's
`x IN table`, by which a query with `--at` would silently read the present.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SHARED = r"""
      (?P<skip>   [ \t\r\n\f\v]+ | --[^\n]* | /\*.*?(?:\*/|\Z) )
    | (?P<text>   '(?:[^']|'')*+'? {texts} )
    | (?P<quoted> "(?:[^"]|"")*+"? {names} )
    | (?P<name>   (?:\w|[^\0-\x7f]) (?:[\w$]|[^\0-\x7f])*+ )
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
_COMMENT_MARK = re.compile(r"/\*|\*/")
_OPENS_FROM = ("from", "join", "table")
# After these, a comma no longer leads to a table.
_ENDS_FROM = ("select", "with", "where", "group", "order", "limit")


class SqlToken(NamedTuple):
    kind: str
    text: str

    @property
    def word(self) -> str:
        """A keyword or identifier in lower case, without its quotes; else nothing."""
        return "" if self.kind == "text" else self.as_name

    @property
    def as_name(self) -> str:
        """The token as a name in lower case. SQLite takes even a string for one."""
        if self.kind in ("quoted", "text"):
            quote = self.text[-1]
            return self.text[1:-1].replace(quote * 2, quote).lower()
        return self.text.lower() if self.kind == "name" else ""


def tokenize(sql: str, dialect: str) -> Iterator[SqlToken]:
    """Joined again, the tokens are the text."""
    pattern = re.compile(_SHARED.format_map(_OTHER_QUOTES[dialect]), re.VERBOSE | re.DOTALL)
    start = 0
    while found := pattern.match(sql, start):
        nests = dialect == "postgresql" and sql.startswith("/*", start)
        end = _end_of_nested_comment(sql, start) if nests else found.end()
        yield SqlToken(found.lastgroup or "", sql[start:end])
        start = end


def _end_of_nested_comment(sql: str, start: int) -> int:
    depth = 0
    for mark in _COMMENT_MARK.finditer(sql, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(sql)


def tables_read(tokens: Sequence[SqlToken], dialect: str) -> Iterator[str]:
    """The names that stand in a table's place, and their schemas. Columns and aliases are none."""
    in_from = [False]  # One for each open parenthesis.
    previous, is_table, was_table = "", False, False
    for token in tokens:
        if is_table:
            yield token.as_name if dialect == "sqlite" else token.word
        # Postgres lets a keyword be a name after these.
        text = "" if previous in (".", "as") and token.word else token.text.lower()
        opens_from = text in _OPENS_FROM and previous != "distinct"
        if text == "(":
            in_from.append(is_table and previous != "in")
        elif text == ")" and len(in_from) > 1:
            in_from.pop()
        elif opens_from or text in _ENDS_FROM or (previous, text) == ("(", "values"):
            in_from[-1] = opens_from
        table_is_next = (
            opens_from
            or (text in ("(", ",") and in_from[-1])
            or (text == "." and was_table)
            or (text == "only" and is_table)
            or (text == "in" and dialect == "sqlite")
        )
        previous, is_table, was_table = text, table_is_next, is_table


def outer_ctes(tokens: Sequence[SqlToken]) -> dict[str, int]:
    """The CTEs of the WITH clause that opens a query, each with the index of its end."""
    ends: dict[str, int] = {}
    name, depth = "", 0
    for index, token in enumerate(tokens if tokens[0].word == "with" else ()):
        previous = tokens[index - 1].text.lower() if index else ""
        if not depth and previous in ("with", "recursive", ","):
            name = token.as_name
        elif not depth and previous == ")" and token.word in ("select", "values", "table"):
            break
        depth += (token.text == "(") - (token.text == ")")
        if not depth and token.text == ")":
            ends[name] = index
    return ends
