"""What `from registry import ...` offers."""

from registry.api.descriptions import Description
from registry.api.importing import Imported, import_measurement
from registry.api.reader import Reader
from registry.api.registry import Registry
from registry.api.starter import init
from registry.audit import Finding, Findings
from registry.calc import Answer, Input
from registry.calc.calculator import Calculator
from registry.calc.questions.plan import PlanAnswer
from registry.calibration.results import Calibrated, Calibration, Curve, CurvePoint, Refit
from registry.documents import (
    Chip,
    Coefficient,
    Deployment,
    Entity,
    Evaluation,
    Fabric,
    Figure,
    InvalidDocumentsError,
    Model,
    Package,
    Problem,
    Scenario,
    Scope,
    Source,
    StorageClass,
    Workload,
    validate,
)
from registry.documents.json_schema import json_schema
from registry.documents.kind import Place
from registry.documents.kinds.coefficient_evidence import FitRange, Kernel, Measures
from registry.documents.kinds.measurement import Measurement
from registry.documents.kinds.measurement_rows import CollectiveRow, GemmRow, MemoryRow, ServingRow
from registry.documents.kinds.model_keys import (
    ConfigPin,
    FilePin,
    Licence,
    ModelSource,
    StatedSizes,
)
from registry.documents.kinds.package import PackageSource
from registry.documents.kinds.plan import SavedPlan
from registry.documents.kinds.prices import PriceList
from registry.documents.kinds.review import Review
from registry.documents.kinds.runs.deployment import (
    Offload,
    Parallel,
    Placement,
    Pool,
    Tier,
    Transfer,
)
from registry.documents.kinds.runs.evaluation import EvaluationPoint
from registry.documents.kinds.runs.scenario import Cluster, EngineRelease, NodePool
from registry.documents.kinds.runs.traffic import (
    LatencyTargets,
    TokenBlocks,
    Trace,
    TraceHeader,
    TraceServer,
    Traffic,
)
from registry.documents.kinds.workload import Lengths
from registry.documents.table.body import Body
from registry.domain.evidence import Evidence
from registry.domain.figures import StatedFigure
from registry.domain.models import ModelSize
from registry.domain.resolution import Query, Resolution
from registry.errors import (
    ArgumentError,
    FaultError,
    RefusedError,
    RegistryError,
    UnknownNameError,
    UsageError,
)
from registry.history.blame import Blame
from registry.history.changes import Change, KeyChange
from registry.history.events import Event
from registry.history.pins import Drift, Pin
from registry.history.revisions import Revision
from registry.history.row_changes import RowChange, RowChanges
from registry.history.tags import Tag
from registry.history.verification import Discrepancy, Verification
from registry.impact.tracking import Move, Track
from registry.importers.measurements import Skipped
from registry.importers.models import ImportedModel, import_model
from registry.serving.accuracy import Errors
from registry.serving.answering import ServeAnswer
from registry.serving.backtest import Backtest, GroupScore, SkippedRows
from registry.serving.error import ExpectedError
from registry.serving.planning.rows import Exclusion
from registry.serving.proof import PlanProof
from registry.serving.scenarios.answering import ScenarioAnswer
from registry.serving.scenarios.decisions import Override
from registry.serving.scenarios.fit import PoolFit
from registry.serving.score import BacktestPoint, FigureScore
from registry.serving.start_ups import KvScore
from registry.store.ingest.revising import IngestResult, Rejection
from registry.store.query import Row, RowStream

__all__ = [
    "Answer",
    "ArgumentError",
    "Backtest",
    "BacktestPoint",
    "Blame",
    "Body",
    "Calculator",
    "Calibrated",
    "Calibration",
    "Change",
    "Chip",
    "Cluster",
    "Coefficient",
    "CollectiveRow",
    "ConfigPin",
    "Curve",
    "CurvePoint",
    "Deployment",
    "Description",
    "Discrepancy",
    "Drift",
    "EngineRelease",
    "Entity",
    "Errors",
    "Evaluation",
    "EvaluationPoint",
    "Event",
    "Evidence",
    "Exclusion",
    "ExpectedError",
    "Fabric",
    "FaultError",
    "Figure",
    "FigureScore",
    "FilePin",
    "Finding",
    "Findings",
    "FitRange",
    "GemmRow",
    "GroupScore",
    "Imported",
    "ImportedModel",
    "IngestResult",
    "Input",
    "InvalidDocumentsError",
    "Kernel",
    "KeyChange",
    "KvScore",
    "LatencyTargets",
    "Lengths",
    "Licence",
    "Measurement",
    "Measures",
    "MemoryRow",
    "Model",
    "ModelSize",
    "ModelSource",
    "Move",
    "NodePool",
    "Offload",
    "Override",
    "Package",
    "PackageSource",
    "Parallel",
    "Pin",
    "Place",
    "Placement",
    "PlanAnswer",
    "PlanProof",
    "Pool",
    "PoolFit",
    "PriceList",
    "Problem",
    "Query",
    "Reader",
    "Refit",
    "RefusedError",
    "Registry",
    "RegistryError",
    "Rejection",
    "Resolution",
    "Review",
    "Revision",
    "Row",
    "RowChange",
    "RowChanges",
    "RowStream",
    "SavedPlan",
    "Scenario",
    "ScenarioAnswer",
    "Scope",
    "ServeAnswer",
    "ServingRow",
    "Skipped",
    "SkippedRows",
    "Source",
    "StatedFigure",
    "StatedSizes",
    "StorageClass",
    "Tag",
    "Tier",
    "TokenBlocks",
    "Trace",
    "TraceHeader",
    "TraceServer",
    "Track",
    "Traffic",
    "Transfer",
    "UnknownNameError",
    "UsageError",
    "Verification",
    "Workload",
    "import_measurement",
    "import_model",
    "init",
    "json_schema",
    "validate",
]
