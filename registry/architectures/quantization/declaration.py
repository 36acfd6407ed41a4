"""Checked access to a declaration's keys, and what reading them gives."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from registry.architectures.architecture import Checkpoint
from registry.architectures.config import Config, UnsupportedArchitectureError, brief
from registry.architectures.formats import WHOLE, Format
from registry.architectures.quantization.lists import Deadline, ModuleList, Style
from registry.architectures.quantization.names import Tensor

T = TypeVar("T")
Rule = Callable[[Tensor], Format | None]
"""A tensor's format, or None if it is left as it was."""


@dataclass(frozen=True)
class Declaration:
    """The formats that a checkpoint declares for its tensors and its cache."""

    name: str
    rule: Rule | None  # None where only the cache is quantized
    kv_dtype: str | None = None
    notes: tuple[str, ...] = ()
    targets: ModuleList | None = None  # the modules that it says are quantized


class Keys(Config):
    """The keys of a declaration, or of a part of one. All the parts share their lists."""

    def __init__(self, family: str, checkpoint: Checkpoint) -> None:
        super().__init__(family, checkpoint.config)
        self._places = {entry: place for place, entry in enumerate(checkpoint.pattern_order)}
        self.title = "its quantization"
        self.lists: list[ModuleList] = []
        self.deadline = Deadline()

    def titled(self, title: str) -> "Keys":
        keys = self.holding(self.values)
        keys.title = title
        return keys

    def refuse(self, problem: str) -> NoReturn:
        raise UnsupportedArchitectureError(f"cannot read {self.title}: {problem}")

    def choice(self, key: str, known: Mapping[str, T]) -> T:
        """What the key's word stands for, in whichever case it is written."""
        word = self.values.get(key)
        if not isinstance(word, str):
            self.reject(key, "a word")
        meanings = {name.lower(): meaning for name, meaning in known.items()}
        if word.lower() not in meanings:
            self.refuse(f"its {key} is {brief(word)}; the known ones are {', '.join(known)}")
        return meanings[word.lower()]

    def bits(self, key: str) -> int:
        return self.count(key, most=8)

    def group(self, key: str = "group_size") -> int:
        """How many of a row's weights share a scale; -1 stands for all of them."""
        return WHOLE if self.values.get(key) == -1 else self.count(key)

    def in_order(self) -> list[str]:
        """The keys of a map of patterns, of which the first that matches counts."""
        return sorted(self.values, key=lambda entry: self._places.get(entry, 0))

    def texts(self, *keys: str) -> list[str]:
        """The entries of all these lists."""
        found: list[str] = []
        for key in filter(self.has, keys):
            entries = self.values[key]
            if not (isinstance(entries, list) and all(isinstance(e, str) for e in entries)):
                self.reject(key, "a list of names")
            found += entries
        return found

    def grouped_texts(self, key: str) -> list[str]:
        """The entries of a list, or of a list of lists."""
        stated = self.values.get(key)
        if isinstance(stated, list) and all(isinstance(group, list) for group in stated):
            return self.with_values(**{key: [e for group in stated for e in group]}).texts(key)
        return self.texts(key)

    def modules(self, entries: Iterable[str], style: Style) -> ModuleList:
        modules = ModuleList(self.deadline)
        for entry in dict.fromkeys(entries):
            modules.add(entry, style)
        self.lists.append(modules)
        return modules


def projections(format: Format, excluded: ModuleList) -> Rule:
    """Every matrix of the layers that is not excluded."""
    return lambda tensor: format if tensor.is_projection and tensor not in excluded else None


def first_of(*rules: Rule | None) -> Rule:
    return lambda tensor: next((f for rule in rules if rule and (f := rule(tensor))), None)
