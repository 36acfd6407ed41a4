"""A deployment: the pools of engines that serve a scenario."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from registry.documents.keys.containers import ListOf, MapOf, Unchecked
from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Boolean, Choice, Integer, Name, Pattern, Text
from registry.documents.kind import Entity
from registry.documents.kinds.runs.engine import ENGINE
from registry.documents.kinds.runs.values import (
    COUNT,
    FROM_ZERO,
    Bounded,
    document_record,
    first_repeat,
)

_WIDEST = 100_000
_WIDTH = Bounded(Integer(), least=1, most=_WIDEST)
_ROLE_LABEL = "llm-d.ai/role"
_LABEL_VALUE = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"


@dataclass(frozen=True, kw_only=True)
class Parallel:
    tp: int = key(_WIDTH, "The tensor-parallel size.")
    pp: int = key(_WIDTH, "The pipeline's stages.")
    dp: int = key(_WIDTH, "The data-parallel size.")
    dp_local: int | None = key(COUNT, "The data-parallel ranks on a node.", default=None)
    pcp: int | None = key(
        Bounded(COUNT, most=_WIDEST), "The context-parallel size of prefill.", default=None
    )
    dcp: int | None = key(COUNT, "The context-parallel size of decode.", default=None)
    enable_expert_parallel: bool | None = key(
        Boolean(), "Whether each GPU holds whole experts; absent means false.", default=None
    )
    data_parallel_load_balancing: str | None = key(
        Choice(("internal", "hybrid", "external")), "Who spreads the requests.", default=None
    )

    @property
    def gpus_per_rank(self) -> int:
        """The GPUs of one data-parallel rank."""
        return self.pp * self.tp * (self.pcp or 1)

    @property
    def gpus(self) -> int:
        """The GPUs of one engine."""
        return self.gpus_per_rank * self.dp

    @property
    def ep(self) -> int:
        return self.gpus // self.pp if self.enable_expert_parallel else 1


def _check_parallel(parallel: Draft) -> None:
    if parallel.refused or any(map(parallel.lacks, ("tp", "pp", "dp"))):
        return
    tp, dp, pcp, dcp = (parallel.values.get(name, 1) for name in ("tp", "dp", "pcp", "dcp"))
    if (local := parallel.values.get("dp_local", 1)) > dp:
        parallel.error("dp_local", f"dp_local ({local}) is above dp ({dp})")
    if pcp == 1 and tp % dcp:
        parallel.error("dcp", f"dcp ({dcp}) must divide tp ({tp})")
    if pcp > 1 and dcp not in (1, pcp, tp * pcp):
        parallel.error("dcp", f"dcp must be 1, pcp ({pcp}) or tp × pcp ({tp * pcp}), not {dcp}")
    balancing = parallel.values.get("data_parallel_load_balancing", "internal")
    if balancing != "internal" and dp == 1:
        parallel.error("data_parallel_load_balancing", f"{balancing} balancing needs dp above 1")
    if parallel.values.get("enable_expert_parallel") and tp * pcp * dp == 1:
        parallel.warn("enable_expert_parallel", "expert parallelism over one GPU has no effect")


@dataclass(frozen=True, kw_only=True)
class Tier:
    tier: str = key(Name(), "A storage class.")
    bytes: int = key(Integer(), "Its room for the cache.", unit="bytes")


@dataclass(frozen=True, kw_only=True)
class Offload:
    """`connector_options` is YAML text."""

    tiers: tuple[Tier, ...] = key(
        ListOf(Record(Tier), may_be_empty=True), "Where the cache goes; each once.", default=()
    )
    eviction_policy: str | None = key(Text(), "The engine's name for it.", default=None)
    connector: str | None = key(Text(), "The engine's name for it.", default=None)
    spec: str | None = key(Text(), "The engine's name for it.", default=None)
    prefetch_depth: int | None = key(COUNT, "How far to read ahead.", default=None)
    connector_options: str | None = key(Unchecked(), "Kept as it is, unchecked.", default=None)


def _check_offload(offload: Draft) -> None:
    if offload.lacks("tiers") and offload.values:
        offload.error("tiers", "offload needs one or more tiers")
    if repeat := first_repeat(tier.tier for tier in offload.values.get("tiers", ())):
        offload.error("tiers", f"tiers names {repeat!r} twice; keep one")


@dataclass(frozen=True, kw_only=True)
class Transfer:
    connector: str | None = key(Text(), "What moves the cache to a decode pool.", default=None)


@dataclass(frozen=True, kw_only=True)
class Placement:
    node: int = key(FROM_ZERO, "The node, from 0.", default=0)
    gpu: int = key(FROM_ZERO, "The GPU in that node, from 0.", default=0)


_OFFLOAD, _TRANSFER = Record(Offload, rules=_check_offload), Record(Transfer)


@dataclass(frozen=True, kw_only=True)
class Pool:
    """Nodes that run like engines. `engine` has each setting under its newer spelling."""

    role: str = key(Choice(("colocated", "prefill", "decode")), "What its engines do.")
    nodes: int = key(Integer(), "Its nodes, which may hold several engines.")
    parallel: Parallel = key(Record(Parallel, rules=_check_parallel), "One engine's layout.")
    engine: Mapping[str, Any] = key(ENGINE, "The engine's settings.", default={})
    labels: Mapping[str, str] = key(
        MapOf(Pattern(_LABEL_VALUE, "a Kubernetes label's value")), "Its pods' labels.", default={}
    )
    offload: Offload | None = key(
        _OFFLOAD, "In place of the deployment's; an empty one opts out.", default=None
    )
    pd_transfer: Transfer | None = key(_TRANSFER, "In place of the deployment's.", default=None)
    gpu_placements: tuple[Placement, ...] = key(
        ListOf(Record(Placement), may_be_empty=True), "The GPU of each rank.", default=()
    )


def _check_pool(pool: Draft) -> None:
    role, transfer = pool.values.get("role"), pool.values.get("pd_transfer")
    if transfer and role == "colocated":
        pool.error("pd_transfer", "a colocated pool moves no cache; remove pd_transfer")
    elif transfer and not transfer.connector:
        pool.error("pd_transfer", "a pool's pd_transfer needs a connector")
    expected = "prefill-decode" if role == "colocated" else role
    if role and pool.values.get("labels", {}).get(_ROLE_LABEL, expected) != expected:
        pool.error("labels", f"the label {_ROLE_LABEL} of a {role} pool must be {expected}")


@dataclass(frozen=True, kw_only=True)
class Deployment(Entity):
    """How a scenario is served. `router` is YAML text."""

    pools: tuple[Pool, ...] = key(ListOf(Record(Pool, rules=_check_pool)), "One or more pools.")
    offload: Offload | None = key(_OFFLOAD, "Where the pools move their caches.", default=None)
    pd_transfer: Transfer | None = key(_TRANSFER, "A prefill pool needs it.", default=None)
    router: str | None = key(Unchecked(), "Kept as it is, unchecked.", default=None)
    scenario: str | None = None
    """The scenario before it in its file."""

    def tiers_of(self, pool: Pool) -> tuple[Tier, ...]:
        offload = pool.offload or self.offload
        return offload.tiers if offload else ()


def _check_deployment(deployment: Draft) -> None:
    if deployment.values.get("offload") == Offload():
        deployment.error("offload", "offload needs one or more tiers")
    pools = deployment.values.get("pools", ())
    roles = {pool.role for pool in pools}
    if roles not in (set(), {"colocated"}, {"prefill", "decode"}):
        found = " and ".join(sorted(roles))
        message = f"the pools must be all colocated, or both prefill and decode, not {found}"
        deployment.error("pools", message)
    has_transfer = not deployment.lacks("pd_transfer") or all(pool.pd_transfer for pool in pools)
    if "prefill" in roles and not has_transfer:
        message = "a prefill pool needs pd_transfer, at the top or on every pool"
        deployment.error("pd_transfer", message)


DEPLOYMENT_KEYS = document_record(Deployment, "Deployment", _check_deployment)
