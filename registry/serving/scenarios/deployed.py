"""A scenario with its deployment, and the one run that they describe."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from registry.calc.answer import Values
from registry.calc.formulas.layout import expert_counts
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import SizedModel
from registry.calc.inputs.parts import Part
from registry.documents import Deployment, Scenario
from registry.documents.keys.containers import Unchecked
from registry.documents.kinds.runs.deployment import Pool
from registry.domain.runs import by_scenario, gpus_per_node
from registry.errors import RefusedError
from registry.serving.engines import ENGINES
from registry.serving.run import DEFAULT_ENGINE, Run
from registry.serving.scenarios.block import EngineBlock
from registry.serving.scenarios.decisions import Decisions
from registry.serving.scenarios.settings import PoolSettings
from registry.serving.scenarios.traffic import pinned_acceptance
from registry.serving.scenarios.unmodelled import unmodelled_in


@dataclass(frozen=True)
class Deployed:
    scenario: Scenario
    deployment: Deployment
    part: Part
    engine: str
    is_mixture: bool
    pools: list[PoolSettings]
    decisions: Decisions

    @classmethod
    def read(cls, catalog: Catalog, stored: Scenario, model: SizedModel) -> Self:
        deployment = by_scenario(catalog.all(Deployment)).get(stored.name)
        if deployment is None:
            hint = f"add one to {stored.file} after '---', or give a lone one this name"
            raise RefusedError(f"the scenario {stored.name!r} has no deployment", hint)
        decisions, is_mixture = Decisions(), bool(expert_counts(model.architecture))
        engine, pools = _engine_of(stored, decisions), []
        for number, pool in enumerate(deployment.pools, 1):
            prefix = f"pools[{number}].engine." if deployment.pools[1:] else ""
            pools.append(
                PoolSettings.read(EngineBlock(pool, engine, prefix, decisions), is_mixture)
            )
        decisions.unmodelled += unmodelled_in(stored.cluster, pools)
        for key, text, reason in (
            ("routing", stored.routing, "the coefficients stand for the usual load on experts"),
            ("router", deployment.router, "a router is taken to pick replicas at random"),
        ):
            if text is not None:
                decisions.override(key, Unchecked().plain(text), None, f"not read; {reason}")
        part = catalog.part(stored.cluster.hardware)
        return cls(stored, deployment, part, engine, is_mixture, pools, decisions)

    @cached_property
    def gpus_per_node(self) -> int | None:
        size = gpus_per_node(self.scenario.cluster, self.part)
        if not self.scenario.cluster.gpus_per_node:
            reason = "the part's" if size else "unknown, so each node counts as one engine"
            self.decisions.override("gpus_per_node", None, size, reason)
        return size

    @property
    def decoding(self) -> PoolSettings:
        return next(pool for pool in self.pools if pool.block.pool.role != "prefill")

    @property
    def prefilling(self) -> PoolSettings:
        return next(pool for pool in self.pools if pool.block.pool.role != "decode")

    def engines(self, pool: Pool) -> int | None:
        gpus = len(pool.gpu_placements) or pool.nodes * (self.gpus_per_node or 0)
        return gpus // pool.parallel.gpus if gpus else None

    def engine_run(self, pool: PoolSettings, traffic: Values) -> Run:
        """One engine of a pool, as if it served alone."""
        cluster = self.scenario.cluster
        return Run(
            model=self.scenario.model,
            hardware=cluster.hardware,
            engine=self.engine,
            fabric=cluster.fabric,
            gpus_per_node=self._node_size(pool),
            **pool.fields | traffic,
        )

    def run(self, traffic: Values, accepted_tokens: float | None) -> Run:
        """A rate arrives at the whole deployment. Clients are those of each engine that decodes."""
        run = self.engine_run(self.decoding, traffic)
        pinned = None
        if not accepted_tokens:
            pinned = pinned_acceptance(self.scenario, run.draft_tokens or 0, self.decisions)
        run = replace(run, accepted_tokens=accepted_tokens or pinned or run.accepted_tokens)
        is_split = self.prefilling is not self.decoding
        if is_split or run.request_rate:
            engines = self._engines_like(self.decoding)
            clients = run.concurrency and run.concurrency * engines
            run = replace(run, replicas=run.replicas * engines, concurrency=clients)
        run = self._with_cache(self._with_prefill_pool(run) if is_split else run)
        self._weigh_links(run.chips if is_split else self._linked(self.decoding), run)
        return run

    def _engines_like(self, like: PoolSettings) -> int:
        pools = (pool for pool in self.deployment.pools if pool.role == like.block.pool.role)
        return sum(self.engines(pool) or pool.nodes for pool in pools)

    def _with_prefill_pool(self, run: Run) -> Run:
        """Its token budget counts, and the other pool's batch limit and share of memory."""
        own = self.prefilling.fields
        for pool, other, setting in (
            (self.decoding, own, "max_num_batched_tokens"),
            (self.prefilling, vars(run), "max_num_seqs"),
            (self.prefilling, vars(run), "memory_fraction"),
        ):
            if pool.fields[setting] not in (None, other[setting]):
                pool.block.override(setting, None, "the times follow the other pool's")
        run = replace(
            run,
            prefill_replicas=own["replicas"] * self._engines_like(self.prefilling),
            **{f"prefill_{size}": own[size] for size in ("tp", "dp", "ep")},
            **{key: own[key] for key in ("max_num_batched_tokens", "chunked_prefill")},
        )
        pools = self.deployment.pools
        nodes = {place.node for pool in pools for place in pool.gpu_placements}
        if len(nodes) != 1 and run.chips <= (self.gpus_per_node or run.chips):
            reason = "its engines lie on different nodes"
            widest = max(pool.parallel.gpus for pool in pools)
            size = self.decisions.override("gpus_per_node", self.gpus_per_node, widest, reason)
            return replace(run, gpus_per_node=size)
        return run

    def _with_cache(self, run: Run) -> Run:
        """The prefix hits that the deployment allows, and where they are loaded from."""
        pool = self.prefilling
        if run.cached_tokens and not pool.caches_prefixes:
            self.decisions.override("cached_tokens", run.cached_tokens, 0, "prefix caching is off")
            run = replace(run, cached_tokens=None)
        elif pool.caches_prefixes and run.cached_tokens is None:
            reason = "the traffic states no shared prefix, so nothing hits"
            pool.block.override("enable_prefix_caching", False, reason)
        tiers = [tier.tier for tier in self.deployment.tiers_of(pool.block.pool)]
        if tiers and not run.cached_tokens:
            self.decisions.override("offload", tiers, None, "no cached token is loaded")
        elif tiers:
            reason = "at worst, every cached token is loaded from the last tier"
            run = replace(run, offload=self.decisions.override("offload", tiers, tiers[-1], reason))
        return run

    def _linked(self, pool: PoolSettings) -> int:
        """The chips of an engine that exchange anything. A dense model's ranks do not."""
        tp, dp, pp = (pool.fields[size] for size in ("tp", "dp", "pp"))
        return int(tp * pp * (dp if self.is_mixture else 1))

    def _node_size(self, pool: PoolSettings) -> int | None:
        """As stated, unless `dp_local` spreads an engine. Too few nodes cannot spread it."""
        layout, nodes = pool.block.pool.parallel, pool.block.pool.nodes
        ranks = max(layout.dp_local or layout.dp, math.ceil(layout.dp / nodes))
        linked, local = self._linked(pool), ranks * layout.gpus_per_rank
        if local < min(linked, self.gpus_per_node or linked):
            reason = "dp_local puts only this many of an engine's chips on a node"
            self.decisions.override("gpus_per_node", self.gpus_per_node, local, reason)
            return local
        return self.scenario.cluster.gpus_per_node

    def _weigh_links(self, linked: int, run: Run) -> None:
        """A run knows the part's own rack, and no switches."""
        cluster, decisions = self.scenario.cluster, self.decisions
        spans_nodes = linked > (run.gpus_per_node or self.gpus_per_node or linked)
        if spans_nodes and cluster.switch_groups[1:] and cluster.uplink_oversubscription != 1:
            decisions.unmodelled.append("traffic that may cross oversubscribed uplinks")
        own = int((self.part.number("IntraRackBwGBps") and self.part.number("GPUsPerRack")) or 0)
        if not (stated := cluster.gpus_per_rack):
            if spans_nodes and linked <= own:
                decisions.override("gpus_per_rack", None, own, "the part's")
        elif spans_nodes and (linked <= stated) != (linked <= own):
            decisions.unmodelled.append("a gpus_per_rack that is not the part's")
        elif stated != own:
            reason = "not read; it changes no engine's links"
            decisions.override("gpus_per_rack", stated, None, reason)


def _engine_of(scenario: Scenario, decisions: Decisions) -> str:
    release = scenario.engine
    if version := scenario.engine_version or (release and release.version):
        reason = "coefficients are for an engine, not for one of its versions"
        decisions.override("engine.version", version, None, reason)
    kind = str(decisions.stated_or("engine.kind", release and release.kind, DEFAULT_ENGINE))
    by_title = {_letters(engine.title): name for name, engine in ENGINES.items()}
    return by_title.get(_letters(kind), kind.casefold())


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
