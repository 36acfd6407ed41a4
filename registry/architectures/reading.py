"""From a config to an Architecture: find the family, and add what every family has."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from registry.architectures.architecture import Architecture, Block, Checkpoint, Matrix
from registry.architectures.blocks import EXPERT_WIDTH, FFN_WIDTH, Stack
from registry.architectures.config import (
    LARGEST,
    STATED,
    Config,
    UnsupportedArchitectureError,
    text_model,
)
from registry.architectures.families import ALIASES, FAMILIES, WITH_EXPERTS
from registry.architectures.stated import stated_stack
from registry.architectures.vision import vision_parameters

_EXPERT_KEYS = ("num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts")
_DEEPSEEK = ("deepseek_v2", "deepseek_v3", "deepseek_v32")
# Keys that change a model's size, and the only families that are known to use them.
_STRUCTURAL_KEYS = {
    "kv_lora_rank": (*_DEEPSEEK, "glm4_moe_lite", "glm_moe_dsa", "kimi_linear", "minicpm3"),
    "hybrid_override_pattern": ("nemotron_h",),
    "linear_num_value_heads": ("qwen3_next", "qwen3_5", "qwen3_5_moe"),
    "block_configs": ("nemotron-nas",),
    "per_layer_config": ("gemma4", "step3p7"),
    "index_topk": ("deepseek_v32", "deepseek_v4", "glm_moe_dsa"),
    "compress_ratios": ("deepseek_v4",),
    "linear_attn_config": ("kimi_linear",),
    "sparse_attention_config": ("minimax_m3",),
    "cross_attention_layers": ("mllama",),
    "draft_vocab_size": (),
}
_CLASS_SUFFIX = re.compile(r"For(CausalLM|ConditionalGeneration)$")
_TEXT_SUFFIX = re.compile(r"_text(_model)?$")
_BY_CLASS = {re.sub("[_-]", "", name): name for name in (*FAMILIES, *ALIASES)}


def model_type(config: Mapping[str, Any]) -> str | None:
    """The text model's `model_type`, if it is a name."""
    for keys in (text_model(config), config):
        name = keys.get("model_type")
        if isinstance(name, str) and name.isprintable() and 0 < len(name) <= 200:
            return name
    return None


def read_architecture(config: Mapping[str, Any]) -> Architecture:
    """Size the text model of a config, or raise UnsupportedArchitectureError."""
    return read_checkpoint(Checkpoint(config))


def read_checkpoint(checkpoint: Checkpoint) -> Architecture:
    config = checkpoint.config
    family, text = _family(config), text_model(config)
    shared = {key: config[key] for key in ("tie_word_embeddings",) if key in config}
    stack = FAMILIES[family](Config(family, {**shared, **text}))
    _refuse_unread_structure(stack)
    model = _assemble(stack, checkpoint)
    vision = vision_parameters(config, model.hidden_size)
    notes = (*_left_out(config, vision), *_notes(config, family), *stack.notes)
    return replace(model, vision_parameters=vision, notes=notes)


def read_stated(sizes: Mapping[str, Any], checkpoint: Checkpoint) -> Architecture:
    """Size a model from the `sizes` that its `model.yaml` states."""
    note = "The sizes are stated by the user in model.yaml; plain attention is assumed."
    return replace(_assemble(stated_stack(Config(STATED, sizes)), checkpoint), notes=(note,))


def _family(config: Mapping[str, Any]) -> str:
    stated = model_type(config)
    names = [_TEXT_SUFFIX.sub("", stated or "")]
    for keys in (text_model(config), config):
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
        f"cannot size {what}", f"the known families are {', '.join(sorted(FAMILIES))}"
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


def _assemble(stack: Stack, checkpoint: Checkpoint) -> Architecture:
    config = stack.config
    model = Architecture(
        family=config.family,
        hidden_size=config.hidden_size,
        num_heads=config.heads,
        num_kv_heads=stack.num_kv_heads,
        head_dim=stack.head_dim,
        vocab_size=config.count("vocab_size"),
        intermediate_size=_ffn_width(stack),
        linear_num_key_heads=stack.linear_heads[0],
        linear_num_value_heads=stack.linear_heads[1],
        each_layer=tuple(stack.layers),
        head=stack.outside + _head(stack),
        max_context=_max_context(config),
        notes=(),
        checkpoint=checkpoint,
        prefix=_prefix(checkpoint.config, stack),
        kv_dtype=stack.kv_dtype,
    )
    states = (max(c.state_bytes, c.state_flops) for block, _ in model.blocks for c in block.caches)
    if max(model.parameters, *states) > LARGEST:
        config.refuse("its dimensions multiply to more than 63 bits")
    return model


def _head(stack: Stack) -> Block:
    config = stack.config
    shape = config.hidden_size, config.count("vocab_size")
    tied = config.flag("tie_word_embeddings")
    return Block(
        matrices=(Matrix("embed_tokens" if tied else "lm_head", *shape, "head"),),
        vectors=config.hidden_size if stack.final_norm else 0,
        tables=() if tied else (Matrix("embed_tokens", *shape, "embedding"),),
    )


def _prefix(config: Mapping[str, Any], stack: Stack) -> str:
    """What comes before `layers.N` in the checkpoint's names."""
    if text_model(config) is config or config.get("model_type") == "step3p7":
        return "model." if stack.prefix is None else stack.prefix
    inside = stack.config.family.startswith(("qwen3", "gemma4", "glm"))
    return "model.language_model." if inside else "language_model.model."


def _ffn_width(stack: Stack) -> int | None:
    """The first dense FFN's width, or the expert's where every FFN is a mixture."""
    splits = [split for layer in stack.layers for block in layer for split in block.splits]
    widths = (s.value for name in (FFN_WIDTH, EXPERT_WIDTH) for s in splits if s.name == name)
    return next(widths, None)


def _max_context(config: Config) -> int | None:
    # It only earns a note, so an unusable value is no reason to refuse.
    limit = config.values.get("max_position_embeddings")
    return limit if type(limit) is int and 0 < limit <= LARGEST else None


def _left_out(config: Mapping[str, Any], vision: int | None) -> tuple[str, ...]:
    if vision:
        size = f"{vision / 1e6:,.0f}M parameters ({2 * vision / 1e9:.2f} GB at 16 bits)"
        audio = ", nor its audio encoder" if config.get("audio_config") else ""
        return (f"Only the text model is counted, not its vision tower of {size}{audio}.",)
    if text_model(config) is config and "vision_config" not in config:
        return ()
    return ("Only the text model is counted, not a vision or audio encoder, of unknown size.",)


def _notes(config: Mapping[str, Any], family: str) -> tuple[str, ...]:
    text, stated, notes = text_model(config), model_type(config), []
    if stated and _TEXT_SUFFIX.sub("", stated) != family:
        notes.append(f"The model_type {stated} is sized as its base family, {family}.")
    ties = [keys.get("tie_word_embeddings") for keys in (text, config)]
    if True in ties and False in ties:
        notes.append(
            "The config and its text_config disagree on tied embeddings; the latter counts."
        )
    if any(map(text.get, ("num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules"))):
        notes.append("The multi-token prediction layers are not counted.")
    if "Classification" in str(config.get("architectures")):
        notes.append("It is a classifier, but is sized with its family's LM head.")
    return tuple(notes)
