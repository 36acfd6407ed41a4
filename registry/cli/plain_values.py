"""Sparing a command the import of pydantic, a tenth of its time, where no value needs converting.

typer converts every value with pydantic, even text to text. Whatever is not plainly right as it
stands, such as a number or a wrong choice, is still typer's to convert or refuse.
"""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

_CHECKS = ("min", "max", "parser")
_PATH_CHECKS = ("exists", "readable", "writable", "resolve_path", "path_type")


class PassesPlainValues:
    """A mixin for typer's commands and groups."""

    def get_params(self, ctx: Any) -> list[Any]:
        parameters: list[Any] = super().get_params(ctx)  # type: ignore[misc]
        for parameter in parameters:
            own = getattr(parameter, "get_runtime_param", None)
            if own and not isinstance(own, _Shortcut):
                parameter.get_runtime_param = _Shortcut(own)
        return parameters


class _Shortcut:
    """Stands in for a parameter's converter, and for the method that would build it."""

    def __init__(self, typers_own: Callable[[], Any]) -> None:
        self._typers_own = typers_own

    def __call__(self) -> Self:
        return self

    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        if value is None:
            return None
        declared = param.type_descriptor
        items = [_plain(item, declared) for item in (value if declared.is_variadic else [value])]
        if None in items or (declared.is_variadic and isinstance(value, str)):
            return self._typers_own().coerce(value, param=param, ctx=ctx)
        return items if declared.is_variadic else items[0]


def _plain(value: object, declared: Any) -> object:
    """The value in its declared type; None if typer has to look at it."""
    wanted, info = declared.item_type, declared.parameter_info
    if any(getattr(info, check) is not None for check in _CHECKS):
        return None
    if not isinstance(value, str):
        return value if type(value) is wanted and wanted in (bool, int, float) else None
    if not value.isascii():
        return None
    if wanted is Path:
        is_checked = any(getattr(info, check) for check in _PATH_CHECKS)
        return Path(value) if info.file_okay and info.dir_okay and not is_checked else None
    if isinstance(wanted, type) and issubclass(wanted, StrEnum):
        return next((member for member in wanted if member == value), None)
    return value if wanted is str else None
