"""Models."""

import json

import sqlalchemy as sa

from registry.documents.kinds import MODEL
from registry.documents.kinds.model import ConfigPin, Licence, ModelSource
from registry.store.codec import Column, Field, spread
from registry.store.kinds.model_sizes import SIZES
from registry.store.selects import Columns, columns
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


def _shown(model: sa.FromClause) -> Columns:
    return [*columns(model, "name repo source_revision"), *SIZES.of(model, _SIZES)]


STORED = StoredKind(
    MODEL,
    view="models",
    history="model_history",
    shown=_shown,
    brief="name model_type parameters layers hidden_size num_heads num_kv_heads repo",
    fields={
        "source": spread(ModelSource, required=True, revision="source_revision"),
        "licence": spread(Licence, "licence_"),
        "config": spread(ConfigPin, "config_"),
        "config_json": Field(
            [Column("config_json", TEXT)], json.JSONEncoder(sort_keys=True).encode, json.loads
        ),
    },
    first="name provider repo source_revision retrieved licence_id licence_evidence config_sha256"
    " config_json graph_digest",
    derived=SIZES,
)
MODELS = STORED.table
