"""A run that is one flat record, such as a sheet's row, turned into our columns."""

from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.importers.serving_figures import needs, unstatable
from registry.importers.source import Reading
from registry.importers.stated_runs import StatedRun
from registry.importers.stated_servers import read_server, why_chips_differ
from registry.importers.stated_traffic import read_traffic

_COLUMNS = ROW_TYPES["serving"].keys


def reading_of(run: StatedRun) -> tuple[Reading, str]:
    """Its row; and why that would pass for another run than it is, if it would."""
    read_server(run)
    read_traffic(run)
    cells = {name: text for name, text in run.cells.items() if name in _COLUMNS}
    reading = Reading(run.line, "serving", cells, settled=frozenset(run.absent | run.own))
    return reading, _unstated_trait(run) or run.doubt or why_chips_differ(run)


def _unstated_trait(run: StatedRun) -> str:
    for trait, heading in run.traits.items():
        column, what = trait.column, f"{trait.what} (see {heading})"
        if heading and not (column and (column in run.source.given or run.is_on(column))):
            return needs(what, column) if column else unstatable(what)
    return ""
