"""A lock file holds the model too, and a check says what it leaves out."""

import json
import shutil

import pytest

from registry import RefusedError
from registry.history.pins import not_pinned
from tests.support import edit, only, write

MODEL = "models/llama-3.1-8b"


def test_a_check_fails_when_the_models_configuration_is_replaced(cli, db, starter, tmp_path):
    text = cli("pin", "--hardware", "h100", "--model", "Llama-3.1-8B").out
    lock, config = write(tmp_path, "run.lock", text), starter / MODEL / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()), sort_keys=True, indent=8))
    edit(starter, f"{MODEL}/model.yaml", "repo: ", "repo: mirror-of-")
    db.ingest(starter)
    drift = only(db.check_pin(json.loads(text)))
    assert (drift.key, drift.value_changed) == ("source", False)
    shutil.copy(starter / "models/llama-3.1-70b/config.json", config)
    db.ingest(starter)
    outcome = cli("pin", "--check", lock)
    assert outcome.status == 1
    assert "config.json.hidden_size changed value 4096 → 8192" in " ".join(outcome.out.split())
    with pytest.raises(RefusedError, match="edited"):
        db.check_pin({key: held for key, held in json.loads(text).items() if key != "model"})


def test_a_model_that_is_lacking_is_named_and_its_arrival_is_a_change(cli, db, catalog, tmp_path):
    aside = shutil.move(catalog / MODEL, tmp_path / "aside")
    db.ingest(catalog)
    outcome = cli("pin", "--hardware", "h100", "--model", "llama-3.1-8b")
    assert "no model named 'llama-3.1-8b'" in outcome.err
    assert outcome.json["notes"][0] in outcome.err
    checked = cli("pin", "--check", write(tmp_path, "run.lock", outcome.out))
    assert (checked.status, checked.out) == (0, "Nothing has changed since the pin.\n")
    assert "figures of any fabric; the configuration of llama-3.1-8b;" in checked.err
    shutil.move(aside, catalog / MODEL)
    db.ingest(catalog)
    assert {drift.change for drift in db.check_pin(outcome.json)} == {"added"}

    first_release = {key: held for key, held in outcome.json.items() if key != "model"}
    assert db.check_pin(first_release) == []
    assert "the configuration of llama-3.1-8b" in not_pinned(first_release)


def test_a_part_whose_file_changes_case_is_still_the_pinned_one(db, starter):
    lock = db.pin(hardware="h100")
    (starter / "hardware/h100.yaml").rename(starter / "hardware/H100.yaml")
    db.ingest(starter)
    assert db.check_pin(lock) == []
    edit(starter, "hardware/H100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3.4")
    db.ingest(starter)
    drift = only(db.check_pin(lock))
    assert (drift.key, drift.change, drift.value_changed) == ("BwPeakTBs", "changed", True)
