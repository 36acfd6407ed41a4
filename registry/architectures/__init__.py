"""What a Hugging Face `config.json` says about a model's weights and cache."""

from registry.architectures.architecture import Architecture
from registry.architectures.config import UnsupportedArchitectureError
from registry.architectures.reading import model_type, read_architecture

__all__ = ["Architecture", "UnsupportedArchitectureError", "model_type", "read_architecture"]
