import pytest

from registry import Registry
from registry.domain.parts import JoinedPart
from tests.support import CHIP, only, write


def answers(registry):
    with registry.snapshot() as snapshot:
        return answers_in(snapshot)


def answers_in(db):
    decode = db.calc.decode("llama-3.1-70b", "h100", chips=8, corrected=True)
    pin = db.pin(hardware="h100")
    return {
        "decode": (decode.resolved, decode.result, decode.corrected, decode.notes),
        "compare": db.calc.compare("llama-3.1-8b").result,
        "views": [
            db.sql(f"select * from {v} order by 1, 2, 3") for v in ("rooflines", "model_fits")
        ],
        "show": [(type(found.entity), found.figures) for found in db.show("h100")],
        "pin": [figure["value"] for figure in pin.figures + pin.coefficients],
        "audit": sorted(finding.rule for finding in db.audit()),
    }


@pytest.mark.parametrize("folder", ["hardware", "packages"])
def test_the_case_of_a_file_name_does_not_split_a_part(db, engine, new_database, starter, folder):
    (starter / folder / "h100.yaml").rename(starter / folder / "H100.yaml")
    with Registry(new_database(engine, "schema")) as renamed:
        renamed.ingest(starter)
        assert answers(renamed) == answers(db)
        assert renamed.calc.ridge("H100").result == db.calc.ridge("h100").result
        assert len(renamed.show("H100")) == 2


def test_a_vendor_is_stated_and_never_guessed(db, tmp_path):
    write(tmp_path, "hardware/mi300x.yaml", f"{CHIP}Vendor: AMD\n")
    write(tmp_path, "hardware/h100.yaml", CHIP)
    write(tmp_path, "hardware/l4.yaml", CHIP)
    write(tmp_path, "packages/l4.yaml", "Title: L4\nVendor: Nvidia\n")
    db.ingest(tmp_path)
    parts = JoinedPart.join(db.list("chip"), db.list("package")).values()
    assert [part.vendor for part in parts] == [None, "nvidia", "amd"]
    assert db.sql("select name, vendor from chips where vendor is not null") == [("mi300x", "AMD")]
    write(tmp_path, "packages/mi300x.yaml", "Title: MI300X\nVendor: NVIDIA\n")
    finding = only(db.audit(tmp_path, rules=["package-disagrees"]))
    assert "Vendor is AMD in the chip but NVIDIA in its package" in finding.message
