import pytest

from registry.api.importing import import_measurement
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.table.reading import read_table
from tests.support import write


def imported(folder, format, *files, **options):
    """The result, and the rows that were written. A file is a path, or the content of one."""
    paths = [
        write(folder, f"in/{n}.txt", file) if isinstance(file, str | bytes) else file
        for n, file in enumerate(files)
    ]
    options = {"into": folder / "catalog", "name": "m", "force": True} | options
    result = import_measurement(format, paths, **options)
    row_type = ROW_TYPES[result.measurement.type]
    body, _ = read_table((result.folder / "rows.csv").read_bytes(), "", row_type)
    return result, [row_type.filled(row) for row in body]


def has(row, **expected):
    """Whether a row holds these values, with None for an empty cell."""
    assert {name: row.get(name) for name in expected} == pytest.approx(expected)
    return True
