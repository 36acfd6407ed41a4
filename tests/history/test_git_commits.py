"""Naming a revision by a commit that made none."""

import pytest

from registry import RefusedError
from tests.support import CHIP, commit_chip, write


def commit_code(repo, text):
    write(repo.root, "simulator.py", text)
    return repo.commit(text)


def revisions(db, *commits):
    return [db.at(f"git:{commit[:12]}").revision for commit in commits]


def alias_rows(db):
    return list(db.sql("select count(*) as n from git_aliases"))


def test_an_imported_commit_that_changes_no_document_names_the_revision_before_it(db, repo):
    before_any = commit_code(repo, "a")
    commit_chip(repo, 1, folder="catalog")
    between = [commit_code(repo, "b"), commit_code(repo, "c")]
    commit_chip(repo, 2, folder="catalog")
    tip = commit_code(repo, "d")
    db.ingest(repo.root / "catalog", git=True)
    assert revisions(db, *between, tip) == [1, 1, 2]
    with pytest.raises(RefusedError, match="no revision comes from commit"):
        revisions(db, before_any)


def test_a_later_import_records_each_such_commit_once(db, repo):
    commit_chip(repo, 1)
    first = commit_code(repo, "a")
    db.ingest(repo.root, git=True)
    second = commit_code(repo, "b")
    db.ingest(repo.root, git=True, dry_run=True)
    with pytest.raises(RefusedError, match="no revision comes from commit"):
        revisions(db, second)
    assert db.ingest(repo.root, git=True).revision is None
    recorded = alias_rows(db)
    db.ingest(repo.root, git=True)
    assert alias_rows(db) == recorded
    third = commit_code(repo, "c")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    assert revisions(db, first, second, third) == [1, 1, 1]


def test_a_commit_whose_only_change_was_rejected_names_what_was_kept(db, repo):
    commit_chip(repo, 1)
    invalid = commit_chip(repo, "fast")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    assert revisions(db, invalid) == [1]


def test_a_commit_that_the_import_went_around_names_nothing(db, repo):
    commit_chip(repo, 1)
    repo.git("switch", "-qc", "refit")
    commit_chip(repo, 2)
    db.ingest(repo.root, git=True)
    repo.git("switch", "-q", "main")
    passed_by = [commit_chip(repo, 5, "h200"), commit_code(repo, "a")]
    repo.git("merge", "-q", "--no-ff", "refit", "-m", "Merge")
    tip = commit_code(repo, "b")
    db.ingest(repo.root, git=True)
    assert revisions(db, tip) == [3]
    for commit in passed_by:
        with pytest.raises(RefusedError, match="no revision comes from commit"):
            revisions(db, commit)


def test_with_two_folders_of_one_repository_a_commit_names_the_state_of_both(db, repo):
    commit_chip(repo, 1, folder="a")
    commit_chip(repo, 1, "h200", folder="b")
    quiet = commit_code(repo, "a")
    last = commit_chip(repo, 2, folder="a")
    db.ingest([repo.root / "a", repo.root / "b"], git=True)
    assert revisions(db, quiet, last) == [2, 3]


def test_a_plain_ingest_that_changes_nothing_records_its_commit_for_good(db, repo, tmp_path):
    commit_chip(repo, 1)
    db.ingest(repo.root)
    quiet = commit_code(repo, "a")
    assert db.ingest(repo.root).revision is None
    write(tmp_path / "other", "hardware/h200.yaml", CHIP)
    db.ingest(tmp_path / "other", add=True)
    assert db.ingest(repo.root, add=True).revision is None
    assert revisions(db, quiet) == [1]


def test_edits_on_top_of_such_a_commit_do_not_take_its_name(db, repo):
    commit_chip(repo, 1)
    quiet = commit_code(repo, "a")
    db.ingest(repo.root, git=True)
    write(repo.root, "hardware/h100.yaml", CHIP)
    assert db.ingest(repo.root).revision == 2
    assert revisions(db, quiet) == [1]
