"""Each kind's tables, and the way from its entities to their rows and back."""

from registry.documents.kind import Kind
from registry.store.codecs.base import Codec
from registry.store.codecs.coefficients import COEFFICIENTS
from registry.store.codecs.datasheets import CHIPS, FABRICS, STORAGE_CLASSES
from registry.store.codecs.models import MODELS
from registry.store.codecs.packages import PACKAGES
from registry.store.codecs.workloads import WORKLOADS

_CODECS = {
    codec.kind.name: codec
    for codec in (CHIPS, FABRICS, STORAGE_CLASSES, PACKAGES, COEFFICIENTS, MODELS, WORKLOADS)
}


def codec_of(kind: Kind) -> Codec:
    return _CODECS[kind.name]
