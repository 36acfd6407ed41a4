"""DeepSeek V2 and V3: latent attention, and shared beside routed experts after the first layers."""

from registry.architectures.architecture import Block, Cache, Matrix, Split
from registry.architectures.blocks import Stack, dense_ffn, expert_ffn, mlp
from registry.architectures.config import Config

_LATENT = {
    "kv_lora_rank": 512,
    "q_lora_rank": 1536,
    "qk_nope_head_dim": 128,
    "qk_rope_head_dim": 64,
    "v_head_dim": 128,
}


def deepseek_v2(config: Config) -> Stack:
    config = config.with_defaults(first_k_dense_replace=0, n_shared_experts=2, **_LATENT)
    return _stack(config, mlp_bias=config.flag("mlp_bias"))


def deepseek_v3(config: Config) -> Stack:
    config = config.with_defaults(
        first_k_dense_replace=3, n_shared_experts=1, num_experts_per_tok=8, **_LATENT
    )
    return _stack(config, mlp_bias=False)


def _stack(config: Config, mlp_bias: bool) -> Stack:
    mixer = _latent_attention(config)
    first, step = config.count("first_k_dense_replace", 0), config.optional("moe_layer_freq") or 1
    layers = [
        (mixer, _ffn(config, mlp_bias, sparse=index >= first and index % step == 0))
        for index in range(config.layers)
    ]
    head_dim = config.count("qk_nope_head_dim", 0) + config.count("qk_rope_head_dim")
    return Stack(config, layers, head_dim, config.kv_heads)


def _ffn(config: Config, bias: bool, *, sparse: bool) -> Block:
    if not sparse:
        return dense_ffn(config.hidden_size, config.count("intermediate_size"), bias=bias)
    width, shared = config.count("moe_intermediate_size"), config.optional("n_shared_experts")
    routed = expert_ffn(config, config.count("n_routed_experts"), width)
    return routed + mlp(config.hidden_size, shared * width, bias=bias) if shared else routed


def _latent_attention(config: Config) -> Block:
    hidden, heads = config.hidden_size, config.heads
    rank, q_rank = config.count("kv_lora_rank"), config.optional("q_lora_rank") or 0
    nope, rope = config.count("qk_nope_head_dim", 0), config.count("qk_rope_head_dim")
    value = config.count("v_head_dim")
    matrices = (
        hidden * (q_rank + rank + rope),
        (q_rank or hidden) * heads * (nope + rope),
        rank * heads * (nope + value),
        heads * value * hidden,
    )
    biases = config.flag("attention_bias") * (q_rank + rank + rope + hidden)
    return Block(
        matrices=tuple(map(Matrix, matrices)),
        vectors=hidden + q_rank + rank + biases,
        # Decoding attends in the latent space: scores over rank + rope, values over rank.
        cache=Cache(1, rank + rope, flops_per_token=2 * heads * (2 * rank + rope)),
        splits=(Split("num_heads", heads), Split("num_kv_heads", config.kv_heads, True)),
    )
