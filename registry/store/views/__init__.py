"""The public SQL interface. Each view is written once, as a select that takes a revision.

The stored views are those selects at the latest revision; `--at` makes CTEs of them. A released
view's columns are only ever appended to, and a change to a view needs a migration, even an empty
one, since the views are replaced after each upgrade.
"""

from collections.abc import Callable

import sqlalchemy as sa

from registry.store import tables
from registry.store.backends.functions import replace_view
from registry.store.views import catalog, coefficients, history, sizing
from registry.store.views.parts import At, Query

VIEWS: dict[str, Callable[[At], Query]] = {
    view.__name__: view
    for view in (
        catalog.chips,
        catalog.fabrics,
        catalog.storage_classes,
        catalog.datasheet_figures,
        catalog.packages,
        catalog.package_figures,
        catalog.models,
        catalog.workloads,
        catalog.notes,
        catalog.chip_fabrics,
        coefficients.coefficients,
        coefficients.coefficient_scopes,
        coefficients.coefficient_sources,
        coefficients.chip_coefficients,
        sizing.rooflines,
        sizing.model_fits,
        catalog.revisions,
        catalog.tags,
        catalog.files,
        catalog.rejections,
        history.chip_history,
        history.fabric_history,
        history.storage_class_history,
        history.coefficient_history,
    )
}


def view_sql(name: str, dialect: sa.Dialect, revision: int | None = None) -> str:
    """A view's query at a revision, or at whichever is the latest when it is run."""
    latest = f"(SELECT max(revision) FROM {tables.revisions.name})"
    at = sa.literal_column(latest if revision is None else str(revision), sa.Integer)
    return str(VIEWS[name](at).compile(dialect=dialect, compile_kwargs={"literal_binds": True}))


def replace_views(connection: sa.Connection) -> None:
    for name in VIEWS:
        replace_view(connection, name, view_sql(name, connection.dialect))
