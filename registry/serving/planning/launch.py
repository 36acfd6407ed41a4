"""The commands that start a plan's servers and test them, and what they leave to the user."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypedDict

from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.models import HUB_NAME, SizedModel
from registry.documents import Model
from registry.domain.model_names import hub_id
from registry.serving.planning.benchmark import Benchmark
from registry.serving.planning.goal import Goal
from registry.serving.planning.servers import SERVERS, Server
from registry.serving.planning.settings import PlanSettings
from registry.serving.predict import Forecast


class Launch(TypedDict):
    server: str | None
    """Starts one replica. None for an engine whose options we do not know."""
    prefill_server: str | None
    """Starts one replica of the prefill pool."""
    benchmark: str
    replica_benchmark: str | None
    """Tests one of several replicas alone, with its share of the load."""
    notes: list[str]


@dataclass(frozen=True)
class Launcher:
    goal: Goal
    plan: str | None
    """The saved plan's name."""
    checkpoint: str
    is_placeholder: bool
    """Whether `checkpoint` is only the model's name in the catalog."""

    @classmethod
    def read(
        cls, catalog: Catalog, model: SizedModel, stated: str, goal: Goal, plan: str | None
    ) -> Self:
        """A model that was asked for by a Hugging Face id is served under that one."""
        if not model.name:
            return cls(goal, plan, str(Path(model.file).absolute().parent), False)
        is_an_id = HUB_NAME.fullmatch(stated) and not stated.startswith("model/")
        if is_an_id and catalog.model_names.find(stated):
            return cls(goal, plan, stated, False)
        checkpoint = hub_id(catalog.get(Model, model.name))
        return cls(goal, plan, checkpoint or model.name, not checkpoint)

    def launch(self, forecast: Forecast, settings: PlanSettings) -> Launch:
        run, kind = forecast.run, SERVERS.get(forecast.run.engine_name)
        model, outcome = forecast.trial.machine.system.model, forecast.outcome
        name = self.plan or f"{model or 'plan'}-{run.chips}x{run.hardware}"
        latency_s = (outcome.in_flight or 1) / outcome.requests_per_s
        benchmark = Benchmark(run, name, model, latency_s, settings, self.goal, self.checkpoint)
        one = benchmark.of_one_replica() if run.replicas > 1 and not run.prefill_replicas else None
        server = kind(run, settings, self.checkpoint) if kind else None
        return Launch(
            server=server.command("decode" if run.prefill_replicas else None) if server else None,
            prefill_server=server.command("prefill") if server and run.prefill_replicas else None,
            benchmark=benchmark.command(),
            replica_benchmark=one.command() if one else None,
            notes=[*self._of_servers(forecast, server, one), *benchmark.notes()],
        )

    def _of_servers(
        self, forecast: Forecast, server: Server | None, one: Benchmark | None
    ) -> Iterator[str]:
        run, system = forecast.run, forecast.trial.machine.system
        if not server:
            yield f"The flags of {run.engine_name} are unknown here: give it the plan's settings."
        if self.is_placeholder:
            yield (
                f"The catalog has no Hugging Face id for {self.checkpoint}: "
                "put your checkpoint's id or folder in its place, in each command."
            )
        if run.prefill_replicas:
            yield (
                f"No one command starts this plan. Start {run.replicas:,} of the server and "
                f"{run.prefill_replicas:,} of the prefill server, each with its own chips and "
                f"ports. Point --base-url at {server.proxy if server else 'a proxy'} before them."
            )
        elif one:
            yield (
                f"The server is one replica. Start {run.replicas:,}, each with its own chips and "
                "port, and point --base-url at a router before them. Or start one, and "
                f"send it its share with the replica benchmark, in about {one.minutes:,} min."
            )
        if server and (nodes := max(pool.stages.nodes for pool in system.pools)) > 1:
            yield f"A replica spans {nodes:,} nodes: {server.across_nodes}."
        if server:
            yield from server.notes()
        if run.offload:
            yield f"Add a cache connector that loads prefixes from {run.offload}."
