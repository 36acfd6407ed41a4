"""Markdown that a pull request shows closed."""

from collections.abc import Iterator
from contextlib import contextmanager

from registry.cli.render import Output


@contextmanager
def folded(summary: str, output: Output, is_wanted: bool = True) -> Iterator[None]:
    """`summary` is not escaped, so it must hold no user's text."""
    is_folded = is_wanted and output is Output.markdown
    if is_folded:
        print(f"\n<details><summary>{summary}</summary>\n")
    yield
    if is_folded:
        print("\n</details>")
