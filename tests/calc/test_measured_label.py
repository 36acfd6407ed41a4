"""A capacity that a device reported carries its label wherever it is shown or used."""

import pytest

from tests.support import CHIP, edit, write

LABEL = "measured:H100"


@pytest.fixture(autouse=True)
def _reported(db, catalog):
    text = f"{CHIP}FieldProvenance:\n  MemoryGiB: '{LABEL}'\n"
    for name in ("h100", "unpackaged"):
        write(catalog, f"hardware/{name}.yaml", text)
    db.ingest(catalog)


@pytest.mark.parametrize("view", ["rooflines", "model_fits"])
def test_in_the_views(db, view):
    labels = dict(map(tuple, db.sql(f"select distinct part, capacity_provenance from {view}")))
    assert [labels[p] for p in ("unpackaged", "h100", "rubin")] == [LABEL, LABEL, "vendor_spec"]


def test_in_a_calculation(cli):
    assert LABEL in cli("calc", "fit", "405B", "unpackaged", "--format", "csv").err
    assert f"is the chip's 80 GiB ({LABEL}), not the" in cli("calc", "fit", "405B", "h100").out


def test_in_a_change(cli, db, catalog, tmp_path):
    lock = write(tmp_path, "lock", cli("pin", "--hardware", "unpackaged").out)
    edit(catalog, "hardware/unpackaged.yaml", "MemoryGiB: 80", "MemoryGiB: 60")
    db.ingest(catalog)
    edits, impact = cli("diff", "1", "--impact").out.split("Impact")
    assert f"MemoryGiB 80 ({LABEL}) → 60 GiB ({LABEL})" in impact
    for text in (edits, cli("history", "unpackaged").out, cli("pin", "--check", lock).out):
        assert f"60 ({LABEL})" in text
