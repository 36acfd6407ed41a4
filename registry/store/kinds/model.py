"""Models, and the sizes that follow from their configurations."""

import json

import sqlalchemy as sa

from registry.documents import Model
from registry.documents.kinds import MODEL
from registry.documents.kinds.model import ConfigPin, Licence, ModelSource
from registry.store.backends.base import Values
from registry.store.codec import Column, Field, spread
from registry.store.selects import At, Query, columns, current
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, alive, content_columns, optional, required, versions

# Apart from the model, so that learning a new family is no change of its documents.
MODEL_SIZES = versions(
    "model_sizes",
    *required(TEXT, "name"),
    *optional(TEXT, "model_type"),
    *optional(sa.BigInteger, "parameters", "layers", "hidden_size", "num_heads"),
    *optional(sa.BigInteger, "num_kv_heads", "head_dim", "vocab_size"),
    indexed=["name"],
)
_SIZES = [column.name for column in content_columns(MODEL_SIZES)[2:]]


def _sizes(model: Model) -> list[Values]:
    from registry.architectures import UnsupportedArchitectureError, model_type, read_architecture

    config = model.config_json or {}
    try:
        architecture = read_architecture(config)
        sizes = [getattr(architecture, name) for name in _SIZES]
    except UnsupportedArchitectureError:
        sizes = [None] * len(_SIZES)
    # JSON can spell a NUL or half a character, which no text column holds.
    family = model_type(config)
    return [(model.name, family if family and family.isprintable() else None, *sizes)]


STORED = StoredKind(
    MODEL,
    view="models",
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
    lookups={MODEL_SIZES: _sizes},
)
MODELS = STORED.table


@STORED.add_view
def models(at: At) -> Query:
    shown = [*columns(MODELS, "name repo source_revision"), *content_columns(MODEL_SIZES)[1:]]
    of_model = (MODEL_SIZES.c.name == MODELS.c.name) & alive(MODEL_SIZES, at)
    return current(MODELS, at, shown).join_from(MODELS, MODEL_SIZES, of_model)
