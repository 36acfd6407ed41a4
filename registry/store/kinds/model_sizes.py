"""The sizes that follow from a model's configuration, as the views show them."""

from dataclasses import dataclass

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


def sizes_of(model: Model) -> Sizes:
    from registry.architectures import UnsupportedArchitectureError, model_type, read_architecture

    config = model.config_json or {}
    family = model_type(config)
    # JSON can spell a NUL or half a character, which no text column holds.
    family = family if family and family.isprintable() else None
    try:
        architecture = read_architecture(config)
    except UnsupportedArchitectureError:
        return Sizes(model_type=family)
    return Sizes(
        model_type=family,
        parameters=architecture.parameters,
        layers=architecture.layers,
        hidden_size=architecture.hidden_size,
        num_heads=architecture.num_heads,
        num_kv_heads=architecture.num_kv_heads,
        head_dim=architecture.head_dim,
        vocab_size=architecture.vocab_size,
    )


SIZES = Derived(
    "model_size_cache", Sizes, sizes_of, ["architectures/**/*.py", "store/kinds/model_sizes.py"]
)
