"""Several catalogs, each with a folder such as measurements/, fill one registry."""

import shutil

from tests.store.test_measurements import write_gemm
from tests.support import Repo, only, write


def held(db):
    return [measurement.name for measurement in db.list("measurement")]


def delete(root, name):
    shutil.rmtree(root / "measurements" / name)


def test_a_catalog_removes_its_own_documents_and_no_others(db, tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    db.ingest(write_gemm(write_gemm(ours, name="a"), name="b"))
    note = only(db.ingest(write_gemm(theirs, name="c")).notes)
    assert note.startswith("kept measurements/a, measurements/b, which came from another catalog")
    assert db.diff(ours) == []
    delete(ours, "a")
    assert only(db.diff(ours)).name == "a"
    assert db.ingest(ours).removed_documents == ("measurements/a",)
    shutil.rmtree(theirs / "measurements")
    db.ingest(theirs)
    assert held(db) == ["b"]
    db.ingest(theirs, prune=True)
    assert held(db) == []
    assert db.verify().ok


def test_a_copy_takes_over_what_it_holds_without_a_revision(db, tmp_path):
    db.ingest(first := write_gemm(tmp_path / "first"))
    copy = shutil.copytree(first, tmp_path / "copy")
    assert db.ingest(copy).revision is None
    delete(copy, "m")
    assert db.ingest(copy).removed == 1


def test_a_document_that_is_no_longer_recognized_stays(db, tmp_path):
    db.ingest(write_gemm(tmp_path))
    write(tmp_path, "measurements/m/measurement.yaml", "kind: Measurment\ntype: gemm\n")
    result = db.ingest(tmp_path)
    assert "did you mean 'Measurement'" in only(result.warnings).message
    assert "kept measurements/m, whose files are no longer read" in only(result.notes)
    assert held(db) == ["m"]


def test_a_repository_is_known_by_its_history_and_not_its_path(db, repo, tmp_path):
    write_gemm(repo.root, name="imported")
    repo.commit("Ours")
    db.ingest(repo.root, git=True)
    write_gemm(repo.root, name="ingested")
    repo.commit()
    db.ingest(repo.root)
    clone = Repo(tmp_path / "clone", repo)
    shutil.rmtree(repo.root)
    other = Repo(repo.root)
    write_gemm(other.root, name="theirs")
    other.commit("Theirs")
    db.ingest(other.root, force=True)
    assert held(db) == ["imported", "ingested", "theirs"]
    shutil.rmtree(clone.root / "measurements")
    db.ingest(clone.root, force=True)
    assert held(db) == ["theirs"]
