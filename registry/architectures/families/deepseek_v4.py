"""DeepSeek V4: a short window, and one compressed entry for every few tokens before it."""

from dataclasses import replace

from registry.architectures.architecture import Block, Cache, Matrix
from registry.architectures.blocks import (
    NUMBERED,
    SLIDING,
    Stack,
    expert_ffn,
    head_splits,
    into_heads,
    mlp,
    out_of_heads,
    routing_bias,
)
from registry.architectures.config import Config
from registry.architectures.families.deepseek import index_keys
from registry.architectures.formats import FLOAT32

_DEFAULTS = {
    "hc_mult": 4,
    "head_dim": 512,
    "index_head_dim": 128,
    "index_n_heads": 64,
    "index_topk": 512,
    "num_experts_per_tok": 6,
    "num_hash_layers": 3,
    "num_key_value_heads": 1,
    "o_groups": 8,
    "o_lora_rank": 1024,
    "q_lora_rank": 1024,
    "sliding_window": 128,
}
_INDEXED, _HEAVY = "compressed_sparse_attention", "heavily_compressed_attention"
_RATIOS = {_INDEXED: 4, _HEAVY: 128}
_SCALE_BYTES = 8  # of an FP8 entry


def deepseek_v4(config: Config) -> Stack:
    config = config.with_defaults(**_DEFAULTS)
    config = config.with_defaults(qk_rope_head_dim=config.head_dim // 8)
    streams, kinds = config.count("hc_mult", most=1024), _attention_kinds(config)
    mixers = {
        kind: _attention(config, kind) + _mixing(config, "hc_attn", (2 + streams) * streams, 3)
        for kind in dict.fromkeys(kinds)
    }
    ffn = _mixture(config) + _mixing(config, "hc_ffn", (2 + streams) * streams, 3)
    # A hashed layer looks up each token's experts in a table of 64-bit integers.
    table = Block(extra_bytes=8 * config.count("vocab_size") * config.count("num_experts_per_tok"))
    ffns = {True: ffn + table, False: ffn + routing_bias(config.count("n_routed_experts"))}
    layers = [(mixers[k], ffns[hashed]) for k, hashed in zip(kinds, _hashed(config), strict=True)]
    outside = _mixing(config, "hc_head", streams, 1)
    return Stack(
        config, layers, config.head_dim, config.kv_heads, outside=outside, prefix="", kv_dtype="fp8"
    )


def _attention_kinds(config: Config) -> list[str]:
    if config.has("layer_types"):
        return config.per_layer(config.kinds("layer_types", (SLIDING, *_RATIOS)))
    if not config.has("compress_ratios"):
        return [_INDEXED if index > 2 and index % 2 else _HEAVY for index in range(config.layers)]
    kinds = {0: SLIDING} | {ratio: kind for kind, ratio in _RATIOS.items()}
    ratios = config.per_layer(config.numbers("compress_ratios"))
    if not kinds.keys() >= set(ratios):
        config.reject("compress_ratios", "a list of 0, 4 and 128")
    return [kinds[ratio] for ratio in ratios]


def _hashed(config: Config) -> list[bool]:
    if not config.has("mlp_layer_types"):
        return [index < config.count("num_hash_layers", 0) for index in range(config.layers)]
    kinds = config.per_layer(config.kinds("mlp_layer_types", ("hash_moe", "moe")))
    return [kind == "hash_moe" for kind in kinds]


def _attention(config: Config, kind: str) -> Block:
    hidden, heads, size = config.hidden_size, config.heads, config.head_dim
    rank, groups = config.count("q_lora_rank"), config.count("o_groups", most=heads)
    outputs = groups * config.count("o_lora_rank")
    entry = Cache(
        pieces=1,
        elements_per_token=size,
        flops_per_token=4 * heads * size,
        kind="latent",
        fp8_bytes=size + config.count("qk_rope_head_dim", 0) + _SCALE_BYTES,  # RoPE is 16-bit
    )
    block = Block(
        matrices=(
            Matrix("attn.wq_a", hidden, rank, "attention"),
            into_heads("attn.wq_b", rank, heads * size),
            Matrix("attn.wkv", hidden, size, "attention"),
            into_heads("attn.wo_a", heads * size // groups, outputs),
            out_of_heads("attn.wo_b", outputs, hidden),
        ),
        vectors=hidden + rank + size,
        caches=(replace(entry, window=config.count("sliding_window")),),
        splits=head_splits(config),
    ) + _float32_vectors(heads)  # the sinks
    return block if kind == SLIDING else block + _compressed(config, kind, entry)


def _compressed(config: Config, kind: str, entry: Cache) -> Block:
    ratio = config.optional_section("compress_rates").with_defaults(**_RATIOS).count(kind)
    if kind == _HEAVY:
        return _compressor(config, "attn.compressor", replace(entry, stride=ratio), spans=1)
    entry = replace(entry, stride=ratio, selected=config.count("index_topk"))
    heads, size = config.count("index_n_heads"), config.count("index_head_dim")
    scoring = (
        Matrix("attn.indexer.wq_b", config.count("q_lora_rank"), heads * size, "attention"),
        Matrix("attn.indexer.weights_proj", config.hidden_size, heads, "kept"),
    )
    return (
        _compressor(config, "attn.compressor", entry, spans=2)
        + _compressor(config, "attn.indexer.compressor", index_keys(config, ratio), spans=2)
        + Block(scoring)
    )


def _compressor(config: Config, name: str, cache: Cache, *, spans: int) -> Block:
    """Makes an entry from `spans` strides of tokens, whose values and gates wait in float32."""
    width = spans * cache.elements_per_token
    matrices = (Matrix(f"{name}.{m}", config.hidden_size, width, "kept") for m in ("wkv", "wgate"))
    waiting = replace(cache, state_bytes=spans * cache.stride * 2 * width * 4)
    own = Block(tuple(matrices), cache.elements_per_token, (waiting,))
    return own + _float32_vectors(cache.stride * width)


def _mixture(config: Config) -> Block:
    experts, width = config.count("n_routed_experts"), config.count("moe_intermediate_size")
    routed = expert_ffn(config, experts, width, NUMBERED, name="ffn.experts.{}", router="ffn.gate")
    bias = config.flag("mlp_bias")
    return routed + mlp("ffn.shared_experts", config.hidden_size, width, NUMBERED, bias=bias)


def _mixing(config: Config, name: str, outputs: int, scales: int) -> Block:
    """A hyper-connection, which mixes the residual streams in float32."""
    inputs = config.count("hc_mult") * config.hidden_size
    matrix = Matrix(f"{name}_fn", inputs, outputs, "kept", format=FLOAT32)
    return Block((matrix,)) + _float32_vectors(outputs + scales)


def _float32_vectors(elements: int) -> Block:
    return Block(vectors=elements, extra_bytes=2 * elements)
