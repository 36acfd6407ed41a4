"""`ingest --git`, and what a plain ingest knows of its checkout."""

import pytest

from registry import FaultError, InvalidDocumentsError, RefusedError, UsageError
from registry.store.ingest import parsing
from tests.support import CHIP, Repo, commit_chip, entry, files_in, only, write, write_set


def messages(db):
    return [revision.message for revision in reversed(db.log())]


def test_commits_that_change_documents_become_revisions_and_a_rerun_resumes(db, repo):
    first = commit_chip(repo, 1, author="lab")
    write(repo.root, "hardware/README.md", "No document")
    repo.commit()
    write(repo.root, "hardware/h100.yaml", "Uncommitted and invalid")
    assert db.ingest(repo.root, git=True).revisions == (1,)
    made = only(db.log())
    assert (made.author, made.git_commit, made.git_dirty) == ("lab", first, False)
    assert db.ingest(repo.root, git=True).revision is None
    commit_chip(repo, 2)
    assert db.ingest(repo.root, git=True, dry_run=True).changed == 1
    assert db.ingest(repo.root, git=True).revisions == (2,)
    assert [db.at(name).revision for name in (f"git:{first[:8]}", "2026-03-02", "2026-03-03")] == [
        1,
        1,
        2,
    ]


def test_renames_reverts_and_the_removal_of_a_folders_last_document(db, repo):
    commit_chip(repo, 1)
    repo.git("mv", "hardware/h100.yaml", "hardware/h200.yaml")
    repo.commit()
    repo.git("revert", "--no-edit", "HEAD")
    repo.git("rm", "-rq", "hardware")
    repo.commit()
    db.ingest(repo.root, git=True)
    assert [event.change for event in db.history("h100")] == ["added", "removed"] * 2
    assert db.list("chip") == []


def test_a_merge_is_credited_to_the_branch_and_the_old_value_holds_until_it(db, repo):
    commit_chip(repo, 1)
    repo.git("switch", "-qc", "refit")
    commit_chip(repo, 2, author="lab")
    write(repo.root, "NOTES", "No document")
    repo.commit(author="editor")
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "refit", "-m", "Merge", day=20)
    db.ingest(repo.root, git=True)
    assert {line.key: line.author for line in db.blame("h100")}["BwPeakTBs"] == "lab"
    assert db.at("2026-03-19").chip("h100").bw_peak_tb_s == 1


def test_an_import_of_a_branch_carries_on_from_its_merge(db, repo):
    commit_chip(repo, 1)
    repo.git("switch", "-qc", "refit")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    repo.git("switch", "-q", "main")
    commit_chip(repo, 5, "h200")
    repo.git("merge", "-q", "--no-ff", "refit", "-m", "Merge")
    db.ingest(repo.root, git=True)
    assert [event.after["BwPeakTBs"] for event in db.history("h100")] == [1, 2]
    assert db.chip("h200").bw_peak_tb_s == 5


def test_time_never_runs_backwards(db, repo):
    commit_chip(repo, 1, day=9)
    commit_chip(repo, 2, day=3)
    db.ingest(repo.root, git=True)
    assert (db.log()[0].changed_at[:10], db.log()[0].authored_at[:10]) == (
        "2026-03-09",
        "2026-03-03",
    )


def test_an_invalid_past_file_keeps_its_previous_version_and_is_reported(cli, db, repo):
    commit_chip(repo, 1)
    write(repo.root, "hardware/h200.yaml", CHIP)
    bad = commit_chip(repo, "3,35")
    commit_chip(repo, 5, "h200")
    commit_chip(repo, 3)
    assert "rejected hardware/h100.yaml" in cli("ingest", "--git", repo.root).err
    assert [db.at(n).chip("h100").bw_peak_tb_s for n in (1, 2, 3, 4)] == [1, 1, 1, 3]
    stored = only(db.sql("select * from rejections"))
    assert (stored.git_commit, stored.problems[:30]) == (bad, "hardware/h100.yaml:3:12: error")


@pytest.mark.blank_database
def test_an_invalid_tip_is_an_error_before_anything_is_imported(db, repo):
    commit_chip(repo, 1)
    commit_chip(repo, "3,35")
    with pytest.raises(InvalidDocumentsError, match="comma"):
        db.ingest(repo.root, git=True)
    assert db.schema_version() is None


