"""Coefficients from measurements. The fits need the `calibrate` extra, and are imported late."""

from importlib.util import find_spec

from registry.errors import FaultError

HOW_TO_INSTALL = 'install the calibrate extra (in a checkout: pip install ".[calibrate]")'


def can_fit() -> bool:
    return all(map(find_spec, ("numpy", "scipy")))


def require_fitting() -> None:
    if not can_fit():
        raise FaultError("fitting needs numpy and scipy", HOW_TO_INSTALL)
