import pytest

from tests.calibration.sweeps import write_measurement
from tests.support import CHIP, write


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "lab", "hardware/h100.yaml", CHIP)
    return tmp_path / "lab"


@pytest.fixture
def hold(db, root):
    """Ingests measurements, each given as its rows."""

    def hold(**measurements):
        for name, rows in measurements.items():
            write_measurement(root, name, rows)
        db.ingest(root)

    return hold
