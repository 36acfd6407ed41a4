"""Where a key gives the name, no file alone can show that another has taken it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from registry.documents.problems import Problem
from registry.documents.tree import Document
from registry.documents.yaml.nodes import Checker
from registry.documents.yaml.parser import read_yaml


class Naming(NamedTuple):
    kind: str
    name: str
    document: str
    """The key of the document that gives it."""


def name_clashes(
    namings: Iterable[Naming], documents: Mapping[str, Document]
) -> dict[str, Problem]:
    """A problem for each document that repeats an earlier name. It must be among `documents`."""
    first_uses: dict[tuple[str, str], Naming] = {}
    problems = {}
    for naming in namings:
        first = first_uses.setdefault((naming.kind, naming.name.casefold()), naming)
        if first != naming and naming.document in documents:
            problems[naming.document] = _clash(naming, first, documents)
    return problems


def _clash(naming: Naming, first: Naming, documents: Mapping[str, Document]) -> Problem:
    rival = documents.get(first.document)
    where = rival.entries[0].shown if rival else f"{first.document}, which the registry holds"
    message = f"a {naming.kind} named {first.name!r} is also in {where}; rename one"
    document = documents[naming.document]
    kind, [file] = document.kind, document.load()

    def report(node: Any, check: Checker) -> None:
        roots = node if kind.documents_in_a_file > 1 else [node]
        check.error(roots[0 if naming.kind == kind.name else -1]["name"], "name", message)

    return read_yaml(file.data, file.shown, report, kind.documents_in_a_file)[1][-1]
