"""What `from registry import ...` offers."""

from registry.api.descriptions import Description
from registry.api.reader import Reader
from registry.api.registry import Registry
from registry.api.starter import init
from registry.audit import Finding
from registry.documents import (
    Chip,
    Coefficient,
    Entity,
    Fabric,
    Figure,
    InvalidDocumentsError,
    Model,
    Package,
    Problem,
    Scope,
    Source,
    StorageClass,
    Workload,
    validate,
)
from registry.documents.json_schema import json_schema
from registry.domain.resolution import Query, Resolution
from registry.errors import FaultError, RefusedError, RegistryError, UnknownNameError, UsageError
from registry.history.blame import Blame
from registry.history.changes import Change
from registry.history.events import Event
from registry.history.pins import Drift, Pin
from registry.history.revisions import Revision
from registry.history.tags import Tag
from registry.history.verification import Verification
from registry.store.ingest.revising import IngestResult
from registry.store.query import Row

__all__ = [
    "Blame",
    "Change",
    "Chip",
    "Coefficient",
    "Description",
    "Drift",
    "Entity",
    "Event",
    "Fabric",
    "FaultError",
    "Figure",
    "Finding",
    "IngestResult",
    "InvalidDocumentsError",
    "Model",
    "Package",
    "Pin",
    "Problem",
    "Query",
    "Reader",
    "RefusedError",
    "Registry",
    "RegistryError",
    "Resolution",
    "Revision",
    "Row",
    "Scope",
    "Source",
    "StorageClass",
    "Tag",
    "UnknownNameError",
    "UsageError",
    "Verification",
    "Workload",
    "init",
    "json_schema",
    "validate",
]
