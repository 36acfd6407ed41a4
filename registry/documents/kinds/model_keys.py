"""The maps inside `model.yaml`. What only BLIS refuses is a warning here."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from registry.documents.keys.records import Draft, Record, key
from registry.documents.keys.scalars import Boolean, Integer, Text

SPECULATOR = "speculator"
"""Among `drafters`: the model's own, which its graph describes."""

_SPDX = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+-]*")
_PLACEHOLDER = re.compile(r"(.*-)?(other|none|none-stated|unknown)", re.IGNORECASE)
_SHA256 = re.compile(r"[0-9a-f]{64}")
_MIXTURE = ("active_parameters", "experts", "active_experts")


@dataclass(frozen=True, kw_only=True)
class ModelSource:
    provider: str = key(Text(), "Who hosts it.")
    repo: str = key(Text(), "The repository.")
    revision: str = key(Text(), "The commit in that repository.")
    retrieved: str | None = key(Text(), "When it was fetched.", default=None)
    path: str | None = key(Text(), "The file in it, if not config.json.", default=None)


@dataclass(frozen=True, kw_only=True)
class Licence:
    id: str = key(Text(), "The licence's identifier.")
    evidence: str = key(Text(), "Where that is stated.")


@dataclass(frozen=True, kw_only=True)
class ConfigPin:
    sha256: str = key(Text(), "The SHA-256 of a config.json that need not be in the folder.")


@dataclass(frozen=True, kw_only=True)
class FilePin:
    path: str = key(Text(), "The file in the source's repository.")
    sha256: str = key(Text(), "The SHA-256 of the index, or of the shard's header.")


@dataclass(frozen=True, kw_only=True)
class StatedSizes:
    parameters: int = key(Integer(), "All of the text model's.")
    layers: int = key(Integer(), "How many layers.")
    hidden_size: int = key(Integer(), "The width of the hidden state.")
    num_heads: int = key(Integer(), "Query heads.")
    num_kv_heads: int = key(Integer(), "KV heads.")
    vocab_size: int = key(Integer(), "Tokens in the vocabulary.")
    head_dim: int | None = key(Integer(), "Default: hidden_size / num_heads.", default=None)
    kv_layers: int | None = key(Integer(), "Layers that keep a cache. Default: all.", default=None)
    intermediate_size: int | None = key(Integer(), "The FFN's width, for shards.", default=None)
    tie_word_embeddings: bool | None = key(
        Boolean(), "Whether the head is the embedding. Default: false.", default=None
    )
    active_parameters: int | None = key(Integer(), "Those that a token uses.", default=None)
    experts: int | None = key(Integer(), "Routed experts in a layer.", default=None)
    active_experts: int | None = key(Integer(), "Those that a token picks.", default=None)


def check_licence(draft: Draft) -> None:
    licence, source = draft.values.get("licence"), draft.values.get("source")
    if licence and (not _SPDX.fullmatch(licence.id) or _PLACEHOLDER.fullmatch(licence.id)):
        draft.warn("licence", "licence.id is no SPDX id or real LicenseRef-NAME; BLIS refuses it")
    if (
        licence
        and source
        and not (licence.evidence.startswith("https://") and source.revision in licence.evidence)
    ):
        draft.warn("licence", "licence.evidence is no https URL with the revision; BLIS refuses it")


def _check_source(draft: Draft) -> None:
    path = PurePosixPath(draft.values.get("path", "config.json"))
    if path.is_absolute() or ".." in path.parts or path.suffix != ".json":
        draft.warn("path", "path is no relative .json path without '..'; BLIS refuses it")


def _check_hash(draft: Draft) -> None:
    if "sha256" in draft.values and not _SHA256.fullmatch(draft.values["sha256"]):
        draft.warn("sha256", "sha256 is not 64 lower-case hex digits; BLIS refuses it")


def _check_sizes(draft: Draft) -> None:
    lacking = [name for name in _MIXTURE if draft.lacks(name)]
    if 0 < len(lacking) < len(_MIXTURE):
        draft.error(lacking[0], f"a mixture states all of {', '.join(_MIXTURE)}; add {lacking[0]}")
    limits = {
        "num_kv_heads": "num_heads",
        "kv_layers": "layers",
        "active_parameters": "parameters",
        "active_experts": "experts",
    }
    for part, whole in limits.items():
        if {part, whole} <= draft.values.keys() and draft.values[part] > draft.values[whole]:
            draft.error(part, f"{part} is above {whole}")


SOURCE = Record(ModelSource, rules=_check_source)
CONFIG_PIN = Record(ConfigPin, rules=_check_hash)
FILE_PIN = Record(FilePin, rules=_check_hash)
SIZES = Record(StatedSizes, rules=_check_sizes)
