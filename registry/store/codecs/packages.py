"""Packages."""

import json
from collections.abc import Iterator
from typing import Any

from registry.documents import Figure, Package, PackageSource
from registry.documents.kinds import PACKAGE
from registry.documents.kinds.package import FIGURES
from registry.store import tables
from registry.store.backends.base import Values
from registry.store.codecs.base import Codec, to_flag, to_json


def _encode(package: Package) -> Values:
    content = PACKAGE.describe(package)
    sources, figures = (to_json(content.get(key, {})) for key in ("Sources", "Figures"))
    return package.name, package.title, to_flag(package.preliminary), sources, figures


def _decode(row: Any) -> dict[str, Any]:
    return {
        "name": row.name,
        "title": row.title,
        "preliminary": row.preliminary,
        "sources": {name: PackageSource(**s) for name, s in json.loads(row.sources).items()},
        "figures": {key: Figure(**figure) for key, figure in json.loads(row.figures).items()},
    }


def _figures(package: Package) -> Iterator[Values]:
    for key, figure in package.figures.items():
        value = figure.value
        yield (
            package.name,
            key,
            float(value) if isinstance(value, int | float) else None,
            value if isinstance(value, str) else None,
            FIGURES.keys[key].unit,
            figure.status,
            int(bool(package.preliminary)),
            figure.source,
            package.sources[figure.source].cite,
            figure.note,
        )


PACKAGES = Codec(PACKAGE, tables.packages, _encode, _decode, {tables.package_figures: _figures})
