"""Each matrix's format: as its checkpoint declares, or as checkpoints of one format usually are."""

from registry.architectures.quantization.applying import USUAL_FORMATS, as_published, as_stored

__all__ = ["USUAL_FORMATS", "as_published", "as_stored"]