def test_repositories_interleave_by_time_and_never_touch_each_other(
    db, repo, tmp_path, monkeypatch
):
    monkeypatch.setattr(parsing, "_ALONE_BYTES", 0)
    other = Repo(tmp_path / "other")
    commit_chip(repo, 1, day=1)
    commit_chip(other, 2, "h200", "deep/catalog", day=2)
    commit_chip(repo, 3, day=3)
    commit_chip(other, 4, "h200", "deep/catalog", day=4)
    repo.git("rm", "-rq", "hardware")
    repo.commit("Gone", day=5)
    db.ingest(repo.root, other.root / "deep/catalog", git=True)
    assert messages(db) == ["h100 at 1", "h200 at 2", "h100 at 3", "h200 at 4", "Gone"]
    assert only(db.list("chip")).name == "h200"
    commit_chip(repo, 6, "h200")
    with pytest.raises(InvalidDocumentsError, match="another repository"):
        db.ingest(repo.root, git=True)


def test_a_document_may_move_to_another_repository(db, repo, tmp_path):
    other = Repo(tmp_path / "other")
    commit_chip(repo, 1, day=1)
    commit_chip(other, 2, day=2)
    repo.git("rm", "-rq", "hardware")
    repo.commit(day=3)
    db.ingest(repo.root, other.root, git=True)
    assert db.chip("h100").bw_peak_tb_s == 2


def test_what_has_no_whole_history_is_refused_with_what_to_do(db, repo, catalog, tmp_path):
    commit_chip(repo, 1)
    commit_chip(repo, 2)
    with pytest.raises(UsageError, match="without `git`"):
        db.ingest(catalog, git=True)
    with pytest.raises(RefusedError, match="--unshallow"):
        db.ingest(Repo(tmp_path / "shallow", repo, "--depth=1").root, git=True)
    db.ingest(Repo(tmp_path / "clone", repo).root, git=True)
    repo.git("commit", "-q", "--amend", "-m", "Reworded")
    with pytest.raises(RefusedError, match="rewritten"):
        db.ingest(repo.root, git=True, force=True)
    repo.git("checkout", "-q", "--orphan", "anew")
    repo.commit()
    with pytest.raises(InvalidDocumentsError, match="rewritten"):
        db.ingest(repo.root, git=True)
    assert db.revision == 2


@pytest.mark.parametrize("way_out", ["restore", "force"])
def test_an_import_over_a_plain_ingest_is_refused_until_told(db, repo, way_out):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    write(repo.root, "hardware/h100.yaml", CHIP)
    db.ingest(repo.root)
    repo.git("checkout", "-q", ".")
    commit_chip(repo, 2, "h200")
    with pytest.raises(RefusedError, match=r"hardware/h100.*registry restore 1"):
        db.ingest(repo.root, git=True)
    if way_out == "restore":
        db.restore(1, "Back to the import")
    db.ingest(repo.root, git=True, force=way_out == "force")
    assert [chip.bw_peak_tb_s for chip in db.list("chip")] == [1, 2]
    commit_chip(repo, 3)
    assert db.ingest(repo.root, git=True).changed == 1


def test_a_first_import_does_not_replay_the_past_over_the_present(db, repo):
    commit_chip(repo, 1)
    commit_chip(repo, 2)
    db.ingest(repo.root)
    with pytest.raises(RefusedError, match="new database"):
        db.ingest(repo.root, git=True)


def test_odd_names_and_empty_messages_survive(db, repo, tmp_path):
    write_set(repo.root, entry(), name='é "x"/a\tb')
    repo.git("add", "-A")
    repo.git("commit", "-q", "--allow-empty-message", "-m", "")
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    db.export(tmp_path / "out")
    assert (messages(db), files_in(tmp_path / "out")) == (["", "h100 at 1"], files_in(repo.root))


def test_a_plain_ingest_records_the_commit_its_edits_and_gits_user(db, repo):
    repo.git("config", "user.name", "configured")
    first = commit_chip(repo, 1, folder="catalog")
    write(repo.root, "catalog/hardware/notes.txt", "No document")
    db.ingest(repo.root / "catalog")
    second = repo.commit()
    write(repo.root, "catalog/hardware/h200.yaml", CHIP)
    db.ingest(repo.root / "catalog")
    assert [(r.author, r.git_commit, r.git_dirty) for r in db.log()] == [
        ("configured", second, True),
        ("configured", first, False),
    ]
    assert db.at(first).revision == 1
    with pytest.raises(RefusedError, match="uncommitted edits"):
        db.at(second)


