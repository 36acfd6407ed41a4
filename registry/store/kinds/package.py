"""Packages."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import sqlalchemy as sa

from registry.documents import Figure, Package, PackageSource
from registry.documents.kinds import PACKAGE
from registry.documents.kinds.package import FIGURES
from registry.store.backends.base import Values
from registry.store.codec import field_for, to_json
from registry.store.selects import At, Query, columns, current, entity_history, named
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT, optional, required, versions

PACKAGE_FIGURES = versions(
    "package_figure_versions",
    *required(TEXT, "package", "key"),
    *optional(sa.Double, "value"),
    *optional(TEXT, "text_value", "unit"),
    *required(TEXT, "status"),
    *optional(sa.Boolean, "preliminary"),
    *required(TEXT, "source", "cite"),
    *optional(TEXT, "note"),
    indexed=["package"],
)


def _figure_rows(package: Package) -> Iterator[Values]:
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


STORED = StoredKind(
    PACKAGE,
    view="packages",
    shown=named("name title preliminary"),
    later="vendor",
    fields={
        "sources": field_for("sources", Mapping[str, PackageSource], nullable=False),
        # Released rows list the figures as they are declared, not by name.
        "figures": replace(
            field_for("figures", Mapping[str, Figure], nullable=False),
            encode=lambda figures: to_json(FIGURES.plain(figures)),
        ),
    },
    lookups={PACKAGE_FIGURES: _figure_rows},
)
PACKAGES = STORED.table


@STORED.add_view
def package_history(at: At) -> Query:
    return entity_history(PACKAGES, named("name title preliminary figures sources vendor"), at)


@STORED.add_view
def package_figures(at: At) -> Query:
    figure = PACKAGE_FIGURES
    shown = columns(figure, "package key value text_value status preliminary source cite")
    return current(figure, at, shown).add_columns(*columns(figure, "unit note"))
