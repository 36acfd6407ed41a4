"""A team's habits: no checkout silently takes a figure back, and honest work is not refused."""

import os
import shutil

import pytest

from registry import FaultError, InvalidDocumentsError, RefusedError
from registry.history.git.importing import GitImport, _Overtaken
from registry.store.ingest.writer import append
from tests.support import CHIP, PROJECT, Repo, commit_chip, edit, entry, only, write, write_set


def bandwidths(db):
    return {chip.name: chip.bw_peak_tb_s for chip in db.list("chip")}


def values_of(db, name="h100"):
    return [event.after and event.after["BwPeakTBs"] for event in db.history(name)]


def write_chip(repo, bandwidth, name="h100"):
    write(repo.root, f"hardware/{name}.yaml", CHIP.replace("3.35", str(bandwidth)))


def commit_chips(repo, folder="."):
    for name in ("a100", "h200", "h100"):
        commit_chip(repo, 1, name, folder)


def assert_refused(db, root, match="behind", **options):
    revision = db.revision
    with pytest.raises(RefusedError, match=match) as refusal:
        db.ingest(root, **options)
    assert db.revision == revision
    return str(refusal.value)


@pytest.fixture
def clone(tmp_path):
    """Makes fresh clones, as a build server does."""

    def make(repo, *options):
        return Repo(tmp_path / f"clone{len(list(tmp_path.iterdir()))}", repo, *options)

    return make


@pytest.fixture
def other(tmp_path):
    return Repo(tmp_path / "other")


def test_an_import_carries_on_after_a_fix_that_was_ingested_first(db, repo, other):
    commit_chip(repo, 1, day=1)
    commit_chip(other, 7, "h200", day=2)
    db.ingest(repo.root, other.root, git=True)
    commit_chip(repo, 2, author="passed over")
    commit_chip(repo, 5, "a100", author="lab")
    write_chip(repo, 3)
    db.ingest(repo.root, author="fixer")
    advice = assert_refused(db, repo.root, "h100.*from 3 to 2.*not committed", git=True)
    assert "restore" not in advice
    fix = repo.commit()
    commit_chip(repo, 4)
    db.ingest(repo.root, other.root, git=True)
    assert bandwidths(db) == {"a100": 5, "h100": 4, "h200": 7}
    assert (values_of(db), db.at(fix).revision, db.verify().ok) == ([1, 3, 4], 3, True)


def test_no_restore_is_advised_that_would_undo_nothing(db, repo, clone):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    commit_chip(repo, 2)
    stale = clone(repo)
    commit_chip(repo, 1)
    db.ingest(repo.root)
    advice = assert_refused(db, stale.root, "from 1 to 2", git=True)
    assert "restore" not in advice.replace(str(stale.root), "")  # The path has this test's name.


def test_an_interrupted_import_still_waits_for_the_commit_that_has_the_fix(db, repo, monkeypatch):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    for bandwidth in (2, 3, 4):
        commit_chip(repo, bandwidth)
    db.ingest(repo.root)
    take = GitImport._take

    def take_one(*arguments, **options):
        take(*arguments, **options)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(GitImport, "_take", take_one)
        db.ingest(repo.root, git=True)
    commit_chip(repo, 5)
    db.ingest(repo.root, git=True)
    assert values_of(db) == [1, 4, 5]


def test_an_import_does_not_replay_what_plain_ingests_have_been_through(db, repo):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    commit_chip(repo, 2)
    db.ingest(repo.root)
    db.restore(1, "Undo")
    commit_chip(repo, 1)
    commit_chip(repo, 3)
    db.ingest(repo.root, git=True)
    assert values_of(db) == [1, 2, 1, 3]


def test_an_import_that_is_always_overtaken_gives_up(db, repo, monkeypatch):
    def overtaken(*_, **__):
        raise _Overtaken

    commit_chip(repo, 1)
    monkeypatch.setattr(GitImport, "_take", overtaken)
    monkeypatch.setattr("registry.history.git.importing._MOST_ATTEMPTS", 2)
    with pytest.raises(FaultError, match="run it again"):
        db.ingest(repo.root, git=True)


