"""Answers about checkpoints as they are stored, and what `show` and `audit` say of models."""

import json

import pytest

from tests.architectures.test_declarations import AWQ, DENSE, FP8, GPTQ
from tests.support import PROJECT, measured, only, write, write_set

SOURCE = "source: {provider: huggingface, repo: acme/m, revision: abc}\n"
SIZES = {"parameters": 10**9, "layers": 12, "hidden_size": 1024, "num_heads": 8}
SIZES |= {"num_kv_heads": 2, "vocab_size": 1000}


def add_model(catalog, name, config, more=""):
    write(catalog, f"models/{name}/model.yaml", f"name: {name}\n{SOURCE}{more}")
    write(catalog, f"models/{name}/config.json", json.dumps(config))


def test_published_checkpoints_have_their_sizes_caches_and_peaks(db, catalog, shared, tmp_path):
    db.ingest(catalog)
    folder = shared / "checkpoints"
    for name, gb in {"nvidia--DeepSeek-V3.1-NVFP4": 386, "moonshotai--Kimi-K2.5": 594}.items():
        assert round(db.calc.fit(folder / name, "h100").result["weights_gb"]) == gb
    assert db.calc.fit(folder / "nvidia--Gemma-4-31B-IT-NVFP4", "l4").result["chips"] == 2
    assert db.calc.decode("gpt-oss-120b", "h100", context=1).result["kv_bytes"] == 73_728
    fp8 = db.calc.decode(folder / "Qwen--Qwen3-32B-FP8", "h100", context=32_768)
    assert (fp8.resolved["kv_dtype"], fp8.result["max_batch"]) == ("bf16", 5)
    llama = json.loads((catalog / "models/llama-3.1-8b/config.json").read_text())
    path = write(tmp_path, "config.json", json.dumps(llama | {"quantization_config": GPTQ}))
    step_ms = db.calc.decode(path, "h100", batch=512, context=128).result["step_ms"]
    assert step_ms == pytest.approx(7.8, abs=0.01)
    latent = db.calc.shard(folder / "deepseek-ai--DeepSeek-V4-Flash", tp=8).result
    assert (latent["num_kv_heads"], latent["latent_elements"]) == (1, 512)


def test_block_fp8_takes_its_own_gemm_terms_and_says_when_it_has_none(db, catalog):
    add_model(catalog, "m", DENSE | {"quantization_config": FP8 | {"weight_block_size": [64, 64]}})
    terms = [
        measured("gemm_eps_max_fp8_block", 0.1, ["h200"]),
        measured("gemm_m_half_fp8_block", 100, ["h200"], units="tokens"),
    ]
    write_set(catalog, *terms)
    db.ingest(catalog)
    plain, own = (db.calc.decode("m", part, corrected=True) for part in ("h100", "h200"))
    assert "gemm_eps_max_fp8_block" in [each.name for each in own.inputs]
    assert "gemm_eps_max_fp8" in [each.name for each in plain.inputs]
    assert ["block-scaled" in " ".join(each.notes) for each in (plain, own)] == [True, False]


def test_a_model_is_sized_from_its_config_or_as_stated_or_is_a_finding(db, cli, catalog):
    unknown = DENSE | {"model_type": "novel"}
    add_model(catalog, "awq", DENSE | {"quantization_config": AWQ})
    add_model(catalog, "stated", unknown, f"sizes: {json.dumps(SIZES)}\n")
    add_model(catalog, "unread", DENSE | {"quantization_config": {"quant_method": "aqlm"}})
    add_model(catalog, "unknown", unknown)
    db.ingest(catalog)
    findings = db.audit(rules=["unsized-model"])
    assert sorted(finding.name for finding in findings) == ["unknown", "unread"]
    assert only(db.show("awq")).size.stored_format == "int4"
    assert "its quant_method is 'aqlm'" in cli("show", "unread").out
    answer = db.calc.decode("stated", "h100", context=1)
    assert answer.resolved["sizes_from"] == "stated by the user"
    assert "Its config.json gives no sizes: cannot size model_type 'novel'." in answer.notes
    assert answer.result["kv_bytes"] == 12 * 2 * 2 * 128 * 2
    query = "select stored_bytes, sizes_from from models where name = 'stated'"
    assert db.sql(query) == [(2 * 10**9, "stated by the user")]


def test_the_report_labels_stated_sizes_and_says_why_a_model_has_no_stored_size(db, tmp_path):
    root = tmp_path / "small"
    write(root, "hardware/h100.yaml", (PROJECT / "catalog/hardware/h100.yaml").read_text())
    add_model(root, "stated", {"model_type": "novel"}, f"sizes: {json.dumps(SIZES)}\n")
    add_model(root, "unread", DENSE | {"quantization_config": {"quant_method": "aqlm"}})
    db.ingest(root)
    db.report(tmp_path / "site")
    page = (tmp_path / "site/models.html").read_text()
    assert "1B parameters, stated by the user" in page
    assert "aqlm" in page
