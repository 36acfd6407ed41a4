"""`registry import model`."""

import json

import pytest

from registry import RefusedError, UsageError, import_model, validate
from tests.architectures.test_declarations import DENSE
from tests.support import files_in, write

SOURCE = {"repo": "acme/Small", "revision": "0123456"}
FLAGS = ("--repo", "acme/Small", "--revision", "0123456")
NVFP4 = json.dumps({"quantization": {"quant_algo": "NVFP4", "kv_cache_quant_algo": "FP8"}})


@pytest.fixture
def folder(tmp_path):
    write(tmp_path, "hub/config.json", json.dumps(DENSE))
    write(tmp_path, "hub/hf_quant_config.json", NVFP4)
    write(tmp_path, "hub/tokenizer.json", "{}")
    return tmp_path / "hub"


def test_an_imported_model_is_sized_as_stored_and_exported_whole(db, folder, tmp_path):
    result = import_model(folder, into=tmp_path / "catalog", name="small", **SOURCE)
    assert result.files == ("config.json", "hf_quant_config.json", "model.yaml")
    db.ingest(tmp_path / "catalog")
    query = "select source_revision, stored_bytes, stored_format, kv_dtype from models"
    assert db.sql(query) == [("0123456", result.size.stored_bytes, "nvfp4", "fp8")]
    assert result.size.stored_bytes < result.size.parameters
    db.export(tmp_path / "out")
    assert (tmp_path / "out/models/small/hf_quant_config.json").read_text() == NVFP4


def test_force_leaves_no_file_of_the_model_that_it_replaces(folder, tmp_path):
    options = {"into": tmp_path / "catalog", "name": "small", **SOURCE}
    assert import_model(folder / "hf_quant_config.json", **options).size.stored_format == "nvfp4"
    (folder / "hf_quant_config.json").unlink()
    with pytest.raises(RefusedError, match="exists"):
        import_model(folder, **options)
    assert import_model(folder, force=True, **options).size.stored_format == "bf16"
    assert set(files_in(tmp_path / "catalog/models/small")) == {"config.json", "model.yaml"}


def test_among_several_configs_each_has_the_side_file_of_its_own_name(folder, tmp_path):
    for name in ("a_config.json", "b_config.json"):
        write(folder, name, json.dumps(DENSE))
    write(folder, "a_hf_quant_config.json", NVFP4)
    results = [
        import_model(folder / f"{n}_config.json", into=tmp_path / "catalog", name=n, **SOURCE)
        for n in "ab"
    ]
    assert [result.size.stored_format for result in results] == ["nvfp4", "bf16"]


def test_a_model_that_cannot_be_sized_is_written_with_a_warning(run, folder, tmp_path):
    write(folder, "hf_quant_config.json", NVFP4.replace("NVFP4", "FP3"))
    result = run("import", "model", folder, "--into", tmp_path / "catalog", "--name", "m", *FLAGS)
    assert result.status == 0
    assert "cannot read hf_quant_config.json: its quant_algo is 'FP3'" in result.out
    assert validate(tmp_path / "catalog") == []


@pytest.mark.parametrize(
    ("config", "options", "error", "message"),
    [
        ("{\n,}", {}, RefusedError, r"hub/config\.json:2:1"),
        (None, {}, UsageError, "cannot read"),
        ('{"a": 1}', {"repo": " "}, UsageError, "repo"),
        ('{"a": 1}', {"name": "a/b"}, UsageError, "name"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, config, options, error, message):
    if config:
        write(tmp_path, "hub/config.json", config)
    with pytest.raises(error, match=message):
        import_model(tmp_path / "hub", into=tmp_path / "out", **{"name": "m"} | SOURCE | options)
    assert not (tmp_path / "out").exists()
