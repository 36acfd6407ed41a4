import shutil

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from registry import RefusedError, Registry, validate
from registry.documents.kinds import COEFFICIENT, KINDS
from registry.documents.yaml.writer import write_yaml
from tests.support import CHIP, entry, files_in, only, read, write, write_set


def entities(registry):
    return [(e, e.notes) for kind in KINDS for e in registry.list(kind.name)]


def test_comments_notes_and_odd_bytes_come_back(cli, tmp_path):
    text = f'\ufeff# A comment\n{CHIP}_comment_sm: "132 of 144, §8.3"'.replace("\n", "\r\n")
    write(tmp_path / "in", "hardware/h100.YML", text)
    cli("ingest", tmp_path / "in")
    assert cli("export", tmp_path / "out").status == 0
    assert files_in(tmp_path / "out") == {"hardware/h100.YML": text.encode()}


def test_the_canonical_starter_catalog_is_valid_and_changes_nothing(db, starter, tmp_path):
    before = entities(db)
    db.export(tmp_path / "out", canonical=True)
    assert validate(tmp_path / "out") == []
    assert db.ingest(tmp_path / "out", prune=True).by_kind == {}
    assert entities(db) == before


def test_force_makes_the_documents_match_and_touches_nothing_else(db, starter):
    wanted = files_in(starter) | {"README.md": b"Mine", "hardware/old/a.yaml": b"Mine"}
    for path in ("README.md", "hardware/old/a.yaml", "hardware/h100.yaml", "models/x/model.yaml"):
        write(starter, path, "Mine")
    with pytest.raises(RefusedError, match="`force`"):
        db.export(starter)
    db.export(starter, force=True)
    assert files_in(starter) == wanted


def test_unchecked_parts_keep_their_meaning_for_other_readers(db, tmp_path):
    text = (
        "replay: {z: on, a: 'on', 1: [1e3, 1.0e+3, '7', 7, 0132, .inf, ~, 2026-09-16], '<<': {}}\n"
    )
    write(tmp_path / "in", "workloads/w.yaml", text)
    db.ingest(tmp_path / "in")
    db.export(tmp_path / "out", canonical=True)
    assert yaml.safe_load((tmp_path / "out/workloads/w.yaml").read_text()) == yaml.safe_load(text)
    assert db.ingest(tmp_path / "out").by_kind == {}


TRICKY = st.sampled_from(["no", "1e3", "9.10", "~", "null", "<<", "a: b", "- a", "#", " a ", "a\n"])
TEXT = TRICKY | st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")).filter(
    str.strip
)
NUMBERS = st.floats(allow_nan=False, allow_infinity=False).filter(bool)


@given(TEXT, NUMBERS)
@settings(max_examples=200)
def test_any_text_and_number_survive_the_canonical_writer(tmp_path_factory, text, value):
    root = tmp_path_factory.mktemp("c")
    name = text[:200] if text[:200].strip() else "a"
    item = entry(name, value, hardware=[name], rationale=text, validated=[text])
    content = {"kind": "CoefficientSet", "name": "mine", "coefficients": [item]}
    first = only(read(root, "coefficients/mine.yaml", write_yaml(content)))
    assert (first.name, first.value, first.rationale) == (name, value, text)
    written = COEFFICIENT.write("mine", [first])
    assert only(read(root, "coefficients/mine.yaml", written)) == first
    assert yaml.safe_load(written)["coefficients"] == [item]


def test_the_writer_keeps_apart_values_that_python_calls_equal():
    assert write_yaml([0.0, -0.0, 0, False, 0.0]) == "[0.0, -0.0, 0, false, 0.0]\n"


ENTRIES = st.lists(
    st.tuples(
        st.sampled_from("ab"), st.sampled_from(["h100", "h200", "h100 h200"]), st.integers(1, 2)
    ),
    min_size=1,
    max_size=4,
    unique_by=lambda item: item[:2],
)
STEPS = st.one_of(
    st.tuples(
        st.just("chip"),
        st.sampled_from("xy"),
        st.sampled_from(["", "# a", "GPUsPerNode: 8", "_comment: no"]),
    ),
    st.tuples(st.just("set"), st.sampled_from(["s", "deep/s"]), ENTRIES),
    st.tuples(st.just("remove"), st.integers(0, 9), st.none()),
    st.tuples(st.just("restore"), st.integers(0, 9), st.none()),
)


def take(step, root, db):
    action, which, content = step
    if action == "chip":
        write(root, f"hardware/{which}.yaml", CHIP + content)
    elif action == "set":
        write_set(
            root, *(entry(n, value, chips.split()) for n, chips, value in content), name=which
        )
    elif action == "remove" and len(paths := sorted(files_in(root))) > 1:
        (root / paths[which % len(paths)]).unlink()
    elif action == "restore":
        db.restore(which % db.revision + 1, "Back")
        db.export(root, force=True)
    db.ingest(root, prune=True)


@pytest.mark.slow
@given(st.lists(STEPS, min_size=4, max_size=10))
@settings(max_examples=8)
def test_every_past_revision_exports_whole_after_any_edits(
    engine, new_database, tmp_path_factory, steps
):
    folder = tmp_path_factory.mktemp("property")
    root, out = folder / "root", folder / "out"
    with Registry(new_database(engine, "schema")) as db:
        trees = {}
        for step in [("set", "s", [("a", "h100", 1)]), *steps]:
            take(step, root, db)
            assert trees.setdefault(db.revision, files_in(root)) == files_in(root)
        for revision, tree in trees.items():
            db.at(revision).export(out)
            assert files_in(out) == tree
            db.at(revision).export(out, canonical=True, force=True)
            db.restore(revision, "Back")
            assert db.ingest(out, prune=True).by_kind == {}
            assert entities(db) == entities(db.at(revision))
            shutil.rmtree(out)
        assert db.verify().ok
        assert_histories_agree(db)


def assert_histories_agree(db):
    """The view, `history` and `diff` are three ways to the same events."""
    viewed = sorted(db.sql("select revision, name, set_name, change from coefficient_history"))
    events = [event for name in {row.name for row in viewed} for event in db.history(name)]
    assert sorted((e.revision, e.name, e.set, e.change) for e in events) == viewed
    stepwise = [(n, c) for n in range(2, db.revision + 1) for c in db.diff(n - 1, n) if c.set]
    assert sorted((n, c.name, c.set, c.change) for n, c in stepwise) == [
        r for r in viewed if r[0] > 1
    ]
