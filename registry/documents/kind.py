"""What every kind of document has: a folder, a model, and a way from files to entities and back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from registry.documents import limits
from registry.documents.keys.records import Draft, Record
from registry.documents.keys.scalars import Schema
from registry.documents.problems import Problem
from registry.documents.recognition import Recognizer
from registry.documents.yaml.nodes import Checker, Node
from registry.documents.yaml.parser import read_yaml
from registry.documents.yaml.writer import write_yaml

if TYPE_CHECKING:
    from registry.documents.kinds.scope import Scope


class Place(NamedTuple):
    """What tells apart the entities of one name."""

    set: str
    scope: "Scope"


@dataclass(frozen=True, kw_only=True)
class Entity:
    """A named thing that a document describes. Equality compares its content alone."""

    name: str
    notes: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The `_comment` keys."""
    file: str = field(default="", compare=False)
    """Its document's path in the catalog, once it is read from a registry."""
    revision: int | None = field(default=None, compare=False)
    """The revision that brought its present content."""

    @property
    def identity(self) -> str:
        """What makes it the same entity from one revision to the next."""
        return self.name

    @property
    def place(self) -> Place | None:
        return None


@dataclass(frozen=True, slots=True)
class File:
    path: str
    """Within the catalog, with forward slashes."""
    shown: str
    """As messages name it."""
    data: bytes


@dataclass(frozen=True, slots=True)
class Parsed:
    """A document's entities, which are none if it has an error, and its problems."""

    entities: Sequence[Entity]
    problems: list[Problem]
    unchecked: int = 0
    """How many of its parts were kept without being checked."""


def yaml_stem(path: str) -> str | None:
    """The path without its extension, if that is .yaml or .yml."""
    stem, _, extension = path.rpartition(".")
    return stem if stem and extension.lower() in ("yaml", "yml") else None


@dataclass(frozen=True)
class Kind(ABC):
    """One kind of document. Ingest, history, diff and export all work from this description."""

    name: str
    folder: str
    layout: str
    """Where its files go, in words."""
    record: Record
    """The keys of one entity."""
    summary: ClassVar[str] = ""
    """An entity in a line of its history: a format string over the keys of `describe`."""
    named_by_key: ClassVar[bool] = False
    """Whether a key names an entity, so that two files can give the same name."""
    documents_in_a_file: ClassVar[int] = 1
    """The most YAML documents in a file. If more than one, `interpret` gets a list of them."""
    recognize: Recognizer | None = field(default=None, kw_only=True)
    """Set if other people's files may share its folder: tells ours by their main file."""

    @property
    def entity(self) -> type[Entity]:
        return self.record.model

    @abstractmethod
    def document_name(self, path: str) -> str | None:
        """The document that a path inside the folder belongs to, if any."""

    @abstractmethod
    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        """The entities in a document's YAML."""

    @abstractmethod
    def content(self, name: str, entities: Sequence[Any]) -> Any:
        """The document that holds these entities, as data."""

    def read(self, name: str, files: Sequence[File]) -> Parsed:
        entities, problems = read_yaml(
            files[0].data, files[0].shown, partial(self.interpret, name), self.documents_in_a_file
        )
        return Parsed(entities or (), problems, sum(map(self.count_unchecked, entities or ())))

    def write(self, name: str, entities: Sequence[Entity]) -> bytes:
        return write_yaml(self.content(name, entities)).encode()

    def is_main_file(self, path: str) -> bool:
        """Whether this is the file that `write` writes. The others are kept unchecked."""
        return True

    def byte_limit(self, path: str) -> int:
        return limits.FILE_BYTES

    def patterns(self) -> list[str]:
        """Globs for the files that `schema` describes."""
        glob = self.layout.partition(".yaml")[0].replace("NAME", "*")
        return [f"{glob}.yaml", f"{glob}.yml"]

    def count_unchecked(self, entity: Any) -> int:
        return 0

    def describe(self, entity: Any) -> dict[str, Any]:
        """An entity's content under its YAML keys, without its notes."""
        return self.record.plain(entity)

    def describe_with_notes(self, entity: Entity) -> dict[str, Any]:
        content = self.record.plain(entity)
        for path, text in sorted(entity.notes.items()):
            if path.startswith("_"):
                content[path] = text
            else:
                parent, _, key = path.partition(".")
                content[parent][key] = text
        return content

    def schema(self) -> Schema:
        return self.record.schema()


@dataclass(frozen=True)
class OneFileKind(Kind):
    """A kind with one entity to a file, named after the file."""

    name_rules: Callable[[str, Draft], None] | None = None

    def document_name(self, path: str) -> str | None:
        return None if "/" in path else yaml_stem(path)

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        draft = self.record.draft(node, "", check)
        if draft and self.name_rules:
            self.name_rules(name, draft)
        if draft is None or check.errors:
            return ()
        return [self.record.build(draft, name=name, notes=check.take_notes())]

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        return self.describe_with_notes(entities[0])


def advise_on_name(key: str) -> str | None:
    return "the name comes from the file's name, so remove this key" if key == "name" else None