def test_documents_that_a_restore_took_from_another_repository_come_back(db, repo, other):
    commit_chip(repo, 1, day=1)
    commit_chip(other, 7, "h200", day=2)
    db.ingest(repo.root, other.root, git=True)
    db.restore(1, "Too far")
    assert "hardware/h200" in only(db.ingest(other.root, git=True).notes)
    db.ingest(other.root, git=True, force=True)
    assert bandwidths(db) == {"h100": 1, "h200": 7}


@pytest.mark.parametrize("git", [False, True], ids=["plain", "import"])
def test_a_restore_holds_until_the_commit_is_reverted(db, repo, git):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=git)
    mistake = commit_chip(repo, 2)
    db.ingest(repo.root, git=git)
    db.restore(1, "Undo")
    commit_chip(repo, 5, "h200")
    assert_refused(db, repo.root, "from 1 to 2.*a restore", git=git)
    repo.git("revert", "--no-edit", mistake)
    db.ingest(repo.root, git=git)
    assert (values_of(db), bandwidths(db)["h200"]) == ([1, 2, 1], 5)


@pytest.mark.parametrize("git", [False, True], ids=["plain", "import"])
@pytest.mark.parametrize("undone_by", ["a restore", "an edit", "a folder outside git"])
def test_a_clone_from_before_a_mistake_does_not_pull_it_back_in(
    db, repo, clone, tmp_path, git, undone_by
):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=git)
    behind = clone(repo)
    mistake = commit_chip(repo, 2)
    db.ingest(repo.root, git=git)
    if undone_by == "a restore":
        db.restore(1, "Undo")
    else:
        root = clone(repo).root if undone_by == "an edit" else tmp_path / "copy"
        write(root, "hardware/h100.yaml", CHIP.replace("3.35", "1"))
        db.ingest(root)
    commit_chip(behind, 5, "h200")
    db.ingest(behind.root)
    behind.git("pull", "-q", "--no-rebase", "--no-edit")
    assert_refused(db, behind.root, "from 1 to 2", git=git)
    behind.git("revert", "--no-edit", mistake)
    db.ingest(behind.root, git=git)
    assert values_of(db) == [1, 2, 1]


def test_a_restore_holds_across_the_import_of_an_older_branch(db, repo):
    commit_chip(repo, 1)
    repo.git("branch", "older")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    db.restore(1, "Undo")
    repo.git("checkout", "-q", "older")
    commit_chip(repo, 5, "h200")
    db.ingest(repo.root, git=True)
    repo.git("checkout", "-q", "main")
    repo.git("merge", "-q", "--no-edit", "older")
    assert_refused(db, repo.root, "from 1 to 2.*a restore", git=True)
    commit_chip(repo, 3)
    db.ingest(repo.root, git=True)
    assert (values_of(db), bandwidths(db)["h200"]) == ([1, 2, 1, 3], 5)


@pytest.mark.parametrize("git", [False, True], ids=["plain", "import"])
def test_what_was_committed_before_a_move_is_the_checkouts_own_work(db, repo, git):
    commit_chips(repo, "old")
    db.ingest(repo.root / "old", git=True)
    commit_chip(repo, 2, folder="old")
    db.ingest(repo.root / "old")
    restored = db.restore(3, "Undo").revision
    repo.git("revert", "--no-edit", "HEAD")
    commit_chip(repo, 2, folder="old")
    repo.git("rm", "-q", "old/hardware/a100.yaml")
    repo.commit()
    repo.git("mv", "old", "new")
    repo.commit()
    db.ingest(repo.root / "new", git=git)
    assert (bandwidths(db.at(restored))["h100"], bandwidths(db)) == (1, {"h100": 2, "h200": 1})


@pytest.mark.parametrize("git", [False, True], ids=["plain", "import"])
def test_a_catalog_that_moves_after_a_restore_of_every_document_is_still_known(db, repo, git):
    commit_chip(repo, 1, folder="old")
    commit_chip(repo, 2, folder="old")
    db.ingest(repo.root / "old", git=True)
    db.restore(1, "Undo")
    repo.git("mv", "old", "new")
    repo.commit()
    assert_refused(db, repo.root / "new", "from 1 to 2.*a restore", git=git)
    commit_chip(repo, 3, folder="new")
    db.ingest(repo.root / "new", git=git)
    assert values_of(db) == [1, 2, 1, 3]


