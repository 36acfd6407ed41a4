"""The kinds of document, one to a module."""

from registry.documents.kind import Entity, Kind
from registry.documents.kinds.chip import CHIP
from registry.documents.kinds.coefficient_set import COEFFICIENT
from registry.documents.kinds.fabric import FABRIC
from registry.documents.kinds.measurement import MEASUREMENT
from registry.documents.kinds.model import MODEL
from registry.documents.kinds.package import PACKAGE
from registry.documents.kinds.plan import PLAN
from registry.documents.kinds.prices import PRICES
from registry.documents.kinds.review import REVIEW
from registry.documents.kinds.runs.files import DEPLOYMENT, EVALUATION, SCENARIO
from registry.documents.kinds.storage import STORAGE
from registry.documents.kinds.workload import WORKLOAD
from registry.errors import UsageError, did_you_mean

__all__ = [
    "BY_ENTITY",
    "BY_FOLDER",
    "BY_NAME",
    "CHIP",
    "COEFFICIENT",
    "DEPLOYMENT",
    "EVALUATION",
    "FABRIC",
    "KINDS",
    "MEASUREMENT",
    "MODEL",
    "PACKAGE",
    "PLAN",
    "PRICES",
    "READER_VERSION",
    "REVIEW",
    "SCENARIO",
    "STORAGE",
    "WORKLOAD",
    "kind_named",
]

KINDS: tuple[Kind, ...] = (
    CHIP,
    FABRIC,
    STORAGE,
    PACKAGE,
    COEFFICIENT,
    MODEL,
    WORKLOAD,
    MEASUREMENT,
    PRICES,
    SCENARIO,
    DEPLOYMENT,
    EVALUATION,
    REVIEW,
    PLAN,
)
BY_NAME = {kind.name: kind for kind in KINDS}
BY_FOLDER = {kind.folder: next(k for k in KINDS if k.folder == kind.folder) for kind in KINDS}
"""The kind that reads and writes a folder's documents: the first, where several share them."""
BY_ENTITY: dict[type[Entity], Kind] = {kind.entity: kind for kind in KINDS}

READER_VERSION = 1
"""Raise this when the same bytes come to give other rows, so that they are parsed again."""


def kind_named(word: str) -> Kind:
    """The kind with this name, which may be in the plural or be its folder's."""
    kind = BY_NAME.get(word) or BY_NAME.get(word.removesuffix("s")) or BY_FOLDER.get(word)
    if kind is None:
        hint = did_you_mean(word, BY_NAME)
        raise UsageError(f"{word!r} is not a kind ({', '.join(BY_NAME)}){hint}")
    return kind
