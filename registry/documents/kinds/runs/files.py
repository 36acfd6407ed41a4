"""The files of run documents. Each document says its `kind`, and is named by its `name` key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from registry.documents.keys.scalars import Schema
from registry.documents.kind import Entity, Kind, yaml_stem
from registry.documents.kinds.runs.deployment import DEPLOYMENT_KEYS, Deployment
from registry.documents.kinds.runs.evaluation import EVALUATION_KEYS
from registry.documents.kinds.runs.placement import misfits
from registry.documents.kinds.runs.scenario import SCENARIO_KEYS, Scenario
from registry.documents.recognition import NotOurs, by_kind
from registry.documents.yaml.nodes import Checker, Node
from registry.documents.yaml.outline import Outline
from registry.documents.yaml.writer import write_yaml

_MOVED = {
    "hardware": "hardware has moved into cluster",
    "fabric": "fabric has moved into cluster",
    "pools": "pools have moved to a second document, a Deployment, after '---'",
}


@dataclass(frozen=True)
class _RunKind(Kind):
    word: str = ""
    """Its `kind`."""
    named_by_key: ClassVar[bool] = True

    def document_name(self, path: str) -> str | None:
        return yaml_stem(path)

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        errors = check.errors
        draft = self.record.draft(node, "", check)
        return () if draft is None or check.errors > errors else [self.record.build(draft)]

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        return {"kind": self.word} | self.record.plain(entities[0])

    def patterns(self) -> list[str]:
        return [f"{self.folder}/**/*.yaml", f"{self.folder}/**/*.yml"]

    def schema(self) -> Schema:
        schema = self.record.schema()
        schema["properties"]["kind"] = {"description": "What this is.", "enum": [self.word]}
        return schema | {"required": ["kind", *schema["required"]]}


class _ScenarioKind(_RunKind):
    """The kind of scenarios, which reads and writes the files of deployments too."""

    summary = "{model}"
    documents_in_a_file = 2

    def interpret(self, name: str, node: Any, check: Checker) -> Sequence[Entity]:
        first, *rest = node
        if _word(first) == DEPLOYMENT.word and not rest:
            return DEPLOYMENT.interpret(name, first, check)
        if rest and (_word(first), _word(rest[0])) != (self.word, DEPLOYMENT.word):
            message = "a file with two documents has a Scenario and then its Deployment"
            check.error(rest[0], "kind", message)
            return ()
        scenarios: Any = super().interpret(name, first, check)
        deployments: Any = DEPLOYMENT.interpret(name, rest[0], check) if rest else ()
        if not (scenarios and deployments):
            return list(scenarios)
        _check_placement(deployments[0], scenarios[0], rest[0], check)
        return [*scenarios, replace(deployments[0], scenario=scenarios[0].name)]

    def write(self, name: str, entities: Sequence[Entity]) -> bytes:
        documents = (
            write_yaml(kind.content(name, [entity]))
            for kind in (self, DEPLOYMENT)
            for entity in entities
            if isinstance(entity, kind.entity)
        )
        return "---\n".join(documents).encode()

    def count_unchecked(self, entity: Any) -> int:
        if isinstance(entity, Deployment):
            offloads = filter(None, [entity.offload, *(pool.offload for pool in entity.pools)])
            parts = [entity.router, *(offload.connector_options for offload in offloads)]
        else:
            parts = [entity.acceptance, entity.routing, entity.workload and entity.workload.replay]
            if trace := entity.workload and entity.workload.trace:
                parts += [trace.acceptance, trace.routing]
        return sum(part is not None for part in parts)

    def schema(self) -> Schema:
        """An editor holds each document of a file to the one schema."""
        is_deployment = {"properties": {"kind": {"const": DEPLOYMENT.word}}, "required": ["kind"]}
        return {"if": is_deployment, "then": DEPLOYMENT.schema(), "else": super().schema()}


class _DeploymentKind(_RunKind):
    def patterns(self) -> list[str]:
        return []

    def describe(self, entity: Any) -> dict[str, Any]:
        return super().describe(entity) | ({"scenario": entity.scenario} if entity.scenario else {})


def _word(node: Node) -> object:
    return node.get("kind") if isinstance(node, dict) else None


def _check_placement(deployment: Deployment, scenario: Scenario, node: Any, check: Checker) -> None:
    for misfit in misfits(deployment, scenario.cluster, scenario.cluster.gpus_per_node):
        parent = node if misfit.pool is None else node["pools"][misfit.pool]
        check.error(parent.get(misfit.key, parent), misfit.key, misfit.message)


def _recognize(keys: Outline) -> NotOurs | None:
    if verdict := by_kind("Scenario", "Deployment")(keys):
        return verdict
    moved = [change for key, change in _MOVED.items() if key in keys]
    # The older form had both at the top, so one of these keys alone is a mistake.
    if keys["kind"] == "Scenario" and {"hardware", "pools"} <= keys.keys():
        return NotOurs(f"it is a Scenario in an outdated form: {'; '.join(moved)}")
    return None


_LAYOUT = "scenarios/**/NAME.yaml"
SCENARIO = _ScenarioKind(
    "scenario", "scenarios", _LAYOUT, SCENARIO_KEYS, "Scenario", recognize=_recognize
)
DEPLOYMENT = _DeploymentKind("deployment", "scenarios", _LAYOUT, DEPLOYMENT_KEYS, "Deployment")
EVALUATION = _RunKind(
    "evaluation",
    "evaluations",
    "evaluations/NAME.yaml",
    EVALUATION_KEYS,
    "EvaluationRun",
    recognize=by_kind("EvaluationRun"),
)
