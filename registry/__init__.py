"""A versioned SQL registry of datasheet figures and measured coefficients."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from registry.api.exports import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # Loaded on first use: the formulas and the command's start need no database library.
        exports = None if name.startswith("_") and name != "__all__" else _exports()
        if exports is None or (name != "__all__" and name not in exports.__all__):
            raise AttributeError(f"module 'registry' has no attribute {name!r}")
        return getattr(exports, name)

    def __dir__() -> list[str]:
        return [*_exports().__all__, "__version__"]

    def _exports() -> Any:
        return import_module("registry.api.exports")
