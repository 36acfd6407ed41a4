"""The sizes that follow from a model's configuration, as the views show them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from registry.documents import Model
from registry.store.derived import Derived


@dataclass(frozen=True, kw_only=True)
class Sizes:
    """A field is a column. Of a model that cannot be sized, only the type is known."""

    model_type: str | None
    parameters: int | None = None
    layers: int | None = None
    hidden_size: int | None = None
    num_heads: int | None = None
    num_kv_heads: int | None = None
    head_dim: int | None = None
    vocab_size: int | None = None
    stored_bytes: int | None = None
    """None, as are the format and the cache's dtype, if the declaration cannot be read."""
    active_parameters: int | None = None
    stored_format: str | None = None
    kv_dtype: str | None = None
    vision_parameters: int | None = None
    sizes_from: str | None = None


def sizes_of(model: Model) -> Sizes:
    from registry.architectures import UnsupportedArchitectureError, as_stored, model_type
    from registry.domain.models import architecture_of

    sizes = Sizes(model_type=model_type(model.config_json or {}))
    with suppress(UnsupportedArchitectureError):
        architecture = architecture_of(model)
        sizes = replace(
            sizes,
            parameters=architecture.parameters,
            layers=architecture.layers,
            hidden_size=architecture.hidden_size,
            num_heads=architecture.num_heads,
            num_kv_heads=architecture.num_kv_heads,
            head_dim=architecture.head_dim,
            vocab_size=architecture.vocab_size,
            active_parameters=architecture.active_parameters,
            vision_parameters=architecture.vision_parameters,
            sizes_from=architecture.sizes_from,
        )
        stored = as_stored(architecture)
        sizes = replace(
            sizes,
            stored_bytes=stored.stored_bytes,
            stored_format=stored.main_format.dtype,
            kv_dtype=stored.kv_dtype,
        )
    return sizes


_FORMULAS = ["architectures/**/*.py", "domain/models.py", "store/kinds/model_sizes.py"]
SIZES = Derived("model_size_cache", Sizes, sizes_of, _FORMULAS)
