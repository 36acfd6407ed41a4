"""A model of no known family, from the few sizes that its user states."""

from dataclasses import replace

from registry.architectures.architecture import Block, DividedCount, Matrix
from registry.architectures.blocks import FFN_WIDTH, Stack, attention, stack
from registry.architectures.config import LARGEST, Config


def stated_stack(config: Config) -> Stack:
    """Plain attention, and FFNs that hold all the other parameters, so that the total is exact."""
    config = config.respelled(
        num_attention_heads="num_heads",
        num_hidden_layers="layers",
        num_key_value_heads="num_kv_heads",
    )
    hidden, layers = config.hidden_size, config.layers
    mixer, caching = attention(config), config.optional("kv_layers", layers) or layers
    routed = _experts(config)
    tables = 1 if config.flag("tie_word_embeddings") else 2
    known = layers * (mixer.parameters + routed.parameters)
    known += hidden * (tables * config.count("vocab_size") + 1)
    rest = config.count("parameters", most=LARGEST) - known
    if rest < 0:
        config.refuse(f"its attention, experts and embeddings alone have {known:,} parameters")
    width, spare = divmod(rest, layers * hidden)
    ffn = routed + Block((Matrix("mlp.proj", hidden, width, "ffn"),) if width else ())
    if stated := config.optional("intermediate_size"):
        ffn += Block(splits=(DividedCount(FFN_WIDTH, stated),))
    mixers = [mixer] * caching + [replace(mixer, caches=())] * (layers - caching)
    return replace(stack(config, [(each, ffn) for each in mixers]), outside=Block(vectors=spare))


def _experts(config: Config) -> Block:
    """Experts so wide that the idle ones hold the parameters that are not active."""
    if not config.has("experts"):
        return Block()
    experts = config.count("experts", 2)
    active = config.count("active_experts", most=experts - 1)
    total = config.count("parameters", most=LARGEST)
    idle = total - config.count("active_parameters", most=total - 1)
    width = max(1, idle // ((experts - active) * config.layers * config.hidden_size))
    matrix = Matrix("mlp.experts.{}.proj", config.hidden_size, width, "expert")
    return Block((replace(matrix, copies=experts, active=active),))
