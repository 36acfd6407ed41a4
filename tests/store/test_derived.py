"""Models' sizes follow the formulas, at every revision, and stay out of the digests."""

import ast
import json
from dataclasses import replace

import pytest

from registry import Registry
from registry.store.derived import source_files
from registry.store.kinds.model_sizes import SIZES, sizes_of
from tests.compatibility.conftest import RELEASES, Release
from tests.history.test_verify import drop_guards
from tests.support import CHIP, DRIVER_ERRORS, PROJECT, by_hand, write

CONFIG = {"model_type": "llama", "hidden_size": 64, "intermediate_size": 128, "vocab_size": 100}
CONFIG |= {"num_attention_heads": 4}
HISTORY = "select revision, change, layers from model_history"


def write_model(root, layers):
    source = "name: m\nsource: {provider: a, repo: b, revision: c}\n"
    write(root, "models/m/model.yaml", source)
    write(root, "models/m/config.json", json.dumps(CONFIG | {"num_hidden_layers": layers}))


@pytest.fixture
def root(db, tmp_path):
    """A model of 2 layers, then of 3."""
    write(tmp_path / "root", "hardware/h100.yaml", CHIP)
    for layers in (2, 3):
        write_model(tmp_path / "root", layers)
        db.ingest(tmp_path / "root")
    return tmp_path / "root"


def correct_the_formulas(monkeypatch):
    """As a release that counts ten times the layers, and whose type needs quoting."""

    def corrected(model):
        sizes = sizes_of(model)
        return replace(sizes, layers=sizes.layers * 10, model_type="it's 100% \\ :new")

    monkeypatch.setattr(SIZES, "_derive", corrected)
    monkeypatch.setattr(SIZES, "formulas", "corrected")


def test_a_reader_gets_corrected_sizes_before_anyone_writes(db, url, root, monkeypatch):
    digest, fits = db.verify().digest, db.sql("select * from model_fits order by dtype")
    correct_the_formulas(monkeypatch)
    assert db.sql("select layers, model_type from models") == [(30, "it's 100% \\ :new")]
    assert db.at(1).sql("with m as (select * from models) select layers from m") == [(20,)]
    assert db.sql(f"{HISTORY} where layers > :least", {"least": 25}) == [(2, "changed", 30)]
    assert db.sql("select * from model_fits order by dtype") == fits
    assert db.sql("with models as (select 1 as n) select n from models") == [(1,)]
    assert by_hand(url, "select layers from models") == [(3,)]
    assert db.verify(digest).ok


@pytest.mark.parametrize("way", ["upgrade", "restore", "copy"])
def test_a_write_renews_every_revision(db, url, root, monkeypatch, way):
    digest, expected = db.verify().digest, [(1, "added", 20), (2, "changed", 30)]
    correct_the_formulas(monkeypatch)
    if way == "upgrade":
        db.upgrade()
    elif way == "restore":
        db.restore(1, "Back")
        expected.append((3, "changed", 20))
    else:
        db.copy(url := root / "copy.db")
    assert by_hand(url, HISTORY) == expected
    with Registry(url) as renewed:
        assert renewed.verify(digest).ok


def test_verify_notices_an_edited_size_and_an_upgrade_mends_it(db, url, root):
    by_hand(url, f"update {SIZES.table.name} set parameters = 1 where layers = 2")
    assert "registry db upgrade" in db.verify().problems[0].message
    db.upgrade()
    assert db.verify().ok


@pytest.mark.blank_database
def test_the_sizes_that_the_first_release_wrote_stay_guarded_and_verified(db, url, engine):
    Release(RELEASES[0]).load(url)
    db.upgrade()
    edits = ["update model_sizes set layers = 1", "delete from model_sizes"]
    for statement in edits:
        with pytest.raises(DRIVER_ERRORS, match="append-only"):
            by_hand(url, statement)
    drop_guards(url, engine)
    shown = db.sql("select * from models")
    for statement in edits:
        by_hand(url, statement)
        assert not db.verify().ok
    assert db.sql("select * from models") == shown


def test_a_removed_model_and_a_changed_package_have_their_events(db, root):
    package = "Title: A\nSources: {s: {kind: datasheet, cite: c}}\nFigures:\n"
    package += "  PowerW: {value: %d, status: vendor_spec, source: s}\n"
    write(root, "packages/a.yaml", package % 700)
    db.ingest(root)
    write(root, "packages/a.yaml", package % 600)
    for file in (root / "models/m").iterdir():
        file.unlink()
    db.ingest(root, prune=True)
    assert db.sql(HISTORY)[-1] == (4, "removed", None)
    events = db.sql("select change, figures from package_history")
    watts = [(change, json.loads(figures)["PowerW"]["value"]) for change, figures in events]
    assert watts == [("added", 700), ("changed", 600)]


def test_the_hash_of_the_formulas_covers_all_the_code_that_they_import():
    files = set(source_files(SIZES.sources))
    imported = {
        node.module
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("registry")
    }
    paths = {name: PROJECT / name.replace(".", "/") for name in imported}
    outside = {n for n, p in paths.items() if not {p.with_suffix(".py"), p / "__init__.py"} & files}
    assert len(files) > 10
    assert outside <= {
        "registry.errors",
        "registry.phrases",
        "registry.documents",
        "registry.store.derived",
    }
