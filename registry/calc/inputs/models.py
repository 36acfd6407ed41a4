"""MODEL, which is a catalog name, the path of a config.json or a count, and its dtype."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from registry.architectures import (
    Architecture,
    UnsupportedArchitectureError,
    as_published,
    as_stored,
    read_architecture,
)
from registry.calc.answer import Worksheet
from registry.documents import Model, limits
from registry.documents.model_config import parse_config
from registry.errors import UsageError
from registry.phrases import Phrase

MAX_PARAMETERS = 10**15
_COUNT = re.compile(r"([-+]?(?:\d[\d_]{0,30}\.?\d{0,30}|\.\d{1,30})(?:e[-+]?\d{1,4})?)([kmbt]?)")
_EXPONENTS = {"": 0, "k": 3, "m": 6, "b": 9, "t": 12}


@dataclass(frozen=True)
class SizedModel:
    architecture: Architecture
    file: str
    name: str | None = None  # in the catalog, as are the rest
    source: str | None = None
    revision: int | None = None

    @cached_property
    def stored(self) -> Architecture:
        try:
            return as_stored(self.architecture)
        except UnsupportedArchitectureError as error:
            hint = Phrase("to size it in a format of your choice, give {quantization} or {dtype}")
            raise UnsupportedArchitectureError(f"{self.name or self.file}: {error}", hint) from None

    @cached_property
    def published(self) -> Callable[[str], Architecture]:
        return cache(partial(as_published, self.architecture))

    def report(self, sheet: Worksheet) -> None:
        sheet.resolved |= {
            "model": self.name or self.file,
            "family": self.architecture.family,
            "parameters": self.architecture.parameters,
            "config": {"file": self.file, "source": self.source, "revision": self.revision},
        }
        sheet.note(*self.architecture.notes)


def size_model(model: Model) -> SizedModel:
    if model.config_json is None:
        raise UnsupportedArchitectureError(
            f"{model.name} only pins its config.json; add that file to its folder to size it"
        )
    architecture = _read(model.config_json, model.name)
    file, source = f"models/{model.name}/config.json", model.source
    return SizedModel(
        architecture, file, model.name, f"{source.repo}@{source.revision}", model.revision
    )


def is_path(reference: object) -> bool:
    """Whether it is a path whatever the catalog holds: a name has no slash, but for `model/`."""
    if not isinstance(reference, str):
        return isinstance(reference, os.PathLike)
    return reference.endswith(".json") or "/" in reference.removeprefix("model/")


def size_file(reference: str | os.PathLike[str]) -> SizedModel:
    path = Path(reference, "config.json") if os.path.isdir(reference) else Path(reference)
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise UsageError(
            f"cannot read {str(path)!r}: {reason}; give a catalog model or a local config.json"
        ) from None
    if len(data) > limits.FILE_BYTES:
        raise UsageError(f"{path} is larger than the limit of {limits.FILE_BYTES >> 20} MiB")
    return SizedModel(_read(parse_config(data, str(path)), str(path)), str(path))


def parse_count(text: str) -> int | None:
    """The number that `405B` or `405e9` stands for, or None if the text is no number."""
    match = _COUNT.fullmatch(text.lower())
    if not match and text.lower().lstrip("+-") not in ("inf", "infinity", "nan"):
        return None
    count = Decimal(match[1].replace("_", "")).scaleb(_EXPONENTS[match[2]]) if match else Decimal()
    if not (1 <= count <= MAX_PARAMETERS and count == int(count)):
        raise UsageError(
            f"a parameter count must be a whole number from 1 to 1000T, such as 405B, not {text!r}"
        )
    return int(count)


def _read(config: dict[str, Any], name: str) -> Architecture:
    try:
        return read_architecture(config)
    except UnsupportedArchitectureError as error:
        raise UnsupportedArchitectureError(f"{name}: {error}") from None
