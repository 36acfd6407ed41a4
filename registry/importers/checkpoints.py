"""The format of a run's weights, where only its checkpoint's name or a loader's name gives it."""

import re

from registry.domain.format_names import AS_DECLARED, format_in_name, weight_format
from registry.importers.names import CatalogNames

_SIXTEEN_BITS = re.compile(r"[-_.](?:bf|fp)16(?![^-_./])[^/]*/?$", re.IGNORECASE)


def format_of_name(checkpoint: str) -> str | None:
    return format_in_name(checkpoint) or ("bf16" if _SIXTEEN_BITS.search(checkpoint) else None)


def is_only_a_loader(word: str) -> bool:
    """Whether it says that a checkpoint is quantized, but not how, as `compressed-tensors` does."""
    return weight_format(word) == AS_DECLARED and word.lower() not in ("auto", "none")


def quantization_of(stated: str, checkpoint: str) -> str:
    """A quantized checkpoint's name says more than an engine's word: gptq may be of 8 bits."""
    named = format_of_name(checkpoint)
    return stated if not named or (named == "bf16" and stated) else named


def is_as_stored(quantization: str, model: str, catalog: CatalogNames) -> bool:
    """Whether the catalog's checkpoint of a model has that format, so that no cell need say it."""
    stored = catalog.stored_format(model)
    return stored is not None and weight_format(stored) == weight_format(quantization)
