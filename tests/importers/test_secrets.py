"""No credential reaches a catalog, a registry or a message."""

import hashlib
import io
import json
from contextlib import contextmanager

import pytest

from registry import InvalidDocumentsError, RefusedError, Registry, import_model, validate
from registry.documents.table import kind
from registry.store.database import Database
from tests.importers.samples import AICONFIGURATOR_TABLE, NCCL_LOG, SERVING_CSV, vllm_result
from tests.importers.support import imported
from tests.support import CHIP, files_in, only, write

KEY = "DUMMY-not-a-real-key"
RESULT = vllm_result(hardware="h100", server_info={"model_path": "m", "tp_size": 1, "api_key": KEY})


def with_a_column(table):
    header, *rows = table.splitlines()
    return "\n".join([f"{header},hf_token", *(f"{row},{KEY}" for row in rows)])


def holds_it(folder):
    files = files_in(folder).values()
    return any(
        KEY.encode(encoding) in data for data in files for encoding in ("ascii", "utf-16-le")
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("vllm-bench", RESULT),
        ("vllm-bench", vllm_result(hardware="h100", tp=1, model_id=f"https://me:{KEY}@a.org/m")),
        ("nccl-tests", f"+ export HF_TOKEN={KEY}\n{NCCL_LOG}"),
        ("aiconfigurator", with_a_column(AICONFIGURATOR_TABLE)),
        ("csv", with_a_column(SERVING_CSV)),
    ],
    ids=range(5),
)
def test_an_import_takes_them_out_and_says_so(run, tmp_path, format, text, encoding):
    file = write(tmp_path, "in.txt", text.encode(encoding))
    more = ("--type", "serving") if format == "csv" else ()
    cite = ("--cite", f"https://me:{KEY}@a.org")
    done = run("import", format, file, "--into", tmp_path / "c", "--name", "m", *cite, *more)
    assert (done.status, done.err.count("credentials were removed")) == (0, 2)
    assert KEY not in done.err + done.out
    assert not holds_it(tmp_path / "c")
    assert validate(tmp_path / "c") == []


def test_an_error_does_not_quote_one(tmp_path):
    with pytest.raises(InvalidDocumentsError) as caught:
        imported(tmp_path, "vllm-bench", vllm_result(hardware="h100", tp=f"api_key={KEY}"))
    assert KEY not in str(caught.value)


def test_a_models_config_loses_its_token(catalog, tmp_path):
    config = json.loads((catalog / "models/llama-3.1-8b/config.json").read_text())
    file = write(tmp_path, "hub/config.json", json.dumps(config | {"use_auth_token": KEY}))
    result = import_model(file, into=catalog, name="m", repo="a/b", revision="1")
    assert "credentials were removed" in only(result.notes)
    assert not holds_it(result.folder)


def test_parquet_that_holds_one_is_refused(tmp_path):
    from pyarrow import csv, parquet

    table = csv.read_csv(io.BytesIO(with_a_column(AICONFIGURATOR_TABLE).encode()))
    parquet.write_table(table, out := io.BytesIO())
    with pytest.raises(RefusedError, match=r"holds credentials \(hf_token\); convert it"):
        imported(tmp_path, "aiconfigurator", out.getvalue())


def leaky_measurement(root):
    """As an earlier release imported it."""
    digest = hashlib.sha256(RESULT.encode()).hexdigest()
    head = f"kind: Measurement\ntype: serving\nraw:\n  r.json: {digest}\n"
    write(root, "measurements/m/measurement.yaml", head)
    write(root, "measurements/m/rows.csv", SERVING_CSV)
    return write(root, "measurements/m/raw/r.json", RESULT)


@contextmanager
def an_earlier_release():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kind, "credential_in", lambda file: None)
        patch.setattr("registry.store.clean_documents._reader", lambda: "earlier")
        yield


def test_a_new_raw_file_that_holds_one_is_refused(cli, tmp_path):
    leaky_measurement(tmp_path / "c")
    for command in ("validate", "ingest"):
        done = cli(command, tmp_path / "c")
        assert done.status == 1
        assert "raw/r.json:1:1: error: the file holds credentials (api_key)" in done.out + done.err
        assert KEY not in done.out + done.err


def test_the_audit_finds_one_in_any_revision_which_still_opens(cli, db, tmp_path):
    root = tmp_path / "catalog"
    raw = leaky_measurement(root)
    with an_earlier_release():
        db.ingest(root)
    write(root, "hardware/h100.yaml", CHIP)
    warning = only(db.ingest(root).warnings)  # What is held already does not stop other changes.
    assert "holds credentials (api_key); `registry import --append`" in warning.message
    assert [f.rule for f in db.audit() if "credentials" in f.message] == ["credential-stored"]
    imported(tmp_path, "vllm-bench", raw)
    assert not holds_it(root)
    assert only(db.audit(root, rules=["credential-stored"])).revision == 1
    db.ingest(root)
    done = cli("audit", "--rule", "credential-stored")
    assert "r.json:1 holds credentials (api_key) since revision 1" in " ".join(done.out.split())
    assert KEY not in done.out + done.err
    assert cli("export", tmp_path / "old", "--at", 1).status == cli("verify").status == 0
    assert (tmp_path / "old/measurements/m/raw/r.json").read_text() == RESULT
    assert (
        cli("accept", "credential-stored", "m", "--reason", "Revoked", "--into", root).status == 0
    )
    db.ingest(root)
    assert db.audit(rules=["credential-stored"]) == []


def test_appending_cleans_the_files_that_are_kept(tmp_path):
    leaky_measurement(tmp_path / "catalog")
    imported(tmp_path, "vllm-bench", RESULT, force=False, append=True)
    assert not holds_it(tmp_path / "catalog")
    assert validate(tmp_path / "catalog") == []


def test_a_git_history_is_imported_without_the_version_that_holds_one(db, repo):
    write(repo.root, "hardware/h100.yaml", CHIP)
    raw = leaky_measurement(repo.root)
    repo.commit()
    imported(repo.root, "vllm-bench", raw, into=repo.root)
    repo.commit()
    result = db.ingest(repo.root, git=True)
    assert "holds credentials" in str(only(result.rejected))
    assert KEY not in str(result)
    assert (db.at(1).chip("h100").name, db.measurement("m").row_count) == ("h100", 1)
    assert db.audit(rules=["credential-stored"]) == []


def test_the_ingest_that_upgrades_a_registry_does_not_refuse_what_it_holds(tmp_path, monkeypatch):
    leaky_measurement(root := tmp_path / "catalog")
    with Registry(tmp_path / "registry.db") as db:
        with an_earlier_release():
            db.ingest(root)
        upgrades, version = [], Database.schema_version
        monkeypatch.setattr(
            Database, "schema_version", lambda it: version(it) if upgrades else "0015"
        )
        monkeypatch.setattr(Database, "upgrade", lambda it: upgrades.append(it))
        write(root, "hardware/h100.yaml", CHIP)
        assert db.ingest(root).revision == 2
