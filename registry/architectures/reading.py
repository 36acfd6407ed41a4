"""From a config to an Architecture: find the family, and add what every family has."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from registry.architectures.architecture import Architecture, Block, Matrix
from registry.architectures.blocks import EXPERT_WIDTH, FFN_WIDTH, Stack
from registry.architectures.config import Config, UnsupportedArchitectureError
from registry.architectures.families import ALIASES, FAMILIES, WITH_EXPERTS
from registry.architectures.quantization import read_quantization

_LARGEST = 2**63 - 1
_EXPERT_KEYS = ("num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts")
# Keys that change a model's size, and the only families that are known to use them.
_STRUCTURAL_KEYS = {
    "kv_lora_rank": ("deepseek_v2", "deepseek_v3"),
    "hybrid_override_pattern": ("nemotron_h",),
    "linear_num_value_heads": ("qwen3_next", "qwen3_5", "qwen3_5_moe"),
    "block_configs": ("nemotron-nas",),
    "per_layer_config": ("gemma4",),
    "index_topk": (),
    "cross_attention_layers": (),
    "draft_vocab_size": (),
}
_CLASS_SUFFIX = re.compile(r"For(CausalLM|ConditionalGeneration)$")
_BY_CLASS = {re.sub("[_-]", "", name): name for name in (*FAMILIES, *ALIASES)}


def model_type(config: Mapping[str, Any]) -> str | None:
    """The text model's `model_type`, if it is a name."""
    for keys in (_text_model(config), config):
        name = keys.get("model_type")
        if isinstance(name, str) and name.isprintable() and 0 < len(name) <= 200:
            return name
    return None


def read_architecture(config: Mapping[str, Any]) -> Architecture:
    """Size the text model of a config, or raise UnsupportedArchitectureError."""
    family, text = _family(config), _text_model(config)
    shared = {key: config[key] for key in ("tie_word_embeddings",) if key in config}
    stack = FAMILIES[family](Config(family, {**shared, **text}))
    _refuse_unread_structure(stack)
    quantization = text.get("quantization_config") or config.get("quantization_config")
    return _assemble(stack, quantization, _notes(config, family))


def _text_model(config: Mapping[str, Any]) -> Mapping[str, Any]:
    text = config.get("text_config")
    return text if isinstance(text, Mapping) and text else config


def _family(config: Mapping[str, Any]) -> str:
    stated = model_type(config)
    names = [(stated or "").removesuffix("_text")]
    for keys in (_text_model(config), config):
        classes = keys.get("architectures")
        for name in classes if isinstance(classes, list) else ():
            if isinstance(name, str):
                names.append(
                    _BY_CLASS.get(_CLASS_SUFFIX.sub("", name).replace("_", "").lower(), "")
                )
    for name in names:
        if name in FAMILIES or name in ALIASES:
            return ALIASES.get(name, name)
    what = f"model_type {stated!r}" if stated else "a config with no 'model_type'"
    raise UnsupportedArchitectureError(
        f"cannot size {what}; the known families are {', '.join(sorted(FAMILIES))}"
    )


def _refuse_unread_structure(stack: Stack) -> None:
    """A derivative may name a base that it has outgrown; sizing it as the base would be wrong."""
    config = stack.config
    for key, families in _STRUCTURAL_KEYS.items():
        if config.values.get(key) and config.family not in families:
            config.refuse(f"it has {key!r}, which that family does not")
    for key in _EXPERT_KEYS:
        if config.family not in WITH_EXPERTS and (config.optional(key) or 0) > 1:
            config.refuse(f"it has {key!r}, but that family is dense")
    if not any(block.cache for layer in stack.layers for block in layer):
        config.refuse("it has no attention or recurrent layer")


def _assemble(stack: Stack, quantization: object, notes: tuple[str, ...]) -> Architecture:
    config = stack.config
    blocks = Counter(block for layer in stack.layers for block in layer)
    vocab_size = config.count("vocab_size")
    table = vocab_size * config.hidden_size
    embeddings = 0 if config.flag("tie_word_embeddings") else table
    head = stack.outside + Block((Matrix(table),), config.hidden_size + embeddings)
    parameters = head.parameters + sum(block.parameters * n for block, n in blocks.items())
    states = (max(b.cache.state_bytes, b.cache.state_flops) for b in blocks if b.cache)
    if max(parameters, *states) > _LARGEST:
        config.refuse("its dimensions multiply to more than 63 bits")
    return Architecture(
        family=config.family,
        parameters=parameters,
        layers=len(stack.layers),
        hidden_size=config.hidden_size,
        num_heads=config.heads,
        num_kv_heads=stack.num_kv_heads,
        head_dim=stack.head_dim,
        vocab_size=vocab_size,
        intermediate_size=_ffn_width(blocks),
        linear_num_key_heads=stack.linear_heads[0],
        linear_num_value_heads=stack.linear_heads[1],
        blocks=tuple(blocks.items()),
        head=head,
        uniform=len(set(stack.layers)) == 1,
        max_context=_max_context(config),
        quantization=read_quantization(quantization),
        notes=notes,
    )


def _ffn_width(blocks: Counter[Block]) -> int | None:
    """The first dense FFN's width, or the expert's where every FFN is a mixture."""
    splits = [split for block in blocks for split in block.splits]
    widths = (s.value for name in (FFN_WIDTH, EXPERT_WIDTH) for s in splits if s.name == name)
    return next(widths, None)


def _max_context(config: Config) -> int | None:
    # It only earns a note, so an unusable value is no reason to refuse.
    limit = config.values.get("max_position_embeddings")
    return limit if type(limit) is int and 0 < limit <= _LARGEST else None


def _notes(config: Mapping[str, Any], family: str) -> tuple[str, ...]:
    text, stated, notes = _text_model(config), model_type(config), []
    if text is not config or "vision_config" in config:
        notes.append("Only the text model is counted, not a vision or audio encoder.")
    if stated and stated.removesuffix("_text") != family:
        notes.append(f"The model_type {stated} is sized as its base family, {family}.")
    ties = [keys.get("tie_word_embeddings") for keys in (text, config)]
    if True in ties and False in ties:
        notes.append(
            "The config and its text_config disagree on tied embeddings; the latter counts."
        )
    if text.get("num_nextn_predict_layers") or text.get("mtp_num_hidden_layers"):
        notes.append("The multi-token prediction layers are not counted.")
    return tuple(notes)
