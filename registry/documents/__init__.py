"""Bytes to frozen, typed values or located problems, and back to YAML."""

from registry.documents.kind import Entity
from registry.documents.kinds.chip import Chip
from registry.documents.kinds.coefficient import Coefficient
from registry.documents.kinds.coefficient_evidence import FitRange, Kernel, Measures, Source
from registry.documents.kinds.fabric import Fabric
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.model import Model
from registry.documents.kinds.package import Figure, Package, PackageSource
from registry.documents.kinds.plan import SavedPlan
from registry.documents.kinds.prices import PriceList
from registry.documents.kinds.runs.deployment import Deployment
from registry.documents.kinds.runs.evaluation import Evaluation
from registry.documents.kinds.runs.scenario import Scenario
from registry.documents.kinds.scope import Scope
from registry.documents.kinds.storage import StorageClass
from registry.documents.kinds.workload import Workload
from registry.documents.problems import InvalidDocumentsError, Problem
from registry.documents.validation import validate

__all__ = [
    "Chip",
    "Coefficient",
    "Deployment",
    "Entity",
    "Evaluation",
    "Fabric",
    "Figure",
    "FitRange",
    "InvalidDocumentsError",
    "Kernel",
    "Measurement",
    "Measures",
    "Model",
    "Package",
    "PackageSource",
    "PriceList",
    "Problem",
    "SavedPlan",
    "Scenario",
    "Scope",
    "Source",
    "StorageClass",
    "Workload",
    "validate",
]
