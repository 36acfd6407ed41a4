"""A scenario: a model, a cluster, the traffic, and the coefficient sets to predict with."""

from dataclasses import dataclass

from registry.documents.keys.containers import ListOf, Unchecked
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Integer, Name, Text
from registry.documents.kind import Entity
from registry.documents.kinds.runs.traffic import TRAFFIC, Traffic
from registry.documents.kinds.runs.values import (
    AMOUNT,
    COUNT,
    FROM_ZERO,
    NAMES,
    Bounded,
    document_record,
)


@dataclass(frozen=True, kw_only=True)
class NodePool:
    name: str = key(Name(), "The pool's name.")
    hardware: str | None = key(Name(), "Its chip, if that is not the cluster's.", default=None)


@dataclass(frozen=True, kw_only=True)
class Cluster:
    hardware: str = key(Name(), "A chip or package.")
    fabric: str | None = key(Name(), "A fabric; more than one node needs it.", default=None)
    nodes: int = key(Integer(), "How many nodes there are.")
    gpus_per_node: int | None = key(COUNT, "GPUs in a node; else the chip's.", default=None)
    gpus_per_rack: int | None = key(COUNT, "A multiple of gpus_per_node.", default=None)
    storage: tuple[str, ...] = key(NAMES, "The storage classes at hand.", default=())
    switch_groups: tuple[tuple[int, ...], ...] = key(
        ListOf(ListOf(FROM_ZERO), may_be_empty=True),
        "The nodes under each switch, counted from 0; each node once.",
        default=(),
    )
    uplink_oversubscription: float | None = key(
        Bounded(AMOUNT, least=1), "Of the switches' uplinks; with switch_groups.", default=None
    )
    pools: tuple[NodePool, ...] = key(
        ListOf(Record(NodePool), may_be_empty=True), "Nodes with other chips.", default=()
    )


def _check_cluster(cluster: Draft) -> None:
    nodes, node, rack = map(cluster.values.get, ("nodes", "gpus_per_node", "gpus_per_rack"))
    if nodes and nodes > 1 and cluster.lacks("fabric"):
        cluster.error("nodes", f"{nodes} nodes need a fabric, the network between them")
    if node and rack and rack % node:
        message = f"gpus_per_rack ({rack}) must be a multiple of gpus_per_node ({node})"
        cluster.error("gpus_per_rack", message)
    _check_switches(cluster)


def _check_switches(cluster: Draft) -> None:
    pair = ("switch_groups", "uplink_oversubscription")
    for stated, needed in (pair, pair[::-1]):
        if stated in cluster.values and cluster.lacks(needed):
            cluster.error(stated, f"{stated} needs {needed}")
    nodes, groups = cluster.values.get("nodes"), cluster.values.get("switch_groups")
    if not (nodes and groups):
        return
    listed = sorted(node for group in groups for node in group)
    if nodes == 1:
        cluster.error("switch_groups", "switch_groups needs two nodes or more")
    elif len(listed) != nodes or listed != list(range(nodes)):
        message = f"switch_groups must list each node from 0 to {nodes - 1} exactly once"
        cluster.error("switch_groups", message)


@dataclass(frozen=True, kw_only=True)
class EngineRelease:
    kind: str = key(Text(), "The engine, such as vllm or sglang.")
    version: str | None = key(Text(), "Its version.", default=None)


@dataclass(frozen=True, kw_only=True)
class Scenario(Entity):
    """What is to be run, and on what. `acceptance` and `routing` are YAML text."""

    model: str = key(Name(), "A model of the catalog.")
    coefficients: tuple[str, ...] = key(ListOf(Name()), "Coefficient sets; a later one overrides.")
    engine: EngineRelease | None = key(Record(EngineRelease), "The engine.", default=None)
    engine_version: str | None = key(Text(), "The older way to name vLLM's version.", default=None)
    workload: Traffic | None = key(TRAFFIC, "The traffic.", default=None)
    acceptance: str | None = key(Unchecked(), "Kept as it is, unchecked.", default=None)
    routing: str | None = key(Unchecked(), "Kept as it is, unchecked.", default=None)
    cluster: Cluster = key(Record(Cluster, rules=_check_cluster), "The hardware.")


def _check_engine(scenario: Draft) -> None:
    if scenario.lacks("engine") and scenario.lacks("engine_version"):
        scenario.error("engine", "missing required key 'engine', such as {kind: vllm}")
    engine, older = scenario.values.get("engine"), scenario.values.get("engine_version")
    if engine and engine.version and older and engine.version != older:
        message = f"engine_version is {older!r}, but engine.version is {engine.version!r}; keep one"
        scenario.error("engine_version", message)


SCENARIO_KEYS = document_record(Scenario, "Scenario", _check_engine)
