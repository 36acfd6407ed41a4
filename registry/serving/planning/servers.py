"""Each engine's command for one replica.

The flags are those of vLLM 0.36, SGLang 1.0 and TensorRT-LLM's `trtllm-serve` at commit 000f4ba.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from registry.calc.formulas.layout import ParallelLayout
from registry.serving.planning.commands import command_line
from registry.serving.planning.settings import PlanSettings, weights_of
from registry.serving.run import Run

PORT = 8000
Role = Literal["prefill", "decode"] | None


@dataclass(frozen=True)
class Server(ABC):
    run: Run
    settings: PlanSettings
    checkpoint: str

    proxy: ClassVar[str]
    """What sends each request to both pools."""
    across_nodes: ClassVar[str]
    converts: ClassVar[tuple[str, ...]] = ("fp8",)
    """The formats that it can turn BF16 weights into as it loads them."""

    def command(self, role: Role) -> str:
        if role == "prefill" and self.run.prefill_layout:
            return self._command(self.run.prefill_layout, 1, role)
        return self._command(self.run.layout, self.run.pp, role)

    def notes(self) -> Iterator[str]:
        if self._conversion:
            yield (
                f"The server converts BF16 weights to {self._conversion.upper()}. "
                "Drop that flag for a checkpoint that is quantized already."
            )
        elif weights := weights_of(self.run):
            yield (
                f"No flag here converts the weights. Unless {self.checkpoint} is in "
                f"{weights.upper()}, put a checkpoint that is in its place, in each command."
            )
        if accepted := self.settings["accepted_tokens"]:
            yield (
                "The drafts come from the checkpoint's own MTP layers; without those, name a draft "
                f"model. The plan counts on {accepted:.3g} tokens a step, which random prompts "
                "will not give: send your own."
            )

    @abstractmethod
    def _command(self, layout: ParallelLayout, pp: int, role: Role) -> str: ...

    @property
    def _conversion(self) -> str | None:
        return weights if (weights := weights_of(self.run)) in self.converts else None


class Vllm(Server):
    proxy = "a proxy for NixlConnector, such as Dynamo's or llm-d's,"
    across_nodes = "run it on each, with --nnodes, --node-rank and --master-addr"

    def _command(self, layout: ParallelLayout, pp: int, role: Role) -> str:
        settings, drafts = self.settings, self.settings["draft_tokens"]
        kv_role = "kv_producer" if role == "prefill" else "kv_consumer"
        flags = {
            "--tensor-parallel-size": layout.tp,
            "--data-parallel-size": layout.dp > 1 and layout.dp,
            "--enable-expert-parallel": layout.ep > 1,
            "--pipeline-parallel-size": pp > 1 and pp,
            "--quantization": self._conversion,
            "--kv-cache-dtype": settings["kv_dtype"].replace("bf16", "bfloat16"),
            "--max-model-len": settings["max_model_len"],
            "--max-num-seqs": settings["max_num_seqs"],
            "--max-num-batched-tokens": settings["max_num_batched_tokens"],
            "--gpu-memory-utilization": settings["memory_fraction"],
            "--enable-chunked-prefill": True,
            "--enable-prefix-caching": settings["prefix_caching"],
            "--no-enable-prefix-caching": not settings["prefix_caching"],
            "--speculative-config": drafts and {"method": "mtp", "num_speculative_tokens": drafts},
            "--kv-transfer-config": role and {"kv_connector": "NixlConnector", "kv_role": kv_role},
        }
        return command_line(["vllm", "serve", self.checkpoint], flags)


class Sglang(Server):
    proxy = "SGLang's router, with --pd-disaggregation,"
    across_nodes = "run it on each, with --nnodes, --node-rank and --dist-init-addr"

    def _command(self, layout: ParallelLayout, pp: int, role: Role) -> str:
        """Its width and its limits are those of all the copies of the attention together."""
        settings, drafts = self.settings, self.settings["draft_tokens"]
        flags = {
            "--model-path": self.checkpoint,
            "--port": PORT,
            "--tp-size": layout.chips,
            "--attn-dp-size": layout.dp > 1 and layout.dp,
            "--ep-size": layout.ep > 1 and layout.ep,
            "--pp-size": pp > 1 and pp,
            "--quantization": self._conversion,
            "--kv-cache-dtype": settings["kv_dtype"].replace("fp8", "fp8_e4m3"),
            "--context-length": settings["max_model_len"],
            "--max-running-requests": settings["max_num_seqs"] * layout.dp,
            "--chunked-prefill-size": settings["max_num_batched_tokens"] * layout.dp,
            "--mem-fraction-static": settings["memory_fraction"],
            "--disable-radix-cache": not settings["prefix_caching"],
            "--disaggregation-mode": role,
        }
        if drafts:
            flags |= {
                "--speculative-algorithm": "EAGLE",
                "--speculative-num-steps": drafts,
                "--speculative-eagle-topk": 1,
                "--speculative-num-draft-tokens": drafts + 1,
            }
        return command_line(["python", "-m", "sglang.launch_server"], flags)


class Trtllm(Server):
    proxy = "`trtllm-serve disaggregated`"
    across_nodes = "start it on all of them through trtllm-llmapi-launch"
    converts = ()

    def notes(self) -> Iterator[str]:
        yield from super().notes()
        if not self.settings["prefix_caching"]:
            yield "It caches prefixes, so restart it between benchmarks: they repeat their prompts."

    def _command(self, layout: ParallelLayout, pp: int, role: Role) -> str:
        settings, drafts = self.settings, self.settings["draft_tokens"]
        flags = {
            "--tp_size": layout.chips,
            "--enable_attention_dp": layout.dp > 1,
            "--ep_size": layout.ep > 1 and layout.ep,
            "--pp_size": pp > 1 and pp,
            "--kv_cache_dtype": settings["kv_dtype"] != "bf16" and settings["kv_dtype"],
            "--max_seq_len": settings["max_model_len"],
            "--max_batch_size": settings["max_num_seqs"],
            "--max_num_tokens": settings["max_num_batched_tokens"],
            "--kv_cache_free_gpu_memory_fraction": settings["memory_fraction"],
            "--enable_chunked_prefill": settings["chunked_prefill"],
        }
        keys = {
            "speculative_config.decoding_type": drafts and "MTP",
            "speculative_config.max_draft_len": drafts,
            "cache_transceiver_config.backend": role and "NIXL",
        }
        sets = (command_line([], {"--set": f"{k}={v}"}) for k, v in keys.items() if v)
        return " ".join([command_line(["trtllm-serve", self.checkpoint], flags), *sets])


SERVERS: dict[str, type[Server]] = {"vllm": Vllm, "sglang": Sglang, "trtllm": Trtllm}
