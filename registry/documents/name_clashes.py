"""Where a key gives the name, no file alone can show that another has taken it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from registry.documents.problems import Problem
from registry.documents.tree import Document
from registry.documents.yaml.nodes import Checker
from registry.documents.yaml.parser import read_yaml


class GivenName(NamedTuple):
    kind: str
    name: str
    document: str
    """The key of the document that gives it."""


def name_clashes(
    namings: Iterable[GivenName], documents: Mapping[str, Document]
) -> dict[str, Problem]:
    """A problem for each document that repeats an earlier name. It must be among `documents`."""
    first_uses: dict[tuple[str, str], GivenName] = {}
    repeats: dict[str, list[GivenName]] = {}
    for naming in namings:
        first = first_uses.setdefault((naming.kind, naming.name.casefold()), naming)
        if first != naming and naming.document in documents:
            repeats.setdefault(naming.document, []).append(first)
    return {key: _clash(documents[key], firsts, documents) for key, firsts in repeats.items()}


def _clash(
    document: Document, firsts: list[GivenName], documents: Mapping[str, Document]
) -> Problem:
    """A copied file repeats both its scenario's name and its deployment's."""
    kind, [file] = document.kind, document.load()
    by_document: dict[str, list[str]] = {}
    for first in firsts:
        by_document.setdefault(first.document, []).append(f"a {first.kind} named {first.name!r}")
    clauses = []
    for key, names in by_document.items():
        rival = documents.get(key)
        where = rival.entries[0].shown if rival else f"{key}, which the registry holds"
        clauses.append(f"{' and '.join(names)} {'are' if names[1:] else 'is'} also in {where}")
    message = f"{', and '.join(clauses)}; rename one{' of each' if firsts[1:] else ''}"

    def report(node: Any, check: Checker) -> None:
        roots = node if kind.documents_in_a_file > 1 else [node]
        check.error(roots[0 if firsts[0].kind == kind.name else -1]["name"], "name", message)

    return read_yaml(file.data, file.shown, report, kind.documents_in_a_file)[1][-1]
