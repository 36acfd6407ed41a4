"""Events, blame, diff, and the names of revisions."""

import pytest

from registry import RefusedError, UnknownNameError
from tests.support import CHIP, edit, entry, only, write, write_set


def changes(events):
    return [(event.revision, event.change) for event in events]


def ingest_sets(db, root, *versions):
    for entries in versions:
        write_set(root, *entries)
        db.ingest(root)


def test_a_chip_added_removed_and_restored_has_three_events(db, starter):
    (starter / "hardware/l40s.yaml").unlink()
    db.ingest(starter)
    assert changes(db.history("chip/l40s")) == [(1, "added"), (2, "removed")]
    assert db.restore(1, "Undo").added == 1
    expected = [(1, "added"), (2, "removed"), (3, "added")]
    assert changes(db.history("chip/l40s")) == expected
    assert db.sql("select revision, change from chip_history where name = 'l40s'") == expected
    assert changes(db.at(1).history("chip/l40s")) == [(1, "added")]
    with pytest.raises(UnknownNameError):
        db.at(2).chip("l40s")
    assert db.diff(1, 3) == []


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([("a", 1)], [("b", 1)], ["changed"]),
        ([("a", 1)], [("a b", 2)], ["changed"]),
        ([("a", 1)], [("b", 2)], ["added", "removed"]),
        ([("a b", 1)], [("a", 1), ("b", 1)], ["added", "added", "removed"]),
        ([("a b", 1)], [("a", 1), ("b", 2)], ["added", "changed"]),
        ([("a", 1), ("b", 1)], [("a c", 1), ("b d", 1)], ["changed", "changed"]),
        ([("a", 1), ("b", 2)], [("b", 2), ("a", 1)], ["reordered", "reordered"]),
        ([("a", 1), ("b", 2)], [("c", 3), ("a", 1), ("b", 2)], ["added"]),
    ],
    ids=["equal", "overlap", "unrelated", "split", "one equal", "two", "swap", "insert"],
)
def test_how_a_sets_entries_are_followed(db, tmp_path, before, after, expected):
    versions = (
        [entry("k", value, chips.split()) for chips, value in side] for side in (before, after)
    )
    ingest_sets(db, tmp_path, *versions)
    assert sorted(e.change for e in db.history("k") if e.revision == 2) == expected
    assert sorted(change.change for change in db.diff(1, 2)) == expected


def test_entries_of_different_names_may_swap_freely(db, tmp_path):
    ingest_sets(db, tmp_path, [entry("a"), entry("b")], [entry("b"), entry("a")])
    assert db.diff(1, 2) == []


def test_history_narrows_by_hardware_and_set(cli, db, catalog):
    write_set(catalog, entry(hardware=["H200"]))
    db.ingest(catalog)
    rows = cli("history", "hbm_derate", "--hardware", "h200", "--format", "json").json
    assert sorted(row["set"] for row in rows) == ["blis-primitives", "mine"]
    assert only(db.history("hbm_derate", set="mine")).scope == {"hardware": ["H200"]}


def test_a_shared_name_shows_both_kinds_and_an_unknown_one_the_nearest(cli, db, starter):
    assert [event.kind for event in db.history("h100")] == ["chip", "package"]
    assert only(db.history("package/h100")).kind == "package"
    outcome = cli("history", "hbm_derat")
    assert (outcome.status, "did you mean 'hbm_derate'" in outcome.err) == (1, True)


def test_a_comment_edit_never_takes_the_blame_for_a_value(db, tmp_path):
    moved = CHIP.replace("3.35", "3.4")
    for author, text in [
        ("first", CHIP),
        ("second", moved),
        ("third", f"# a\n{moved}_comment: b\n"),
    ]:
        write(tmp_path, "hardware/h100.yaml", text)
        db.ingest(tmp_path, author=author)
    authors = {line.key: line.author for line in db.blame("h100")}
    assert [authors[key] for key in ("SMCount", "BwPeakTBs", "_comment")] == [
        "first",
        "second",
        "third",
    ]
    assert {line.author for line in db.at(1).blame("h100")} == {"first"}


