"""The public BLIS files, read in place."""

import shutil
import subprocess

import pytest

from registry import RefusedError, validate
from tests.support import edit, entry, files_in, only, write, write_set


def test_the_substrates_files_go_through_every_command(db, shared, tmp_path):
    root = tmp_path / "substrate"
    for path, data in files_in(shared / "substrate").items():
        write(root, path, data)
    assert db.ingest(root).warnings == ()
    floor = "attention_prefill_floor_trtllm_gen_kv_fp8"
    query = "select distinct method, evidenced from coefficients where name = :name"
    assert db.sql(query, {"name": floor}) == [("transferred", False)]
    assert db.audit(rules=["beats-datasheet"]) == []
    db.export(tmp_path / "exact")
    assert files_in(tmp_path / "exact") == files_in(root)
    db.export(tmp_path / "canonical", canonical=True)
    assert db.diff("HEAD", tmp_path / "canonical") == []
    db.report(tmp_path / "site")
    assert any(b"no kernel hash shows" in page for page in files_in(tmp_path / "site").values())

    edit(root, "coefficients/cost-model-attention.yaml", "high: 256.0", "high: 512.0")
    edit(root, "coefficients/cost-model-attention.yaml", "rate_basis: work", "rate_basis: memory")
    db.ingest(root)
    assert [line.key for line in db.blame(floor) if line.revision == 2] == ["fit_range"]
    assert "3.35 TB/s" in only(db.audit(rules=["beats-datasheet"])).message


def test_both_roots_go_in_and_come_out_whole(db, shared, tmp_path):
    roots = [shared / "blis-catalog", shared / "blis-registry"]
    assert db.ingest(roots).warnings == ()
    assert [db.ingest(root).revision for root in roots] == [None, None]
    assert db.storage_class("nvme_gen4").read_bandwidth_mb_s == 7000
    assert [(f.rule, f.name or f.set) for f in db.audit() if f.reaches("warning")] == [
        ("measured-without-source", "trained-physics"),
        ("unknown-hardware", "a100-80"),
        ("unknown-hardware", "b300"),
        ("unknown-model", "deepseek-v4.1-flash"),
    ]
    db.export(tmp_path / "exact")
    assert files_in(tmp_path / "exact") == files_in(roots[0]) | files_in(roots[1])
    db.export(tmp_path / "canonical", canonical=True)
    assert db.ingest(tmp_path / "canonical", prune=True).by_kind == {}
    write_set(tmp_path / "new", entry())
    with pytest.raises(RefusedError, match="`add`"):
        db.ingest(tmp_path / "new")


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        ("95956ef/hardware/h100.yaml", "Provenance SMCount"),
        ("440c37f/hardware/l40s.yaml", "Provenance SMCount mfuPrefill mfuDecode InterNodeBwGBps"),
        ("b20b7f1/hardware/h200.yaml", "Provenance SMCount mfuPrefill mfuDecode InterNodeBwGBps"),
        ("b20b7f1/models/mixtral-8x7b-v0.1/model.yaml", "revision_verified"),
        ("09194da/hardware/b200.yaml", ""),
        ("762d60b/coefficients/cost-model-primitives.yaml", ""),
    ],
)
def test_old_files_are_refused_for_their_true_causes(shared, path, keys):
    assert {problem.key for problem in validate(shared / "past" / path)} == set(keys.split())


def test_the_old_storage_keys_and_set_layout_are_refused(shared, tmp_path):
    storage = validate(shared / "past/b20b7f1/devices/storage.yaml")
    assert any("did you mean 'base_latency_us'" in problem.message for problem in storage)
    shutil.copytree(shared / "past/9950082/operators", tmp_path / "coefficients")
    assert {problem.key for problem in validate(tmp_path)} == {"name", "backend", "coefficients"}


def test_the_successors_files_need_only_a_configuration(db, shared, tmp_path):
    for path, data in files_in(shared / "successor").items():
        write(tmp_path, path, data)
    assert "config.json" in only(validate(tmp_path)).message
    write(tmp_path, "models/qwen3-vl-32b-instruct/config.json", '{"a": 1}')
    db.ingest(tmp_path)
    assert db.chip("h100").measured_keys == ("MemoryGiB",)
    assert db.model("qwen3-vl-32b-instruct").licence.id == "Apache-2.0"


def test_the_real_past_versions_import(db, shared, tmp_path):
    repo = tmp_path / "history"
    subprocess.run(["bash", shared.parent / "make_history.sh", repo], check=True)
    result = db.ingest(repo, git=True)
    assert (len(result.revisions), len(result.rejected)) == (6, 4)
    assert db.ingest(repo, git=True).revision is None

    floor = "collective_floor_all_reduce_fp16_8rank_h100"
    assert [event.after["value"] for event in db.history(floor)] == [15.59, 4.61]
    assert only(db.at("2026-09-20").resolve(floor, hardware="h100")).value == 15.59
    assert db.history("collective_floor_all_gather_fp16_2rank_a100_sxm")[-1].change == "changed"
    assert {b.key: b.author for b in db.blame("recurrent_decode_floor_kda")}[
        "value"
    ] == "benchmarker"
    assert only(db.at("2026-10-09").coefficients("recurrent_decode_floor_kda")).value == 5.1
    assert db.history("hbm_constant_latency")[-1].change == "removed"
    widened = [finding.name for finding in db.audit(rules="scope-widened")]
    assert len(widened) == 3
    assert all(name.endswith("all_gather_fp16_2rank_a100_sxm") for name in widened)
    left = only(db.audit(rules="outside-interval"))
    assert (left.name, "a100-sxm" in left.scope["hardware"]) == ("gemm_eps_max_bf16", True)

    for revision in db.log():
        subprocess.run(["git", "checkout", "-q", revision.git_commit], cwd=repo, check=True)
        db.at(revision.git_commit).export(tmp_path / "out", force=True)
        invalid = {problem.file for problem in validate(repo)}
        documents = {p: data for p, data in files_in(repo).items() if p.endswith(".yaml")}
        assert files_in(tmp_path / "out") == {
            path: data for path, data in documents.items() if str(repo / path) not in invalid
        }
