"""`resolve` and `pin`."""

import json

import pytest

from registry import RefusedError, Registry, UnknownNameError
from tests.support import edit, entry, only, write, write_set


def test_the_selection_rule(db, tmp_path):
    write_set(
        tmp_path,
        entry("k", 1, hardware=["H100", "h200"]),
        entry("k", 2, scope={"model": ["m"]}),
        entry("k", 3, scope={"hardware": ["h100"], "tp": [8]}),
    )
    db.ingest(tmp_path)
    for query, values in [
        ({"hardware": "h100"}, [1]),
        ({"hardware": "h100", "tp": 4}, [1]),
        ({"hardware": "H100", "tp": 8}, [3, 1]),
        ({"hardware": "h100", "tp": 8, "model": "M"}, [2, 1, 3]),
        ({"model": "m"}, [2]),
    ]:
        for found in (only(db.resolve("k", **query)), only(db.resolve(**query))):
            assert [found.value, *(loser.value for loser in found.overrides)] == values
    assert db.resolve("k", tp=8) == []


def test_sets_go_in_the_order_given_and_the_default_order_is_pointed_out(cli, db, tmp_path):
    write_set(tmp_path, entry("k", 1), name="a")
    write_set(tmp_path, entry("k", 2), name="b")
    db.ingest(tmp_path)
    outcome = cli("resolve", "k", "--hardware", "h100", "--format", "json")
    assert (only(outcome.json)["value"], only(only(outcome.json)["overrides"])["set"]) == (2, "a")
    assert "2 in b overrode 1 in a" in outcome.err
    outcome = cli("resolve", "--hardware", "h100", "--set", "b", "--set", "a", "--format", "json")
    assert (only(outcome.json)["value"], outcome.err) == (1, "")
    assert only(db.resolve("k", hardware="h100", sets=["a"])).overrides == ()
    with pytest.raises(UnknownNameError):
        db.resolve("k", sets=["c"])


def test_a_name_with_no_entry_that_applies_fails_and_shows_its_scopes(cli, starter):
    outcome = cli("resolve", "hbm_derate", "--hardware", "l40s")
    assert (outcome.status, "hardware=h100" in outcome.err) == (1, True)


@pytest.fixture
def lock(cli, db, catalog, tmp_path):
    write_set(catalog, entry(value=0.7))
    db.ingest(catalog)
    return write(tmp_path, "run.lock", cli("pin", "--hardware", "h100", "--fabric", "ib-400g").out)


def test_a_pin_holds_the_figures_and_the_evidence_apart(db, lock):
    pin = json.loads(lock.read_text())
    figures = {(f["kind"], f["key"]): (f["value"], f["provenance"]) for f in pin["figures"]}
    assert figures["chip", "BwPeakTBs"] == (3.35, "vendor_spec")
    assert figures["fabric", "InterNodeBwGBps"][0] == 50
    derate = only([c for c in pin["coefficients"] if c["name"] == "hbm_derate"])
    assert (derate["value"], derate["method"], derate["rationale"]) == (0.7, "assumed", "A guess.")
    assert pin["digest"] == db.log()[0].digest


def test_a_check_fails_only_when_a_value_has_changed(cli, db, catalog, lock):
    write_set(catalog, entry(value=0.7, rationale="A better reason."))
    db.ingest(catalog)
    outcome = cli("pin", "--check", lock)
    assert (outcome.status, "rationale" in outcome.out) == (0, True)
    edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3.4")
    (catalog / "coefficients/mine.yaml").unlink()
    db.ingest(catalog)
    outcome = cli("pin", "--check", lock, "--format", "json")
    assert outcome.status == 1
    assert [row["after"]["value"] for row in outcome.json] == [3.4, 0.8]
    assert cli("pin", "--check", lock, "--at", "1").status == 0


def test_a_pin_holds_in_another_registry_with_another_past(catalog, lock, tmp_path):
    with Registry(":memory:") as other:
        other.ingest(write_set(tmp_path / "first", entry("else")).parents[1])
        other.ingest(catalog, prune=True)
        assert other.check_pin(json.loads(lock.read_text())) == []


def test_an_edited_or_foreign_lock_file_is_refused(cli, db, lock):
    with pytest.raises(RefusedError, match="edited"):
        db.check_pin(json.loads(lock.read_text().replace('"value": 0.7,', '"value": 0.9,')))
    for text in ("[]", "{}", "no JSON", '{"request": 1}'):
        lock.write_text(text)
        assert "lock file" in cli("pin", "--check", lock).err


def test_a_model_scope_that_wins_is_not_blamed_on_the_order(db, tmp_path):
    write_set(tmp_path, entry("k", 1, scope={"model": ["m"]}), name="a")
    write_set(tmp_path, entry("k", 2), name="b")
    db.ingest(tmp_path)
    assert only(db.resolve(hardware="h100", model="m")).note.endswith("wins in any order")


def test_a_pin_that_would_lack_what_was_asked_for_is_refused(cli, db, catalog):
    write_set(catalog, entry("k", hardware=["only-in-a-scope"]))
    db.ingest(catalog)
    for request, words in [
        ("--hardware h10O", "did you mean 'h100'"),
        ("--hardware h100 --fabric ib400g", "did you mean 'ib-400g'"),
        ("hbm_derate --hardware l40s", "hardware=h100"),
        ("", "--hardware"),
    ]:
        assert words in cli("pin", *request.split()).complaint(1)
    assert only(db.pin(hardware="only-in-a-scope").coefficients)["name"] == "k"


@pytest.mark.parametrize("command", ["history", "blame"])
def test_a_set_that_lacks_the_name_is_refused(cli, starter, command):
    outcome = cli(command, "hbm_derate", "--set", "blis-primitive")
    assert "did you mean 'blis-primitives'" in outcome.complaint(1)