def test_a_shallow_clone_that_cannot_be_placed_says_what_it_did_not_remove(db, repo, other, clone):
    commit_chips(repo)
    commit_chip(other, 7, "b200")
    db.ingest(repo.root, other.root, git=True)
    repo.git("rm", "-q", "hardware/a100.yaml")
    repo.commit()
    repo.commit()
    shallow = clone(repo, "--depth=1")
    assert "kept hardware/a100, which" in only(db.ingest(shallow.root).notes)
    shallow.git("fetch", "-q", "--unshallow")
    assert (db.ingest(shallow.root).notes, [*bandwidths(db)]) == ((), ["b200", "h100", "h200"])


@pytest.mark.parametrize("with_news", [False, True])
def test_an_import_carries_on_from_an_older_commit_that_was_forced_in(
    db, repo, other, clone, with_news
):
    commit_chips(repo)
    older = clone(repo)
    repo.git("rm", "-q", "hardware/a100.yaml")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    commit_chip(other, 7, "b200")
    db.ingest(other.root, add=True)
    db.ingest(older.root, add=True, force=True)
    if with_news:
        commit_chip(repo, 3, "h200")
    db.ingest(repo.root, git=True)
    assert bandwidths(db) == {"b200": 7, "h100": 2, "h200": 3 if with_news else 1}
    assert (db.ingest(repo.root, git=True).revision, db.verify().ok) == (None, True)


def test_an_import_follows_a_merge_that_drops_an_ingested_branchs_value(db, repo):
    commit_chip(repo, 1)
    db.ingest(repo.root, git=True)
    repo.git("checkout", "-q", "-b", "trial")
    commit_chip(repo, 2)
    db.ingest(repo.root)
    repo.git("checkout", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "--no-edit", "--strategy=ours", "trial")
    db.ingest(repo.root, git=True)
    assert values_of(db) == [1, 2, 1]


@pytest.mark.parametrize("first", [(), ("--depth=1",)], ids=["after whole", "after shallow"])
def test_a_shallow_clone_of_an_older_branch_is_refused_and_of_a_newer_main_goes_in(
    db, repo, clone, first
):
    commit_chips(repo)
    repo.git("branch", "old")
    commit_chip(repo, 2)
    db.ingest(clone(repo, *first).root)
    for day in (20, 21):
        repo.git("switch", "-q", "old")
        repo.commit("Later, and about nothing", day=day)
        repo.git("switch", "-q", "main")
        assert_refused(db, clone(repo, "--depth=1", "--branch=old").root, "from 2 to 1.*unshallow")
    commit_chip(repo, 3)
    repo.git("rm", "-q", "hardware/a100.yaml")
    repo.commit()
    db.ingest(clone(repo, "--depth=1").root)
    assert bandwidths(db) == {"h100": 3, "h200": 1}
    commit_chip(repo, 2)
    db.ingest(clone(repo, "--depth=1").root)
    assert values_of(db) == [2, 3, 2]


@pytest.mark.parametrize(
    ("ingested", "first", "cloned", "depth"),
    [
        ("main", [], "tag", 1),
        ("main", ["--depth=1"], "tag", 2),
        ("tag", ["--depth=1"], "main", 1),
        ("develop", [], "main", 1),
    ],
)
@pytest.mark.parametrize("news", ["value", "chip", "removal"])
def test_a_shallow_clone_that_nothing_places_brings_nothing_old_in(
    db, repo, clone, first, ingested, cloned, depth, news
):
    def clone_as(name, commit, *options):
        repo.git("tag" if name == "tag" else "branch", "-f", name, commit)
        return clone(repo, f"--branch={name}", "--config=advice.detachedHead=false", *options)

    commit_chips(repo)
    repo.git("switch", "-qc", "newer")
    if news == "removal":
        repo.git("rm", "-q", "hardware/a100.yaml")
    commit_chip(repo, *{"value": [2], "chip": [1, "b200"], "removal": [1]}[news])
    db.ingest(clone_as(ingested, "newer", *first).root)
    repo.git("switch", "-qc", "older", "newer~")
    for name in ("h100", "a100"):
        edit(repo.root, f"hardware/{name}.yaml", "132", "132  # Checked")
    for day in (20, 21, 22):
        repo.commit("Later, on an older branch", day=day)
    stale = clone_as(cloned, "older", f"--depth={depth}")
    assert_refused(db, stale.root, "may be behind.*unshallow")
    stale.git("fetch", "-q", "--unshallow")
    assert_refused(db, stale.root, "is behind")


