"""Checked access to a config's keys: whatever they hold, the result is a value or a refusal."""

import copy
import reprlib
from collections.abc import Collection, Mapping
from typing import Any, NoReturn, Self, TypeVar

from registry.errors import RefusedError

MAX_DIMENSION = 2**24
MAX_LAYERS = 4096
LARGEST = 2**63 - 1
STATED = "stated"  # the family of a model whose user states its sizes

T = TypeVar("T")


class UnsupportedArchitectureError(RefusedError):
    """A config that cannot be sized: an unknown family, or a missing or unusable key."""


class Config:
    """A text model's keys. As in `transformers`, a default fills an absent key, not a null."""

    def __init__(self, family: str, values: Mapping[str, Any]) -> None:
        self.family = family
        self.values = values

    def with_defaults(self, /, **defaults: Any) -> Self:
        return self.holding({**defaults, **self.values})

    def with_values(self, /, **values: Any) -> Self:
        return self.holding({**self.values, **values})

    def holding(self, values: Mapping[str, Any]) -> Self:
        other = copy.copy(self)
        other.values = values
        return other

    def respelled(self, **spellings: str) -> Self:
        """Each key takes the value of its other spelling, where the config uses that one."""
        return self.with_values(
            **{key: self.values[other] for key, other in spellings.items() if self.has(other)}
        )

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def spelling(self, *keys: str) -> str:
        """The first of a key's spellings that the config uses."""
        return next((key for key in keys if self.has(key)), keys[0])

    def refuse(self, problem: str) -> NoReturn:
        what = (
            "it as model.yaml states it" if self.family == STATED else f"this {self.family} config"
        )
        raise UnsupportedArchitectureError(f"cannot size {what}: {problem}")

    def reject(self, key: str, expected: str) -> NoReturn:
        if not self.has(key):
            self.refuse(f"it has no {key!r}")
        self.refuse(f"{key!r} must be {expected}, not {brief(self.values[key])}")

    def count(self, key: str, least: int = 1, most: int = MAX_DIMENSION) -> int:
        value = self.values.get(key)
        if not (_is_whole(value) and least <= value <= most):  # type: ignore[operator]
            self.reject(key, f"a whole number from {least} to {most:,}")
        return int(self.values[key])

    def optional(self, key: str, most: int = MAX_DIMENSION) -> int | None:
        """A count, or None where it is absent, null or zero."""
        return (self.count(key, 0, most) or None) if self.has(key) else None

    def flag(self, key: str) -> bool:
        if self.has(key) and not isinstance(self.values[key], bool):
            self.reject(key, "true or false")
        return bool(self.values.get(key))

    def section(self, key: str) -> Self:
        if not isinstance(self.values.get(key), Mapping):
            self.reject(key, "an object")
        return self.holding(self.values[key])

    def optional_section(self, key: str) -> Self:
        return self.section(key) if self.has(key) else self.holding({})

    def numbers(self, key: str) -> list[int]:
        """A list of whole numbers, such as layer indexes; empty where it is absent."""
        values = self.values[key] if self.has(key) else []
        if not (isinstance(values, list) and all(map(_is_whole, values))):
            self.reject(key, "a list of whole numbers")
        return [int(value) for value in values]

    def block(self, key: str) -> tuple[int, int]:
        sides = self.numbers(key)
        if len(sides) != 2 or not 1 <= min(sides) <= max(sides) <= MAX_DIMENSION:
            self.reject(key, f"two whole numbers from 1 to {MAX_DIMENSION:,}")
        return sides[0], sides[1]

    def kinds(self, key: str, known: Collection[str]) -> list[str]:
        """A list, or a text of one letter a layer, that names each layer's kind."""
        values = self.values.get(key)
        if not (isinstance(values, list | str) and 1 <= len(values) <= MAX_LAYERS):
            self.reject(key, f"a list of 1 to {MAX_LAYERS:,} layers")
        for value in values:
            if not (isinstance(value, str) and value in known):
                self.refuse(f"{key!r} has a layer of the unknown kind {brief(value)}")
        return list(values)

    def layer_types(self, known: Collection[str], default: list[str]) -> list[str]:
        """Each layer's kind: `layer_types` if it is there, else the family's own pattern."""
        types = self.kinds("layer_types", known) if self.has("layer_types") else default
        if len(types) != self.layers:
            self.refuse(f"it gives the kinds of {len(types)} layers, but has {self.layers}")
        return types

    def per_layer(self, values: list[T]) -> list[T]:
        """One item for each layer. Any more are those of the multi-token prediction layers."""
        if len(values) < self.layers:
            self.refuse(f"it gives the kinds of {len(values)} layers, but has {self.layers}")
        return values[: self.layers]

    @property
    def layers(self) -> int:
        return self.count("num_hidden_layers", most=MAX_LAYERS)

    @property
    def hidden_size(self) -> int:
        return self.count("hidden_size")

    @property
    def heads(self) -> int:
        return self.count("num_attention_heads")

    @property
    def kv_heads(self) -> int:
        if not self.has("num_key_value_heads"):
            return self.heads
        return self.count("num_key_value_heads", most=self.heads)

    @property
    def head_dim(self) -> int:
        if self.has("head_dim") or self.hidden_size < self.heads:
            return self.count("head_dim")
        return self.hidden_size // self.heads


def text_model(config: Mapping[str, Any]) -> Mapping[str, Any]:
    text = config.get("text_config")
    return text if isinstance(text, Mapping) and text else config


def _is_whole(value: object) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())


def brief(value: object) -> str:
    if isinstance(value, list | Mapping):
        return "that list" if isinstance(value, list) else "that object"
    if isinstance(value, int) and value.bit_length() > 64:  # too long for repr, at worst
        return "a number that large"
    return reprlib.repr(value)
