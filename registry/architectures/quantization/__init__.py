"""Each matrix's format: as its checkpoint declares, or as checkpoints of one format usually are."""

from registry.architectures.quantization.applying import as_published, as_stored

__all__ = ["as_published", "as_stored"]