def test_a_newer_tag_goes_in_as_soon_as_its_clone_shows_that(db, repo, clone):
    def clone_of_tag(bandwidths):
        for bandwidth in bandwidths:
            commit_chip(repo, bandwidth)
        repo.git("tag", "-f", "v")
        return clone(repo, "--depth=1", "--branch=v", "--config=advice.detachedHead=false")

    commit_chips(repo)
    db.ingest(clone_of_tag([]).root)
    db.ingest(clone_of_tag([2]).root)
    later = clone_of_tag([3, 4])
    assert_refused(db, later.root, "unshallow")
    later.git("fetch", "-q", "--unshallow")
    db.ingest(later.root)
    assert values_of(db) == [1, 2, 4]


def test_a_checkout_from_before_a_move_brings_no_skipped_value_in(db, repo, clone):
    commit_chips(repo, "old")
    db.ingest(repo.root / "old")
    commit_chip(repo, 2, folder="old")
    stale = clone(repo)
    repo.git("mv", "old", "new")
    commit_chip(repo, 3, folder="new")
    db.ingest(repo.root / "new")
    assert_refused(db, stale.root / "old", "from 3 to 2")


def test_a_copy_outside_git_goes_in_and_is_said_to_be_unguarded(db, repo, tmp_path):
    commit_chip(repo, 1)
    copy = shutil.copytree(repo.root / "hardware", tmp_path / "copy/hardware").parent
    commit_chip(repo, 2)
    db.ingest(repo.root)
    assert "hardware/h100 came from a git checkout" in only(db.ingest(copy).notes)
    edit(copy, "hardware/h100.yaml", "132", "144")
    assert db.ingest(copy).notes == ()


def test_checkouts_recorded_by_the_first_release_still_guard(db, repo, clone, monkeypatch):
    def append_as_released(head, ledger, **values):
        added_since = ("branch", "work_tree", "ancestors", "replaced_files")
        append(head, ledger, **values | dict.fromkeys(added_since))

    commit_chips(repo)
    stale = clone(repo)
    repo.git("switch", "-qc", "refit")
    commit_chip(repo, 2)
    with monkeypatch.context() as patch:
        patch.setattr("registry.history.git.checkouts.append", append_as_released)
        db.ingest(repo.root)
    stale.commit("Later, and about nothing", day=20)
    assert_refused(db, stale.root)
    stale.git("branch", "aside")
    assert_refused(db, clone(stale, "--depth=1", "--branch=aside").root)
    repo.git("switch", "-q", "main")
    commit_chip(repo, 2)
    commit_chip(repo, 3)
    assert db.ingest(clone(repo, "--single-branch").root).changed == 1


@pytest.mark.parametrize("habit", ["sparse", "assume-unchanged", "submodule"])
def test_an_incomplete_checkout_removes_nothing(db, repo, other, clone, habit):
    commit_chips(repo)
    write(other.root, "lab.yaml", write_set(repo.root, entry(), name="lab").read_text())
    other.commit()
    repo.git(
        "-c", "protocol.file.allow=always", "submodule", "-q", "add", other.root, "coefficients/x"
    )
    repo.commit()
    db.ingest(repo.root)
    partial = repo if habit != "submodule" else clone(repo)
    if habit == "sparse":
        partial.git("sparse-checkout", "set", "--no-cone", "/*", "!a100.yaml")
    elif habit == "assume-unchanged":
        partial.git("update-index", "--assume-unchanged", "hardware/a100.yaml")
        (partial.root / "hardware/a100.yaml").unlink()
    commit_chip(partial, 2)
    for options in ({}, {"prune": True, "force": True}):
        assert_refused(db, partial.root, "incomplete.*(a100|x/lab)", **options)
    assert (db.ingest(partial.root, add=True).changed, db.log()[0].git_dirty) == (1, True)


def test_what_is_in_no_commit_is_not_logged_as_clean(db, repo, tmp_path):
    commit = commit_chip(repo, 1)
    write(tmp_path / "loose", "hardware/h200.yaml", CHIP)
    db.ingest(repo.root, tmp_path / "loose")
    with pytest.raises(RefusedError, match="uncommitted"):
        db.at(commit)
    repo.git("update-index", "--skip-worktree", "hardware/h100.yaml")
    write_chip(repo, 2)
    db.ingest(repo.root, add=True)
    assert [(r.git_commit, r.git_dirty) for r in db.log()] == [(commit, True)] * 2


