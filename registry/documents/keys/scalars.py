"""The scalar types. The key's type, not YAML, decides how a plain scalar is read."""

import math
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from registry.documents import limits
from registry.documents.yaml.nodes import Checker, Node, Quoted, shown
from registry.errors import did_you_mean

Schema = dict[str, Any]


class BadValue(Exception):
    """A value is not of its type. With no message, its problems are already reported."""

    def report(self, node: Node, key: str, check: Checker) -> None:
        if self.args:
            check.error(node, key, f"{key} {self}")


class ValueType(ABC):
    """How one kind of value is read, written and described."""

    @abstractmethod
    def read(self, node: Node, key: str, check: Checker) -> Any:
        """The value; None if it counts as unset. Raises BadValue."""

    @abstractmethod
    def schema(self) -> Schema:
        """Its JSON Schema."""

    def plain(self, value: Any) -> Any:
        """The value as YAML or JSON data."""
        return value


_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_NUMBER = re.compile(
    rf"[-+]?(?:(?:0|(?!0){_DIGITS})(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?[0-9]{{1,9}})?"
)
_SMALL_INTEGER = re.compile(r"[1-9][0-9]{0,17}")
_SMALL_POSITIVE = re.compile(r"(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,30})?")
_NOT_A_NUMBER = (
    (r"[-+]?\.?(nan|inf|infinity)", "it is not finite"),
    (r"[-+]?0[0-9_][0-9_.]*", "a leading zero can mean octal, so drop it"),
    (r"[-+]?0[xob][0-9a-f_]+", "write it in decimal"),
    (r"[-+]?[0-9.]*,[0-9.,]*", "a comma is ambiguous: use a decimal point, and no separator"),
    (r"[-+]?[0-9]+:[0-9:.]+", "a colon can mean base 60, so write it in decimal"),
    (r"[-+]?[0-9][0-9.]*[\s'][0-9][0-9\s'.]*", "drop the separator between its digits"),
    (r"[-+]?[0-9][0-9.]*\s*[kmgbt]", "write the number in full"),
    (r"[-+]?[0-9.][0-9.,]*\s*[^\s0-9.,].*", "convert it to the key's unit, and drop the unit"),
    (r"true|false|yes|no|on|off", "that is a boolean"),
    (r"[−–].*", "use a plain hyphen as the minus sign"),
)


def _number_text(node: Node, noun: str) -> str:
    if not isinstance(node, str):
        raise BadValue(f"must be {noun}, not {shown(node)}")
    if _NUMBER.fullmatch(node):
        if isinstance(node, Quoted):
            raise BadValue(f"must be {noun}, not quoted text; remove the quotes from {shown(node)}")
        return node
    causes = (why for form, why in _NOT_A_NUMBER if re.fullmatch(form, node[:80], re.IGNORECASE))
    cause = next(causes, None)
    raise BadValue(f"must be {noun}, not {shown(node)}" + (f"; {cause}" if cause else ""))


def _integer(text: str) -> int:
    exact = Decimal(text)
    if not limits.INTEGERS.start <= exact < limits.INTEGERS.stop:
        raise BadValue(f"is {shown(text)}, past the limit of 64 bits for an integer")
    if exact != int(exact):
        raise BadValue(f"must be an integer (a whole number), not {shown(text)}")
    return int(exact)


@dataclass(frozen=True)
class Number(ValueType):
    """A finite number. Where `zero` is "unset" or "refused", it cannot be negative either."""

    zero: Literal["allowed", "unset", "refused"] = "refused"

    def read(self, node: Node, key: str, check: Checker) -> Any:
        value = self._convert(node)
        if value > 0 or self.zero == "allowed":
            return value
        if self.zero == "refused":
            raise BadValue(f"must be greater than 0, not {node}")
        if value < 0:
            raise BadValue(f"must not be negative, but is {node}")
        return None

    def _convert(self, node: Node) -> float:
        if type(node) is str and _SMALL_POSITIVE.fullmatch(node) and (value := float(node)):
            return value
        text = _number_text(node, "a number")
        value = float(text)
        if abs(value) >= limits.INTEGERS.stop and text.lstrip("+-").replace("_", "").isdigit():
            _integer(text)
        if math.isinf(value):
            raise BadValue(f"must be finite; {shown(text)} is too large")
        if value == 0 and Decimal(text) != 0:
            raise BadValue(f"is {shown(text)}, too small to tell from 0")
        return value + 0.0  # Databases disagree on -0.0.

    def schema(self) -> Schema:
        bounds = {"allowed": {}, "unset": {"minimum": 0}, "refused": {"exclusiveMinimum": 0}}
        return {"type": "number", **bounds[self.zero]}


class Integer(Number):
    def _convert(self, node: Node) -> int:
        if type(node) is str and _SMALL_INTEGER.fullmatch(node):
            return int(node)
        return _integer(_number_text(node, "an integer"))

    def schema(self) -> Schema:
        return super().schema() | {"type": "integer"}


_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Boolean(ValueType):
    def read(self, node: Node, key: str, check: Checker) -> bool:
        value = _BOOLEANS.get(node.lower()) if isinstance(node, str) else None
        if value is None:
            raise BadValue(f"must be true or false, not {shown(node)}")
        if isinstance(node, Quoted):
            raise BadValue(f"must be true or false; remove the quotes from {shown(node)}")
        return value

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Text(ValueType):
    """Text as typed. Blank text counts as unset."""

    def read(self, node: Node, key: str, check: Checker) -> Any:
        if not isinstance(node, str):
            raise BadValue(f"must be text, not {shown(node)}")
        return str(node) if node.strip() else None

    def schema(self) -> Schema:
        # An editor takes an unquoted 9.0 for a number; we take it as typed.
        return {"type": ["string", "number", "boolean"]}


def name_fault(name: str) -> str | None:
    """Why this cannot be a name, if it cannot."""
    if len(name) > limits.NAME_CHARACTERS:
        return f"is longer than the limit of {limits.NAME_CHARACTERS} characters"
    if name.strip("\xa0") != name:
        return "begins or ends with a no-break space"
    return None if name.strip() else "is empty"


class Name(Text):
    def read(self, node: Node, key: str, check: Checker) -> Any:
        if isinstance(node, str) and (fault := name_fault(node)):
            raise BadValue(fault)
        return super().read(node, key, check)


@dataclass(frozen=True)
class Pattern(Text):
    pattern: str
    expected: str

    def read(self, node: Node, key: str, check: Checker) -> Any:
        text = super().read(node, key, check)
        if text is not None and not re.fullmatch(self.pattern, text):
            raise BadValue(f"must be {self.expected}, not {shown(node)}")
        return text

    def schema(self) -> Schema:
        return {"type": ["string", "number"], "pattern": f"^({self.pattern})$"}


@dataclass(frozen=True)
class Choice(ValueType):
    """A word of a closed vocabulary."""

    words: tuple[str, ...]
    advice: str = ""
    """What to say when no word is near."""
    guesses: bool = True
    """False where a near word means something far off, as among units."""

    def read(self, node: Node, key: str, check: Checker) -> str:
        if node in self.words:
            return str(node)
        nearest = did_you_mean(node, self.words) if self.guesses and isinstance(node, str) else ""
        hint = nearest or (self.advice and f"; {self.advice}")
        raise BadValue(f"must be one of {', '.join(self.words)}, not {shown(node)}{hint}")

    def schema(self) -> Schema:
        return {"enum": list(self.words)}
