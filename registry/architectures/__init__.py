"""What a Hugging Face `config.json` says about a model's weights and cache."""

from registry.architectures.architecture import Architecture, Checkpoint
from registry.architectures.config import UnsupportedArchitectureError
from registry.architectures.formats import USUAL_FORMATS
from registry.architectures.quantization import as_published, as_stored
from registry.architectures.reading import (
    model_type,
    read_architecture,
    read_checkpoint,
    read_stated,
)

__all__ = [
    "USUAL_FORMATS",
    "Architecture",
    "Checkpoint",
    "UnsupportedArchitectureError",
    "as_published",
    "as_stored",
    "model_type",
    "read_architecture",
    "read_checkpoint",
    "read_stated",
]
