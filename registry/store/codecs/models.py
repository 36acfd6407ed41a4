"""Models, and the sizes that follow from their configurations."""

import json
from typing import Any

from registry.documents import Model
from registry.documents.kinds import MODEL
from registry.documents.kinds.model import ConfigPin, Licence, ModelSource
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs.base import Codec

_SIZES = [column.name for column in tables.content_columns(tables.model_sizes)[2:]]


def _encode(model: Model) -> Values:
    source, licence = model.source, model.licence
    return (
        model.name,
        source.provider,
        source.repo,
        source.revision,
        source.retrieved,
        licence and licence.id,
        licence and licence.evidence,
        model.config and model.config.sha256,
        model.config_json and json.dumps(model.config_json, sort_keys=True),
        model.graph_digest,
    )


def _decode(row: Any) -> dict[str, Any]:
    return {
        "name": row.name,
        "source": ModelSource(
            provider=row.provider,
            repo=row.repo,
            revision=row.source_revision,
            retrieved=row.retrieved,
        ),
        "licence": row.licence_id and Licence(id=row.licence_id, evidence=row.licence_evidence),
        "config": row.config_sha256 and ConfigPin(sha256=row.config_sha256),
        "config_json": row.config_json and json.loads(row.config_json),
        "graph_digest": row.graph_digest,
    }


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


MODELS = Codec(MODEL, tables.models, _encode, _decode, {tables.model_sizes: _sizes})
