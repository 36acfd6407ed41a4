"""Which of a checkpoint's files and keys declares its formats, and in whose dialect."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from registry.architectures.architecture import SideFiles
from registry.architectures.config import brief, text_model
from registry.architectures.quantization import auto_round, modelopt, schemes, simple
from registry.architectures.quantization.declaration import Declaration, Keys

_OLDER_FILES = {"quantize_config.json": "gptq", "quant_config.json": "awq"}
_KEYS = ("quantization_config", "compression_config", "quantization")
_OTHER_KEY = re.compile(r"quantize\w*|quantization\w+|quant_(config|method|algo)|expert_dtype")
_UNQUANTIZED = ("none", "bf16", "bfloat16", "fp16", "float16")
_MODELOPT = ("modelopt", "modelopt_fp4", "modelopt_mixed", "modelopt_mxfp8")
_METHODS: dict[str, Callable[[Keys], Declaration]] = {
    "auto-round": auto_round.auto_round,
    "awq": simple.awq,
    "bitsandbytes": simple.bitsandbytes,
    "compressed-tensors": schemes.compressed_tensors,
    "fbgemm_fp8": simple.fbgemm_fp8,
    "fp8": simple.fp8,
    "gptq": simple.gptq,
    "modelopt": lambda keys: modelopt.modelopt(keys, keys.holding({})),
    "mxfp4": simple.mxfp4,
    "mxfp8": simple.mxfp8,
    "quark": schemes.quark,
    "w4afp8": simple.w4afp8,
}


def find_declaration(config: Keys, side_files: SideFiles) -> Declaration | None:
    keys, side = _in_config(config), _side_file(config, side_files, modelopt.SIDE_FILE)
    keys, side = _unwrapped(keys), _unwrapped(side)
    if not (keys.values or side.values):
        keys = _in_older_file(config, side_files)
        if not keys.values:
            _refuse_other_keys(config)
            return None
    method = keys.values.get("quant_method")
    beside = side.values and (method is None or (method == "fp8" and side.has("quant_algo")))
    if beside or keys.has("quant_algo") or method in _MODELOPT:
        return modelopt.modelopt(keys, side)
    declaration = _dialect(keys)(keys)
    kv_dtype = declaration.kv_dtype or modelopt.declared_kv(keys, side)
    if side.has("quant_algo"):
        note = f"config.json decides the formats, as in vLLM, and not {modelopt.SIDE_FILE}."
        declaration = replace(declaration, notes=(*declaration.notes, note))
    return replace(declaration, kv_dtype=kv_dtype)


def _in_config(config: Keys) -> Keys:
    """The declaration in config.json: at the top, or in a vision model's `text_config`."""
    places = [config.holding(text_model(config.values)), config]
    for key in _KEYS:
        for place in places:
            if place.values.get(key):
                keys = place.section(key).titled(_title(key, place.values[key]))
                experts = next(
                    (p.values["expert_dtype"] for p in places if p.has("expert_dtype")), None
                )
                return keys.with_defaults(expert_dtype=experts)
    return config.holding({})


def _unwrapped(keys: Keys) -> Keys:
    """The keys without the outer level of ModelOpt's file, which config.json may keep too."""
    return keys.section("quantization") if keys.has("quantization") else keys


def _in_older_file(config: Keys, side_files: SideFiles) -> Keys:
    """The declaration of an early GPTQ or AWQ checkpoint, whose config.json has none."""
    for name, method in _OLDER_FILES.items():
        if (keys := _side_file(config, side_files, name)).values:
            return keys.with_defaults(quant_method=method)
    return config.holding({})


def _refuse_other_keys(config: Keys) -> None:
    """Refuse a key that speaks of quantization in no known dialect, lest it pass for 16 bits."""
    for key, value in {**config.values, **text_model(config.values)}.items():
        if _OTHER_KEY.fullmatch(key) and value and str(value).lower() not in _UNQUANTIZED:
            config.refuse(f"{brief(key)} is {brief(value)}, but there is no quantization_config")


def _title(key: str, values: Mapping[str, object]) -> str:
    method = values.get("quant_method")
    known = isinstance(method, str) and method in _METHODS
    return f"its {method} {key}" if known else f"its {key}"


def _side_file(config: Keys, side_files: SideFiles, name: str) -> Keys:
    content, keys = side_files.get(name, {}), config.titled(name)
    if isinstance(content, str):
        keys.refuse(content)
    return keys.holding(content)


def _dialect(keys: Keys) -> Callable[[Keys], Declaration]:
    if keys.has("quant_method"):
        return keys.choice("quant_method", _METHODS)
    if keys.has("config_groups"):
        return schemes.compressed_tensors
    if keys.has("load_in_4bit") or keys.has("load_in_8bit"):
        return simple.bitsandbytes
    if not (keys.has("bits") and keys.has("group_size")):
        stated = ", ".join(brief(key) for key in list(keys.values)[:5] if keys.has(key))
        keys.refuse(f"it has no 'quant_method', and its keys ({stated}) are of no known dialect")
    return simple.gptq if keys.has("desc_act") else simple.mlx