@pytest.mark.parametrize("clone_options", [(), ("--depth=1",)], ids=["whole", "shallow"])
def test_a_stale_checkout_cannot_silently_roll_the_registry_back(db, repo, tmp_path, clone_options):
    commit_chip(repo, 1)
    commit_chip(repo, 2)
    stale = Repo(tmp_path / "stale", repo, *clone_options)
    commit_chip(repo, 3)
    db.ingest(Repo(tmp_path / "fresh", repo, *clone_options).root)
    with pytest.raises(RefusedError, match=r"behind.*`force`"):
        db.ingest(stale.root)
    commit_chip(repo, 4)
    assert db.ingest(Repo(tmp_path / "fresher", repo, *clone_options).root).revision == 2
    assert db.ingest(stale.root, force=True).revision == 3


def test_edits_that_were_ingested_and_then_committed_are_guarded_too(db, repo, tmp_path):
    commit_chip(repo, 1)
    stale = Repo(tmp_path / "stale", repo)
    write(repo.root, "hardware/h100.yaml", CHIP)
    db.ingest(repo.root)
    repo.commit()
    assert db.ingest(repo.root).revision is None
    with pytest.raises(RefusedError, match="behind"):
        db.ingest(stale.root)
    repo.git("commit", "-q", "--amend", "-m", "Reworded")
    assert db.ingest(repo.root, force=True).revision is None
    commit_chip(repo, 2)
    assert (db.ingest(repo.root).revision, db.verify().ok) == (2, True)


def test_a_commit_that_changes_no_document_makes_no_checkout_stale(db, repo, tmp_path):
    commit_chip(repo, 1)
    other = Repo(tmp_path / "other", repo)
    db.ingest(repo.root)
    repo.commit("No document")
    db.ingest(repo.root)
    commit_chip(other, 2)
    assert db.ingest(other.root).revision == 2


def test_a_checkout_that_git_cannot_read_is_not_taken_for_a_plain_folder(db, repo, tmp_path):
    commit_chip(repo, 1)
    stale = Repo(tmp_path / "stale", repo)
    commit_chip(repo, 2)
    db.ingest(repo.root)
    write(stale.root, ".git/config", "[broken")
    with pytest.raises(RefusedError, match=r"cannot tell.*bad config.*`force`"):
        db.ingest(stale.root)
    with pytest.raises(FaultError, match="bad config"):
        db.ingest(stale.root, git=True)
    uncommitted = write(Repo(tmp_path / "new").root, "hardware/h100.yaml", CHIP).parents[1]
    assert db.ingest(uncommitted).revision == 2
    assert db.ingest(stale.root, force=True).revision == 3


@pytest.mark.parametrize("picked", [False, True], ids=["pulled", "cherry-picked too"])
def test_a_pull_that_puts_the_last_import_on_the_second_parent(db, repo, tmp_path, picked):
    commit_chip(repo, 1, folder="catalog")
    clone = Repo(tmp_path / "clone", repo)
    commit_chip(repo, 2, folder="catalog", author="first")
    db.ingest(repo.root / "catalog", git=True)
    if picked:
        commit_chip(clone, 2, folder="catalog", author="first", day=9)
    commit_chip(clone, 5, "h200", "catalog", author="second")
    clone.git("pull", "-q", "--no-rebase", "--no-edit")
    commit_chip(clone, 3, folder="catalog", author="third")
    assert db.ingest(clone.root / "catalog", git=True).revisions == (3, 4)
    assert [revision.author for revision in db.log(2)] == ["third", "second"]
    assert db.at(3).chip("h200").bw_peak_tb_s == 5


def test_a_linked_folder_or_a_submodule_is_reported(db, repo, tmp_path):
    sets = Repo(repo.root / "coefficients")
    write_set(repo.root, entry())
    sets.commit()
    write(repo.root, "data/networks/a.yaml", "Provenance: vendor_spec\nInterNodeBwGBps: 50\n")
    (repo.root / "networks").symlink_to("data/networks")
    commit_chip(repo, 1)
    warnings = db.ingest(repo.root, git=True).warnings
    assert [w.file.rpartition("/")[2] for w in warnings] == ["coefficients", "networks"]
    write_set(repo.root, entry(value=0.7))
    db.ingest(repo.root)
    assert db.log()[0].git_dirty


def test_an_edit_made_during_a_clash_of_names_counts_once_that_is_over(db, repo):
    commit_chip(repo, 1)
    write(repo.root, "hardware/H100.yaml", CHIP)
    commit_chip(repo, 2)
    repo.git("rm", "-q", "hardware/H100.yaml")
    repo.commit()
    assert len(db.ingest(repo.root, git=True).rejected) == 1
    assert db.chip("h100").bw_peak_tb_s == 2
