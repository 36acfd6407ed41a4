"""MODEL, which is a catalog name, the path of a config.json or a count, and its dtype."""

import os
import re
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from registry.architectures import Architecture, UnsupportedArchitectureError, read_architecture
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


def choose_dtype(requested: str | None, model: Architecture | None, sheet: Worksheet) -> str:
    dtype = requested or _declared_dtype(model, sheet)
    sheet.record(dtype=dtype)
    return dtype


def _declared_dtype(model: Architecture | None, sheet: Worksheet) -> str:
    declared = model.quantization if model else None
    if declared is None:
        return "bf16"
    dtype = {4: "nvfp4", 8: "fp8"}.get(declared.bits or 0)
    if dtype is None:
        doubt = f"The config's quantization ({declared.name}) is not plainly 4 or 8 bits"
        sheet.note(
            Phrase("{doubt}, so the model is sized as bf16; choose with {dtype}.", doubt=doubt)
        )
        return "bf16"
    sheet.note(
        f"The config's {declared.bits}-bit quantization ({declared.name}) is sized as {dtype} "
        "for every tensor, without its scales."
    )
    return dtype


def _read(config: dict[str, Any], name: str) -> Architecture:
    try:
        return read_architecture(config)
    except UnsupportedArchitectureError as error:
        raise UnsupportedArchitectureError(f"{name}: {error}") from None
