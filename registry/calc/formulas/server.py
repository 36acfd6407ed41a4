"""A model on a layout under traffic: what fits, the datasheet's bound, and the work to be timed."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from registry.architectures.architecture import Matrix
from registry.architectures.formats import BF16
from registry.calc.formulas import serving
from registry.calc.formulas.layout import ParallelLayout
from registry.calc.formulas.load import Load
from registry.calc.formulas.roofline import Roofline, time_step
from registry.calc.formulas.step import Step

_SHORTEST_WINDOW = 128


class Traffic(NamedTuple):
    """Clients that each send their next request when the last one ends."""

    concurrency: int
    input_tokens: int
    output_tokens: int

    @property
    def context(self) -> int:
        """Of the mean sequence, which is half way through its output."""
        return self.input_tokens + self.output_tokens // 2


@dataclass(frozen=True)
class Server:
    """`usable_bytes`, wherever a method takes it, is what one chip has for weights and cache."""

    load: Load
    """Of one sequence."""
    layout: ParallelLayout
    chip: Roofline
    has_fp4: bool
    link_ms: float
    """The collectives of one token of each replica."""
    max_sequences: int
    max_pass_tokens: int

    def step(self, batch: int, context: int) -> Step:
        return Step(replace(self.load, batch=batch, context=context), self.layout)

    def holds(self, traffic: Traffic, usable_bytes: float) -> bool:
        """Whether one request can run to its end."""
        whole = self._stored_bytes(traffic.input_tokens + traffic.output_tokens)
        return whole <= self._free_bytes(usable_bytes)

    def room(self, traffic: Traffic, usable_bytes: float) -> int:
        """The sequences that one replica can run at once."""
        fitting = self._free_bytes(usable_bytes) / self._stored_bytes(traffic.context)
        return min(int(fitting), self.max_sequences)

    def batch(self, traffic: Traffic, usable_bytes: float) -> int:
        return min(traffic.concurrency, self.layout.dp * self.room(traffic, usable_bytes))

    def step_tokens(self, traffic: Traffic, usable_bytes: float) -> float:
        """In one replica's mean step: one for each sequence, and a share of the others' prompts."""
        running = self.layout.replica_batch(self.batch(traffic, usable_bytes))
        return running + (running - 1) * traffic.input_tokens / traffic.output_tokens

    def kv_tokens(self, usable_bytes: float) -> int | None:
        """As engines report it, with windowed layers counted in full. None with no such cache."""
        growth = self._stored_bytes(_SHORTEST_WINDOW) - self._stored_bytes(0)
        if not growth:
            return None
        return self.layout.dp * int(self._free_bytes(usable_bytes) / growth * _SHORTEST_WINDOW)

    def least_tpot_ms(self, traffic: Traffic, batch: int) -> float:
        step_ms: float = time_step(self.step(batch, traffic.context), self.chip, 0, None)["step_ms"]
        return step_ms

    def least_ttft_ms(self, traffic: Traffic) -> float:
        """One prompt alone. A latent cache has a cheaper form for prefill, so it is left out."""
        tokens, token = traffic.input_tokens, self.token
        caches = ((cache, n) for cache, n in self.load.caches() if cache.kind != "latent")
        attention_flops = tokens / 2 * sum(n * cache.flops(tokens) for cache, n in caches)
        compute_ms = tokens * (token.matmul_ms + token.expert_ms / self.layout.dp)
        compute_ms += attention_flops / self.layout.tp / self.chip.flops_per_s * 1e3
        read_bytes = self._single.dense_read_bytes + self.step(tokens, 1).expert_read_bytes
        return max(read_bytes / self.layout.chips / self.chip.bytes_per_s * 1e3, compute_ms)

    def work(self, traffic: Traffic, usable_bytes: float) -> serving.Work:
        clients = self.layout.replica_batch(traffic.concurrency)
        running = min(clients, self.room(traffic, usable_bytes))
        step = worst = self._decoding(traffic, running, usable_bytes)
        if running < clients:
            # A shorter prompt would let more sequences in, and each of them costs time.
            most = min(clients, self.room(traffic._replace(input_tokens=1), usable_bytes))
            worst = self._decoding(traffic, most, usable_bytes)
        prompt = self._prompt(traffic.input_tokens, clients)
        model = (self.kernels, self.weights, self.token)
        return serving.Work(clients, traffic.output_tokens, *model, prompt, step, worst)

    @cached_property
    def kernels(self) -> serving.Kernels:
        blocks = self.load.model.blocks
        return serving.Kernels(
            blocks=sum(n for _, n in blocks),
            special_caches=sum(n for cache, n in self.load.caches() if cache.kind != "attention"),
            routes=sum(
                n * max((m.active for m in block.matrices if m.copies > 1), default=0)
                for block, n in blocks
            ),
            quantized_inputs=self._inputs_of(self._is_quantized),
            rescaled_inputs=self._inputs_of(lambda matrix: matrix.format.is_block_fp8),
            packed_blocks=sum(
                n for block, n in blocks if any(map(self._is_packed, block.matrices))
            ),
        )

    @cached_property
    def weights(self) -> serving.Weights:
        dense = [(m, n) for m, n in self.load.matrices() if m.copies == 1]
        routed = [(m, n) for m, n in self.load.matrices() if m.copies > 1]
        visited = sum(n * self.load.matrix_read_bytes(m) for m, n in routed)
        return serving.Weights(
            dense=self._reads(dense, self.layout.dp),
            experts=self._reads(routed, 1),
            visited_share=visited and visited / self.load.expert_bytes,
        )

    @cached_property
    def token(self) -> serving.Token:
        layers, tp = list(self.load.layer_matrices()), self.layout.tp
        hidden_bytes = self.kernels.blocks * self.load.activation_bytes
        return serving.Token(
            matmul_ms=sum(n * self._matmul_ms(m) for m, n in layers if m.copies == 1) / tp,
            # All the chips share the experts, and every replica sends them a token.
            expert_ms=sum(n * self._matmul_ms(m) for m, n in layers if m.copies > 1) / tp,
            link_ms=self.link_ms,
            activation_ms=hidden_bytes / self.chip.bytes_per_s * 1e3,
            head_ms=sum(map(self._matmul_ms, self.load.model.head.matrices)) / tp,
        )

    def _decoding(self, traffic: Traffic, sequences: int, usable_bytes: float) -> serving.Step:
        """Of that many sequences, whose caches count only as far as they fit."""
        load = replace(self.load, context=traffic.context)
        free_bytes = self._free_bytes(usable_bytes)
        stored, read = (load.sequence_bytes(self.layout.tp, read=r) for r in (False, True))
        attended = min(sequences, free_bytes / min(stored, read))
        arrivals = (sequences - 1) / traffic.output_tokens
        mixed_share = min(1, arrivals * self._passes(traffic.input_tokens))
        return serving.Step(
            sequences=sequences,
            routed_tokens=self.layout.dp * sequences,
            cache_ms=attended * read / self.layout.tp / self.chip.bytes_per_s * 1e3,
            attention_ms=self._attention_ms(attended * self._cache_flops(traffic.context)),
            prompts=arrivals * min(1, free_bytes / stored / sequences),
            mixed_share=mixed_share,
        )

    def _prompt(self, tokens: int, clients: int) -> serving.Prompt:
        return serving.Prompt(
            tokens=tokens,
            passes=self._passes(tokens),
            pass_tokens=min(tokens, self.max_pass_tokens),
            attention_ms=self._attention_ms(tokens * self._cache_flops(tokens // 2)),
            wave_tokens=min((clients - 1) * tokens, self.max_pass_tokens),
        )

    def _passes(self, tokens: int) -> int:
        return math.ceil(tokens / self.max_pass_tokens)

    def _reads(self, matrices: list[tuple[Matrix, int]], replicas: int) -> serving.Reads:
        ms_per_byte = replicas * 1e3 / (self.layout.chips * self.chip.bytes_per_s)
        times = [(m, n * m.copies * self.load.matrix_bytes(m) * ms_per_byte) for m, n in matrices]
        return serving.Reads(
            sum(ms for _, ms in times), sum(ms for m, ms in times if self._is_packed(m))
        )

    def _inputs_of(self, counts: Callable[[Matrix], bool]) -> int:
        """Matrices that read the same activations, as Q, K and V do, share one input."""
        return sum(
            n * len({(m.role, m.inputs, m.split) for m in block.matrices if counts(m)})
            for block, n in self.load.model.blocks
        )

    def _is_quantized(self, matrix: Matrix) -> bool:
        """Whether its activations are, too."""
        if self.load.weight_bytes is not None:
            return self.load.weight_bytes < BF16.bits / 8
        return not (matrix.format.is_weight_only or self._is_packed(matrix))

    def _is_packed(self, matrix: Matrix) -> bool:
        """A chip with an FP4 peak converts FP4 in hardware. None does that for integers."""
        is_native = self.has_fp4 and matrix.format.name.endswith("fp4")
        return matrix.format.bits < 8 and not is_native

    def _matmul_ms(self, matrix: Matrix) -> float:
        return (
            self.load.matrix_flops(matrix) / self.chip.arithmetic(matrix.format).flops_per_s * 1e3
        )

    def _attention_ms(self, flops: float) -> float:
        """At the 16-bit peak, which attention seldom beats even with a narrower cache."""
        return flops / self.layout.tp / self.chip.arithmetic(BF16).flops_per_s * 1e3

    def _cache_flops(self, context: int) -> int:
        return sum(n * cache.flops(context) for cache, n in self.load.caches())

    def _stored_bytes(self, context: int) -> float:
        return replace(self.load, context=context).sequence_bytes(self.layout.tp)

    def _free_bytes(self, usable_bytes: float) -> float:
        """For the cache of one replica."""
        return self.layout.tp * usable_bytes - self._single.weight_bytes / self.layout.dp

    @cached_property
    def _single(self) -> Step:
        return Step(self.load, self.layout)
