"""A catalog's files, grouped into documents. The files may be on disk or anywhere else."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from registry.documents import limits
from registry.documents.keys.scalars import name_fault
from registry.documents.kind import File, Kind, Parsed, yaml_stem
from registry.documents.kinds import BY_FOLDER
from registry.documents.problems import InvalidDocumentsError, Problem


class UnreadableError(Exception):
    """Why a file's bytes cannot be had."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise UnreadableError(f"the file is larger than the limit of {limit // 2**20} MiB")


@dataclass(frozen=True, slots=True)
class Entry:
    """A file that has been found, but not read."""

    path: str
    shown: str
    read: Callable[[], bytes]
    root: str = ""
    version: bytes = b""
    """If set, it is the same wherever the bytes are."""


@dataclass(slots=True)
class Document:
    """What is valid or invalid alone: one file, or a folder of them."""

    kind: Kind
    name: str
    entries: list[Entry] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.kind.folder}/{self.name}"

    def load(self) -> list[File]:
        """Read its files. Everything else works from these bytes, whatever the disk does next."""
        files, problems = [], []
        for entry in self.entries:
            try:
                files.append(File(entry.path, entry.shown, entry.read()))
            except UnreadableError as error:
                problems.append(Problem.of_file(entry.shown, str(error)))
        if problems:
            raise InvalidDocumentsError(problems)
        return files

    def parse(self) -> Parsed:
        try:
            return self.kind.read(self.name, self.load())
        except InvalidDocumentsError as error:
            return Parsed((), error.problems)


def is_hidden(path: str) -> bool:
    return path.startswith(".") or "/." in path


@lru_cache(maxsize=8192)
def claim(path: str) -> tuple[Kind, str] | None:
    """The kind and name of the document that a path in a catalog belongs to."""
    folder, _, rest = path.partition("/")
    kind = BY_FOLDER.get(folder)
    name = kind.document_name(rest) if kind and not is_hidden(path) else None
    return (kind, name) if kind and name else None


def is_shared(path: str) -> bool:
    """Whether a path or key is in a folder that may hold other people's files too."""
    kind = BY_FOLDER.get(path.partition("/")[0])
    return bool(kind and kind.recognize)


def byte_limit(path: str) -> int:
    claimed = claim(path)
    return claimed[0].byte_limit(path) if claimed else limits.FILE_BYTES


def document_key(path: str) -> str | None:
    """The key of the document that a path belongs to: its folder and its name."""
    claimed = claim(path)
    return claimed and f"{claimed[0].folder}/{claimed[1]}"


def split_key(key: str) -> tuple[Kind, str]:
    """The kind and name of a document's key."""
    folder, _, name = key.partition("/")
    return BY_FOLDER[folder], name


class Tree:
    """Documents by key, the known folders that are present, and the problems of the layout."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.documents: dict[str, Document] = {}
        self.roots: list[Path] = []
        self.folders: set[str] = set()
        """Those that are wholly ours."""
        self.left_alone: set[str] = set()
        """The keys that the files in shared folders would have, if they were ours."""
        self.problems: list[Problem] = []
        self.disputed: dict[str, list[Problem]] = {}
        """The errors among `problems` that concern a document's name, by its key."""
        self._by_folded_key: dict[str, Document] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        claimed = claim(entry.path)
        if claimed is None:
            self._warn_if_it_looks_meant(entry)
            return
        document = Document(*claimed)
        if fault := self._naming_fault(document, entry):
            self.problems.append(Problem.of_file(entry.shown, fault))
            self.disputed.setdefault(document.key, []).append(self.problems[-1])
            return
        document = self.documents.setdefault(document.key, document)
        self._by_folded_key[document.key.casefold()] = document
        document.entries.append(entry)

    def _naming_fault(self, document: Document, entry: Entry) -> str | None:
        if fault := name_fault(document.name):
            return f"the name {fault}"
        if not entry.path.isascii() and any("\ud800" <= char <= "\udfff" for char in entry.path):
            return "the file's name is not valid UTF-8; rename it"
        rival = self._by_folded_key.get(document.key.casefold())
        for other in rival.entries if rival else ():
            if other.path == entry.path:
                return f"the same path is in two roots: also {other.shown}"
            if rival and rival.name != document.name:
                return f"the name differs only in case from {other.shown}; keep one"
            is_kept_as_is = document.kind.recognize and not document.kind.is_main_file(entry.path)
            if not is_kept_as_is and (yaml_stem(other.path) or other.path) == yaml_stem(entry.path):
                return f"the name differs only in its extension from {other.shown}; keep one"
        return None

    def _warn_if_it_looks_meant(self, entry: Entry) -> None:
        kind = BY_FOLDER.get(entry.path.partition("/")[0])
        if kind and yaml_stem(entry.path) and not is_hidden(entry.path):
            message = f"this file is not read: the layout is {kind.layout}"
            self.problems.append(Problem.of_file(entry.shown, message, "warning"))
