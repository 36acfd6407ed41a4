"""Leaving other people's files alone, in the folders that a catalog had before we read them."""

from collections.abc import Iterable

from registry.documents.problems import Problem
from registry.documents.recognition import NotOurs, Recognizer
from registry.documents.tree import Entry, UnreadableError, claim, is_shared
from registry.documents.yaml.outline import outline_of


class Sieve:
    """Keeps the files that are ours. It judges each version of a file once."""

    def __init__(self) -> None:
        self._verdicts: dict[tuple[str, bytes], NotOurs | None] = {}

    def keep_ours(self, entries: Iterable[Entry], warnings: list[Problem]) -> list[Entry]:
        """A root's files that are outside shared folders, or belong to recognized documents."""
        kept: list[Entry] = []
        recognized: set[tuple[str, str]] = set()
        companions: list[tuple[tuple[str, str], Entry]] = []
        for entry in entries:
            if not is_shared(entry.path):
                kept.append(entry)
            elif claimed := claim(entry.path):
                kind, name = claimed
                assert kind.recognize
                if not kind.is_main_file(entry.path):
                    companions.append(((kind.folder, name), entry))
                elif (verdict := self._judge(kind.recognize, entry)) is None:
                    kept.append(entry)
                    recognized.add((kind.folder, name))
                elif verdict.reason:
                    message = f"this file is not read: {verdict.reason}"
                    warnings.append(Problem.of_file(entry.shown, message, "warning"))
        return kept + [entry for document, entry in companions if document in recognized]

    def _judge(self, recognize: Recognizer, entry: Entry) -> NotOurs | None:
        if not entry.version:
            return _verdict(recognize, entry)
        if (version := (entry.path, entry.version)) not in self._verdicts:
            self._verdicts[version] = _verdict(recognize, entry)
        return self._verdicts[version]


def _verdict(recognize: Recognizer, entry: Entry) -> NotOurs | None:
    try:
        return recognize(outline_of(entry.read()))
    except UnreadableError as error:
        return NotOurs(str(error))
