"""Other tools' names for the formats of elements, weights and KV caches, as ours."""

import re

AS_DECLARED = "declared"
"""For a name that gives no format, and leaves it to the checkpoint."""


def _by_spelling(spellings: dict[str, str]) -> dict[str, str]:
    return {word: ours for ours, words in spellings.items() for word in (ours, *words.split())}


_ELEMENTS = _by_spelling(
    {
        "fp64": "float64 double",
        "fp32": "float32 float",
        "fp16": "float16 half",
        "bf16": "bfloat16",
        "fp8": "float8 fp8_e4m3 fp8_e5m2 f8e4m3 f8e5m2 float8_e4m3fn float8_e4m3fnuz float8_e5m2",
    }
)
# Both formats of 16 bits take the same room and the same peak, so both are sized as bf16.
_WEIGHTS = _by_spelling(
    {
        "bf16": "fp16 unquant unquantized",
        "fp8": "fbgemm_fp8 modelopt_fp8 w8a8_fp8 ptpc_fp8 fp8_inc fp8_block fp8_dynamic",
        "nvfp4": "modelopt_fp4 modelopt_nvfp4 petit_nvfp4",
        "mxfp4": "",
        "int4": "awq awq_marlin gptq gptq_marlin w4a16 int4_awq w4a16_awq",
        "int8": "w8a8 w8a8_int8 w8a16",
        "mxfp8": "",
        AS_DECLARED: "auto none modelopt compressed_tensors quark",
    }
)
_CACHES = _by_spelling(
    {"bf16": "fp16", "fp8": "fp8_inc fp8_ds_mla", "nvfp4": "", AS_DECLARED: "auto none"}
)

# In a model's name, a word of an earlier pattern says more than one of a later: GPTQ-Int8 is int8.
_IN_NAMES = tuple(
    map(
        re.compile,
        (
            r"(mx|nv)?fp[468]|int[2-8]|nf4",
            r"w\d+a(fp)?\d+",
            r"gguf|bnb|mlx|\dbit",
            r"awq|gptq|autoround",
        ),
    )
)
_FP4_OF = {"nvidia": "nvfp4", "amd": "mxfp4"}


def element_format(word: str) -> str:
    """Our name for the elements of a kernel, such as fp16 for half; or else the word itself."""
    word = word.strip().lower().removeprefix("torch.")
    return _ELEMENTS.get(word, word)


def weight_format(word: str) -> str | None:
    """Our name for a quantization or a dtype; AS_DECLARED; or None if the word is unknown."""
    return _WEIGHTS.get(element_format(word.replace("-", "_")))


def kv_format(word: str) -> str | None:
    """Our name for a KV cache's format; AS_DECLARED; or None if the word is unknown."""
    return _CACHES.get(element_format(word.replace("-", "_")))


def format_in_name(model: str) -> str | None:
    """The quantization that a checkpoint's name states, as `-FP8` or `-AWQ` do; else None.

    A format that we have no name for comes back as written, so that it never passes for 16 bits.
    """
    *folders, name = model.casefold().rstrip("/").split("/")
    words = re.split(r"[-_. ]", name)
    word = next((w for pattern in _IN_NAMES for w in words if pattern.fullmatch(w)), None)
    if word == "fp4" and folders:  # Each vendor means its own.
        return _FP4_OF.get(folders[-1], word)
    return word and (weight_format(word) or word)
