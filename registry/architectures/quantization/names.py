"""The names by which a declaration may know each tensor."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from registry.architectures.architecture import Matrix, Role

# What comes before `layers.N`. It differs between releases, even of one model.
_PREFIXES = (
    "model.",
    "model.language_model.",
    "language_model.model.",
    "language_model.",
    "backbone.",
    "language_model.backbone.",
    "",
)
_HEADS = ("lm_head", "language_model.lm_head", "head", "transformer.output_layer")
_EMBEDDINGS = ("embed_tokens", "embeddings", "embed", "wte")
# Other libraries' names for the same tensor: engines and `transformers` fuse, and MLX stacks.
_RESPELLINGS = (
    (r"\.[qkv]_proj$", ".qkv_proj"),
    (r"\.(q_a_proj|kv_a_proj_with_mqa)$", ".fused_qkv_a_proj"),
    (r"(\.\{\})?\.(gate_proj|up_proj|gate_up_proj|w1|w3)$", ".gate_up_proj"),
    (r"(\.\{\})?\.(down_proj|w2)$", ".down_proj"),
    (r"\.\{\}\..*", ""),
    (r"\.indexer\.weights_proj$", ".indexers_proj"),
    (r"experts\.\{\}\.(gate_proj|w1)$", "switch_mlp.gate_proj"),
    (r"experts\.\{\}\.(up_proj|w3)$", "switch_mlp.up_proj"),
    (r"experts\.\{\}\.(down_proj|w2)$", "switch_mlp.down_proj"),
)
_LAYER_NUMBER = re.compile(r"\b(layers|h)\.[0-9]+")
_OWN_NUMBER = re.compile(r"(?<![A-Za-z])[0-9]")


@dataclass(frozen=True)
class Tensor:
    """One matrix of one layer or expert, under each name that a declaration may give it."""

    names: tuple[str, ...]
    role: Role

    @property
    def is_projection(self) -> bool:
        """Whether it is one of the layers' matrices, which a quantizer takes unless told not to."""
        return self.role in ("attention", "ffn", "expert")


class TensorNamer:
    """Names tensors as the entries of a declaration do, so that no foreign name matches one."""

    def __init__(self, entries: Collection[str], usual_prefix: str) -> None:
        self._text = "\n".join(entries).replace("\\.", ".")
        self._prefixes = [p for p in _PREFIXES if self._starts_with(p)] or [usual_prefix]
        self._spellings = cache(self._find_spellings)
        self.numbers_experts = bool(_OWN_NUMBER.search(_LAYER_NUMBER.sub("", self._text)))
        """Whether an entry might tell one expert from the next."""

    def in_layer(self, matrix: Matrix, layer: int, expert: int) -> Tensor:
        names = (
            f"{_layers(prefix)}{layer}.{name.format(expert)}"
            for name in self._spellings(matrix.name)
            for prefix in self._prefixes
        )
        return Tensor(tuple(names), matrix.role)

    def outside(self, matrix: Matrix) -> Tensor:
        """Name a matrix that is in no layer. A tied head has the embedding's names too."""
        own = {"embed_tokens": _EMBEDDINGS, "lm_head": ()}.get(matrix.name, (matrix.name,))
        names = tuple(prefix + name for prefix in self._prefixes for name in own)
        return Tensor(_HEADS + names if matrix.role == "head" else names, matrix.role)

    def layer_of(self, entry: str) -> int | None:
        """The layer of the text model that an entry plainly starts with."""
        starts = (rf"{re.escape(_layers(prefix))}([0-9]{{1,4}})\." for prefix in self._prefixes)
        return next((int(m[1]) for start in starts if (m := re.match(start, entry))), None)

    def _starts_with(self, prefix: str) -> bool:
        start = rf"^(re:|[-+]:)?\^?{re.escape(_layers(prefix))}"
        return bool(re.search(start, self._text, re.MULTILINE))

    def _find_spellings(self, name: str) -> tuple[str, ...]:
        others = (re.sub(old, new, name) for old, new in _RESPELLINGS)
        mentioned = (other for other in others if other != name and self._mentions(other))
        return tuple(dict.fromkeys((name, *mentioned)))

    def _mentions(self, name: str) -> bool:
        ending = ".".join(name.split(".")[-2:])
        return bool(re.search(rf"{re.escape(ending)}(?![.\w])", self._text))


def _layers(prefix: str) -> str:
    """What comes before a layer's number. EXAONE calls its layers `h`, as GPT-2 did."""
    return f"{prefix}h." if prefix == "transformer." else f"{prefix}layers."