def test_blame_follows_an_entry_across_a_change_of_scope(db, tmp_path):
    widened = entry(hardware=["h100", "h200"], rationale="Both.")
    ingest_sets(db, tmp_path, [entry()], [widened])
    revisions = {line.key: line.revision for line in db.blame("hbm_derate")}
    assert [revisions[key] for key in ("value", "scope", "rationale")] == [1, 2, 2]


def test_packages_models_and_workloads_have_a_history_like_the_others(db, starter):
    edit(starter, "packages/rubin.yaml", "19.2", "22")
    edit(starter, "models/llama-3.1-8b/config.json", "14336", "14000")
    edit(starter, "workloads/chatbot.yaml", "tokens: 256", "tokens: 300")
    db.ingest(starter)
    keys = ["Figures.BwPeakTBs.value", "config.json.intermediate_size", "prompt.tokens"]
    for change, key in zip(db.diff(1), keys, strict=True):
        assert only(change.differences()).key == key
        assert [line.key for line in db.blame(change.name) if line.revision == 2] == [key]


def test_diff_against_a_folder_shows_percentages_and_stores_nothing(cli, db, starter):
    edit(starter, "hardware/h200.yaml", "BwPeakTBs: 4.8", "BwPeakTBs: 6")
    assert (
        "| changed | chip | h200 | BwPeakTBs | 4.8 | 6 | +25.0% |"
        in cli("diff", starter, "--format", "markdown").out
    )
    row = only(cli("diff", "HEAD", starter, "--format", "json").json)
    assert (row["before"]["BwPeakTBs"], row["after"]["BwPeakTBs"], row["set"]) == (4.8, 6, None)
    assert db.revision == 1
    db.ingest(starter)
    assert only(db.diff(2, 1)).after["BwPeakTBs"] == 4.8
    assert cli("diff", starter).out == "No change of figures.\n"


def test_diff_against_a_folder_covers_what_an_ingest_would(db, starter, tmp_path):
    write_set(tmp_path / "new", entry("fresh"))
    with pytest.raises(RefusedError, match="`add`"):
        db.diff(tmp_path / "new")
    assert only(db.diff(tmp_path / "new", add=True)).name == "fresh"


def test_revisions_by_number_head_tag_and_time(cli, db, tmp_path):
    ingest_sets(db, tmp_path, *([entry(value=value)] for value in (1, 2, 3)))
    assert cli("tag", "v1.0", "--at", "HEAD~2").status == 0
    second = db.log()[1].changed_at
    names = {"2": 2, "HEAD": 3, "HEAD~": 2, "HEAD~2": 1, "v1.0": 1, second: 2, second[:10]: 3}
    names[second.replace(".", ",")] = 2
    assert {name: db.at(name).revision for name in names} == names
    assert only(cli("tag", "--format", "json").json)["revision"] == 1
    assert [row["revision"] for row in cli("log", "--at", "2", "--format", "json").json] == [2, 1]
    for name in (
        "0",
        "4",
        "-1",
        "9" * 30,
        "0" * 18 + "15",
        "HEAD~3",
        "1999-01-01",
        "2026-13-01",
        "v2",
        "abcdef",
        "git:",
    ):
        with pytest.raises(RefusedError):
            db.at(name)


def test_a_tag_is_for_good_and_looks_like_nothing_else(db, tmp_path):
    ingest_sets(db, tmp_path, [entry(value=1)], [entry(value=2)])
    assert db.tag("v1", 1) == db.tag("v1", 1)
    for name in ("v1", "7", "HEAD", "HEAD~1", "2026-10-01", "deadbeef", "git:1", "", " a"):
        with pytest.raises(RefusedError):
            db.tag(name)


def test_restoring_the_present_makes_no_revision(cli, starter):
    assert cli("restore", "1", "-m", "Nothing", "--format", "json").json["revision"] is None