@pytest.mark.parametrize("imported", [False, True], ids=["first import", "later import"])
def test_an_import_from_before_a_deletion_does_not_bring_the_chip_back(db, repo, clone, imported):
    commit_chip(repo, 1)
    if imported:
        db.ingest(repo.root, git=True)
    commit_chip(repo, 1, "h200")
    before = clone(repo)
    repo.git("rm", "-q", "hardware/h200.yaml")
    repo.commit()
    db.ingest(repo.root)
    for git in (True, False):
        assert_refused(db, before.root, "bring back the chip h200", git=git)
    if imported:
        commit_chip(repo, 2)
        assert db.ingest(repo.root, git=True).revisions == (2,)


@pytest.mark.parametrize("git", [False, True], ids=["plain", "import"])
@pytest.mark.parametrize("reviewed", [2, 3], ids=["as ingested", "changed in review"])
def test_a_branch_that_is_squashed_into_main_carries_on(db, repo, clone, git, reviewed):
    commit_chips(repo)
    repo.git("switch", "-qc", "refit")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=git)
    commit_chip(repo, reviewed)
    repo.git("switch", "-q", "main")
    edit(repo.root, "hardware/h100.yaml", "132", "144")
    repo.commit()
    assert_refused(db, repo.root, "from 2 to 1", git=git)
    repo.git("merge", "-q", "--squash", "refit")
    repo.commit()
    repo.git("branch", "-qD", "refit")
    db.ingest(clone(repo).root, git=git)
    assert (db.chip("h100").bw_peak_tb_s, db.chip("h100").sm_count) == (reviewed, 144)
    commit_chip(repo, 1)
    db.ingest(repo.root, git=git)
    assert values_of(db)[-3:] == [2, reviewed, 1]


def test_an_amended_commit_goes_in_and_a_rival_one_must_pull_first(db, repo, clone):
    commit_chip(repo, 1)
    colleague = clone(repo)
    commit_chip(repo, 2)
    db.ingest(repo.root)
    write_chip(repo, 3)
    repo.git("commit", "-qa", "--amend", "--no-edit")
    db.ingest(repo.root)
    commit_chip(colleague, 4)
    assert_refused(db, colleague.root, "from 3 to 4")


def test_a_value_that_came_and_went_is_not_brought_back_by_a_merge(db, repo, clone):
    commit_chip(repo, 1)
    colleague = clone(repo)
    db.ingest(repo.root)
    commit_chip(repo, 2)
    db.ingest(repo.root)
    commit_chip(colleague, 5, "h200")
    colleague.git("pull", "-q", "--no-rebase", "--no-edit")
    commit_chip(repo, 1)
    db.ingest(repo.root)
    assert_refused(db, colleague.root, "from 1 to 2")


def test_uncommitted_edits_are_guarded_at_once_and_their_author_may_drop_them(db, repo, clone):
    commit_chip(repo, 1)
    db.ingest(repo.root)
    colleague = clone(repo)
    write_chip(repo, 2)
    db.ingest(repo.root)
    commit_chip(colleague, 5, "h200")
    assert_refused(db, colleague.root, "from 2 to 1.*not committed")
    repo.git("checkout", "-q", ".")
    commit_chip(repo, 7, "a100")
    assert "h100, ingested earlier, are undone" in only(db.ingest(repo.root).notes)
    write_chip(repo, 3)
    db.ingest(repo.root)
    repo.git("switch", "-qc", "refit")
    repo.commit()
    repo.git("switch", "-q", "main")
    assert_refused(db, repo.root, "from 3 to 1")
    colleague.git("pull", "-q", "--no-rebase", "--no-edit", "origin", "refit")
    assert db.ingest(colleague.root).added == 1


def test_a_clone_with_windows_line_ends_is_clean_and_the_import_goes_on(db, repo, clone):
    commit_chips(repo)
    db.ingest(repo.root, git=True)
    windows = clone(repo, "--config", "core.autocrlf=true")
    assert b"\r\n" in (windows.root / "hardware/h100.yaml").read_bytes()
    assert (db.ingest(windows.root).changed, db.log()[0].git_dirty) == (0, False)
    commit_chip(repo, 2)
    windows.git("pull", "-q")
    assert db.ingest(windows.root, git=True).changed == 1


