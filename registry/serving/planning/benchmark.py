"""The command that sends a plan's traffic, with the plan in its result's metadata.

It is vLLM's client for every engine: SGLang's has neither metadata nor burstiness.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from registry.serving.planning.commands import command_line, word
from registry.serving.planning.goal import Goal
from registry.serving.planning.servers import PORT
from registry.serving.planning.settings import PlanSettings, weights_of
from registry.serving.predict import Forecast
from registry.serving.trial import REQUESTS_PER_CLIENT

_IN_THE_TAIL, _FEWEST_REQUESTS = 20, 200
"""A percentile is read with this many requests beyond it."""
_SHORTEST_S, _LATENCIES = 120, 20
"""A rate is sent for long enough that a queue which grows would show."""
_WIDEST_RATIO, _WARMUPS = 0.98, 8
_SIDES = ("input", "output")
_COLUMNS = (
    *("hardware", "tp", "dp", "ep", "pp", "replicas", "prefill_replicas", "prefill_tp"),
    *("prefill_dp", "prefill_ep", "fabric", "max_num_seqs", "max_num_batched_tokens"),
    *("memory_fraction", "cached_tokens", "draft_tokens"),
)
"""Those of the run that the client cannot know. It never makes a prefix leave the chips."""


@dataclass(frozen=True)
class Benchmark:
    forecast: Forecast
    settings: PlanSettings
    goal: Goal
    plan: str | None
    checkpoint: str

    def command(self) -> str:
        run, ratios = self.forecast.run, self._ratios
        flags = {
            "--backend": "openai",
            "--base-url": f"http://localhost:{PORT}",
            "--model": self.checkpoint,
            "--dataset-name": "random",
            "--random-prefix-len": self._prefix or None,
            "--random-input-len": self._drawn["input"],
            "--random-output-len": self._drawn["output"],
            "--random-range-ratio": ratios if len({*ratios.values()}) > 1 else ratios["input"],
            "--ignore-eos": True,
            "--request-rate": run.request_rate,
            "--burstiness": run.request_rate and (run.burstiness or 1),
            "--max-concurrency": run.concurrency,
            "--num-prompts": self._requests,
            "--num-warmups": _WARMUPS,
            "--percentile-metrics": "ttft,tpot,itl,e2el",
            "--metric-percentiles": "50,90,99",
            "--save-result": True,
            "--result-filename": self._file,
            "--metadata": [
                f"{key}={word(value)}" for key, value in self._metadata.items() if value
            ],
        }
        return command_line(["vllm", "bench", "serve"], flags)

    def notes(self) -> Iterator[str]:
        run = self.forecast.run
        for side in _SIDES:
            wanted, sent = getattr(run, f"{side}_tokens_stdev") or 0, self._stdev(side)
            if sent < 0.9 * wanted - 1:
                yield (
                    f"The client's random {side}s have no long tail: they vary by {sent:,.0f} "
                    f"tokens, and the plan's by {wanted:,.0f}. That is an easier test, so send "
                    "your own requests if you can, with --dataset-name custom."
                )
        if run.offload:
            yield "The benchmark's one prefix stays on the chips, so it does not test the loading."
        minutes = math.ceil(self._requests / self.forecast.outcome.requests_per_s / 60)
        yield (
            f"The benchmark takes about {minutes:,} min. Import its result with "
            f"`registry import vllm-bench {self._file} --name NAME --into CATALOG`, and ingest: "
            "`registry backtest NAME` then says whether the plan held."
        )

    @property
    def _name(self) -> str:
        run = self.forecast.run
        model = self.forecast.trial.machine.system.model or "plan"
        return self.plan or f"{model}-{run.chips}x{run.hardware}"

    @property
    def _file(self) -> str:
        return re.sub(r"^\W|[^\w.-]", "_", self._name) + ".json"

    @property
    def _metadata(self) -> dict[str, Any]:
        run, goal = self.forecast.run, self.goal
        columns = {name: getattr(run, name) for name in _COLUMNS}
        return {
            "plan": self._name,
            "tpot_limit_ms": goal.tpot_ms,
            "ttft_limit_ms": goal.ttft_ms,
            "limit_percentile": goal.percentile,
            "registry_model": self.forecast.trial.machine.system.model,
            "engine": run.engine_name,
            "quantization": weights_of(run),
            "kv_dtype": self.settings["kv_dtype"],
            **{name: n for name, n in columns.items() if n != 1 or name not in ("dp", "ep", "pp")},
            **{f"{side}_tokens_stdev": word(round(self._stdev(side), 1)) for side in _SIDES},
        }

    @property
    def _prefix(self) -> int:
        run = self.forecast.run
        return max(0, min(round(run.cached_tokens or 0), round(run.input_tokens) - 2))

    @cached_property
    def _drawn(self) -> dict[str, int]:
        """The mean lengths that the client draws. It adds the prefix to the prompt's."""
        run = self.forecast.run
        return {"input": round(run.input_tokens) - self._prefix, "output": round(run.output_tokens)}

    @cached_property
    def _ratios(self) -> dict[str, float]:
        """It draws evenly within this share of each mean, which must stay within the longest."""
        run, ratios = self.forecast.run, {}
        longest = {"input": run.longest_prompt, "output": run.longest_tokens - run.longest_prompt}
        for side, mean in self._drawn.items():
            reach = math.sqrt(3) * (getattr(run, f"{side}_tokens_stdev") or 0)
            reach = min(reach, max(0, longest[side] - getattr(run, f"{side}_tokens")))
            ratios[side] = min(math.floor(1000 * reach / mean) / 1000, _WIDEST_RATIO)
        return ratios

    def _stdev(self, side: str) -> float:
        return self._ratios[side] * self._drawn[side] / math.sqrt(3)

    @cached_property
    def _requests(self) -> int:
        """A closed loop sends what its prediction assumed, since its opening burst counts."""
        run = self.forecast.run
        if run.requests or not run.request_rate:
            return run.requests or REQUESTS_PER_CLIENT * (run.concurrency or 1)
        for_the_tail = _IN_THE_TAIL * 100 / (100 - (self.goal.percentile or 50))
        in_flight = self.forecast.outcome.in_flight or 0
        lasting = max(_SHORTEST_S * run.request_rate, _LATENCIES * in_flight)
        return 100 * math.ceil(max(_FEWEST_REQUESTS, for_the_tail, lasting) / 100)
