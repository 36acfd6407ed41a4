"""A model document as the formulas see it."""

from dataclasses import asdict

from registry.architectures import (
    Architecture,
    Checkpoint,
    UnsupportedArchitectureError,
    read_checkpoint,
    read_stated,
)
from registry.documents import Model

_HOW_TO_STATE = "state its sizes in model.yaml"


def architecture_of(model: Model) -> Architecture:
    """From its config.json, or, only if that gives no sizes, from those that model.yaml states."""
    checkpoint = Checkpoint(model.config_json or {}, model.side_files or {}, model.pattern_order)
    cause, hint = "it only pins its config.json", f"add that file to its folder, or {_HOW_TO_STATE}"
    if model.config_json:
        try:
            return read_checkpoint(checkpoint)
        except UnsupportedArchitectureError as error:
            cause, hint = error.cause, f"you can {_HOW_TO_STATE}"
    if model.sizes is None:
        raise UnsupportedArchitectureError(cause, hint)
    return read_stated(asdict(model.sizes), checkpoint)