@pytest.mark.parametrize("imported", [False, True], ids=["first import", "later import"])
def test_history_and_blame_follow_a_moved_catalog(db, repo, clone, imported):
    commit_chip(repo, 1, author="first")
    (repo.root / "old").mkdir()
    repo.git("mv", "hardware", "old")
    repo.commit(author="mover")
    stale = clone(repo)
    if imported:
        db.ingest(repo.root / "old", git=True)
    commit_chip(repo, 2, folder="old", author="lab")
    repo.git("mv", "old", "new")
    move = repo.commit(author="mover")
    commit_chip(repo, 5, "h200", "new", author="last")
    db.ingest(repo.root / "new", git=True)
    assert [revision.author for revision in db.log()] == ["last", "lab", "first"]
    assert {line.author for line in db.blame("h100")} == {"first", "lab"}
    assert db.at(move).revision == 2
    assert_refused(db, stale.root / "old")
    commit_chip(repo, 3, folder="new")
    assert db.ingest(repo.root / "new", git=True).changed == 1


@pytest.mark.parametrize("imported", [False, True], ids=["first import", "later import"])
def test_a_catalog_may_move_a_folder_at_a_time(db, repo, imported):
    write_set(repo.root / "old", entry())
    commit_chip(repo, 1, folder="old", author="first")
    if imported:
        db.ingest(repo.root / "old", git=True)
    commit_chip(repo, 2, folder="old", author="lab")
    (repo.root / "new").mkdir()
    for folder in ("hardware", "coefficients"):
        repo.git("mv", f"old/{folder}", "new")
        repo.commit(author="mover")
    db.ingest(repo.root / "new", git=True)
    assert [revision.author for revision in db.log()] == ["lab", "first"]


def test_a_document_that_moves_to_another_folder_of_its_repository_keeps_its_blame(db, repo):
    commit_chips(repo, "a")
    commit_chip(repo, 1, "b200", "b")
    db.ingest(repo.root / "a", repo.root / "b", git=True)
    repo.git("mv", "a/hardware/h100.yaml", "b/hardware")
    repo.commit(author="mover")
    for folder in "ba":
        assert db.ingest(repo.root / folder, git=True).revision is None
    assert values_of(db) == [1]


def test_authors_are_named_as_the_mailmap_says(db, repo):
    commit_chip(repo, 1, author="ab")
    write(repo.root, ".mailmap", "The Lab <ab@example.org>\n")
    repo.commit()
    db.ingest(repo.root, git=True)
    repo.git("config", "user.name", "ab")
    repo.git("config", "user.email", "ab@example.org")
    write_chip(repo, 2)
    db.ingest(repo.root)
    assert [revision.author for revision in db.log()] == ["The Lab"] * 2


def test_too_old_a_git_is_named_in_one_line(run, repo, tmp_path, monkeypatch):
    commit_chip(repo, 1)
    script = (
        f'case "$*" in *--version) echo git version 2.30.2;; *) {shutil.which("git")} "$@";; esac'
    )
    write(tmp_path, "bin/git", f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    for options in ([], ["--git"]):
        outcome = run("ingest", repo.root, *options, "--db", tmp_path / "registry.db")
        assert outcome.complaint(3) == "error: git 2.30 is too old; install 2.31 or later\n"


def test_an_import_never_holds_one_name_in_two_documents(db, repo):
    sample = (PROJECT / "tests/samples/scenarios/sample-replay.yaml").read_text()
    for file, name in [("a", "one"), ("b", "two"), ("b", "one")]:
        write(repo.root, f"scenarios/{file}.yaml", sample.replace("sample-replay", name))
        repo.commit()
    with pytest.raises(InvalidDocumentsError, match="also in"):
        db.ingest(repo.root, git=True)
    repo.git("rm", "-q", "scenarios/a.yaml")
    repo.commit()
    assert only(db.ingest(repo.root, git=True).rejected).path == "scenarios/b.yaml"
    names = [{row.name for row in db.at(n).sql("select name from scenarios")} for n in (2, 3)]
    assert names == [{"one", "two"}, {"one"}]
