"""Models."""

import json

import sqlalchemy as sa

from registry.documents.kinds import MODEL
from registry.documents.kinds.model_keys import ConfigPin, Licence, ModelSource
from registry.store.codec import Field, StoredColumn, spread
from registry.store.kinds.model_sizes import SIZES
from registry.store.selects import At, Columns, Query, columns, current
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, optional, required, versions

RETIRED_SIZES = versions(
    "model_sizes",
    *required(TEXT, "name"),
    *optional(TEXT, "model_type"),
    *optional(sa.BigInteger, "parameters", "layers", "hidden_size", "num_heads"),
    *optional(sa.BigInteger, "num_kv_heads", "head_dim", "vocab_size"),
    indexed=["name"],
)
"""Release 0.1.0 kept the sizes as history. Its rows stay for its digests; no view reads them."""

_SIZES = "model_type parameters layers hidden_size num_heads num_kv_heads head_dim vocab_size"
_AS_STORED = "stored_bytes active_parameters stored_format kv_dtype vision_parameters sizes_from"


def _first_columns(model: sa.FromClause) -> Columns:
    return [*columns(model, "name repo source_revision"), *SIZES.of(model, _SIZES)]


def _shown(model: sa.FromClause) -> Columns:
    return [*_first_columns(model), *SIZES.of(model, _AS_STORED)]


def _json(name: str) -> Field:
    """A JSON column in ASCII: JSON can spell a NUL or half a character, and text cannot."""
    return Field([StoredColumn(name, TEXT)], json.JSONEncoder(sort_keys=True).encode, json.loads)


def _as_tuple(text: str) -> tuple[str, ...]:
    return tuple(json.loads(text))


STORED = StoredKind(
    MODEL,
    view="models",
    history="model_history",
    shown=_shown,
    brief="name model_type parameters stored_format stored_bytes layers hidden_size num_heads"
    " num_kv_heads sizes_from repo",
    fields={
        "source": spread(
            ModelSource, required=True, revision="source_revision", path="source_path"
        ),
        "licence": spread(Licence, "licence_"),
        "config": spread(ConfigPin, "config_"),
        "config_json": _json("config_json"),
        "side_files": _json("side_files"),
        "pattern_order": Field([StoredColumn("pattern_order", TEXT)], json.dumps, _as_tuple),
    },
    first="name provider repo source_revision retrieved licence_id licence_evidence config_sha256"
    " config_json graph_digest",
    derived=SIZES,
)
MODELS = STORED.table


@STORED.add_view
def models(at: At) -> Query:
    """Columns that came after release 0.1.0 follow `revision`, which keeps its place."""
    return current(MODELS, at, _first_columns(MODELS)).add_columns(*SIZES.of(MODELS, _AS_STORED))
