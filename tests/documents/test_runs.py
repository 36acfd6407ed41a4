import shutil

import jsonschema
import pytest
import yaml

from registry import InvalidDocumentsError, json_schema, validate
from registry.documents.validation import check
from tests.runs import EVALUATION, deployment, pool, scenario, write_run
from tests.support import CHIP, entry, files_in, only, problems_in, write, write_set

TWO_NODES = {"nodes": 2, "fabric": "ib-400g"}
TIERS = {"tiers": [{"tier": "cpu_dram", "bytes": 1024}]}


def trace(**header):
    header = {"trace_version": 3, "time_unit": "us", "mode": "real"} | header
    return {"trace": {"data": "requests.csv", "header": header}}


def placed(*places, **keys):
    return pool(gpu_placements=[{"node": node, "gpu": gpu} for node, gpu in places], **keys)


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (scenario(modle="x"), None, "unknown key 'modle'"),
        (scenario(hardware="h100"), None, "unknown key 'hardware'"),
        (scenario(engine=None), None, "missing required key 'engine'"),
        (scenario(engine={"kind": "vllm", "version": "1"}, engine_version="2"), None, "keep one"),
        (scenario(coefficients=[]), None, "must not be an empty list"),
        (scenario(cluster={"nodes": 0}), None, "nodes must be greater than 0"),
        (scenario(cluster={"nodes": 2}), None, "2 nodes need a fabric"),
        (scenario(cluster={"gpus_per_rack": 12}), None, "must be a multiple"),
        (scenario(cluster={"storage": ["a", "a"]}), None, "names 'a' twice"),
        (scenario(cluster={"uplink_oversubscription": 2}), None, "needs switch_groups"),
        (
            scenario(cluster=TWO_NODES | {"switch_groups": [[0, 0]], "uplink_oversubscription": 2}),
            None,
            "each node from 0 to 1",
        ),
        (scenario(workload={}), None, "exactly one of"),
        (scenario(workload={"shape": "a"} | trace()), None, "has shape and trace"),
        (scenario(workload=trace(time_unit="µs")), None, "time_unit must be one of"),
        (scenario(workload=trace(goodput_slo_targets={"a": {"ttft_ms": 0}})), None, "above 0"),
        (scenario(), scenario(), "a Scenario and then its Deployment"),
        (deployment(), scenario(), "a Scenario and then its Deployment"),
        (deployment(pool(engine={"max_model_len": "32k"})), None, "write the number in full"),
        (deployment(pool(engine={"max_num_seq": 4})), None, "did you mean 'max_num_seqs'"),
        (deployment(pool(engine={"max_nmu_seqs": 4})), None, "did you mean 'max_num_seqs'"),
        (deployment(pool(engine={"Max-Num-Seqs": 4})), None, "did you mean 'max_num_seqs'"),
        (
            deployment(pool(engine={"eplb_config": {"window": 1, "windowsize": 4}})),
            None,
            "'window_",
        ),
        (deployment(pool(engine={"gpu_memory_utilization": 90})), None, "must be at most 1"),
        (
            deployment(pool(engine={"cache_dtype": "fp8", "kv_cache_dtype": "auto"})),
            None,
            "two val",
        ),
        (deployment(pool(engine={"speculative": {"method": "mtp"}})), None, "needs num_spec"),
        (deployment(pool(parallel={"ep": 8})), None, "unknown key 'ep'"),
        (deployment(pool(4, {"dcp": 3})), None, "must divide tp"),
        (deployment(pool(1, {"dp_local": 2})), None, "is above dp"),
        (deployment(pool(1, {"data_parallel_load_balancing": "hybrid"})), None, "needs dp above"),
        (deployment(pool(), pool(role="decode")), None, "not colocated and decode"),
        (deployment(pool(role="prefill"), pool(role="decode")), None, "needs pd_transfer"),
        (deployment(pool(pd_transfer={"connector": "a"})), None, "moves no cache"),
        (deployment(pool(labels={"llm-d.ai/role": "decode"})), None, "must be prefill-decode"),
        (deployment(offload={"connector": "a"}), None, "one or more tiers"),
        (scenario(cluster=TWO_NODES), deployment(), "add up to 1, but the cluster has 2"),
        (scenario(), deployment(pool(16)), "needs 16 GPUs"),
        (scenario(), deployment(pool(1, {"dp": 3, "dp_local": 3})), "must divide the 8"),
        (
            scenario(cluster=TWO_NODES),
            deployment(pool(4, {"dp": 4, "dp_local": 4}, nodes=2)),
            "4 local ranks of 4 GPUs",
        ),
        (scenario(cluster={"storage": ["ssd"]}), deployment(offload=TIERS), "cluster's storage"),
        (scenario(), deployment(placed((0, 1)), pool()), "every pool needs them"),
        (scenario(), deployment(placed((0, 1), (0, 1))), "is used twice"),
        (scenario(), deployment(placed((0, 8))), "has no GPU 8"),
        (
            scenario(cluster=TWO_NODES),
            deployment(placed((0, 0), (1, 0), tp=2, nodes=2)),
            "one node",
        ),
    ],
)
def test_a_broken_contract_is_one_located_error(tmp_path, first, second, cause):
    file = write_run(tmp_path, *filter(None, (first, second)))
    problem = only([problem for problem in validate(file) if problem.severity == "error"])
    assert cause in problem.message
    assert problem.line > 1 or "missing" in cause or "pd_transfer" in cause


def test_what_needs_the_catalog_or_belongs_to_others_is_no_error(tmp_path):
    open_keys = {"acceptance": {"any": 1}, "routing": [], "workload": {"replay": {"any": 1}}}
    unsized = scenario(model="nosuch", cluster={"gpus_per_node": 0}, **open_keys)
    engine = {"quantization": "new-format", "brand_new": {"a": 1}}
    write_run(tmp_path, unsized, deployment(pool(64, engine=engine), router={"x": 1}), path="a/b")
    write(tmp_path, "scenarios/pod.yaml", "apiVersion: apps/v1\nkind: Deployment\nspec: {}\n")
    warning = only(validate(tmp_path))
    assert (warning.severity, warning.key) == ("warning", "brand_new")


def test_a_unit_of_time_is_never_guessed(tmp_path):
    file = write_run(tmp_path, scenario(workload=trace(time_unit="µs")))
    assert only(validate(file)).message.endswith("not 'µs'")


def test_an_evaluation_has_each_concurrency_once(tmp_path):
    twice = EVALUATION.replace("concurrency: 8", "concurrency: 1")
    assert "concurrency of 1" in only(problems_in(tmp_path, "evaluations/a.yaml", twice)).message


def test_both_spellings_are_one_deployment(db, tmp_path):
    older = {
        "cache_dtype": "fp8",
        "cudagraph_mode": "FULL",
        "speculative": {"method": "mtp", "num_spec_tokens": 2, "draft_model": "small"},
        "dbo": {"enable_dbo": False, "dbo_decode_token_threshold": 0},
        "eplb": {"enable_eplb": True, "window_size": 5},
    }
    newer = {
        "kv_cache_dtype": "fp8",
        "compilation_config": {"cudagraph_mode": "FULL"},
        "speculative_config": {"method": "mtp", "num_speculative_tokens": 2, "model": "small"},
        **older["dbo"],
        "enable_eplb": True,
        "eplb_config": {"window_size": 5},
    }
    for engine in (older, newer):
        write_run(tmp_path, deployment(pool(engine=engine)))
        db.ingest(tmp_path)
        assert only(db.list("deployment")).pools[0].engine == newer
    assert db.diff(1, 2) == []


def test_unset_true_and_false_stay_apart_through_sql_and_export(db, tmp_path):
    engines = [
        {"max_num_seqs": 0, "watermark": 0, "brand_new": [1, "x"]},
        {"enable_prefix_caching": True, "max_num_seqs": 8, "max_model_len": "auto"},
        {"enable_prefix_caching": False},
    ]
    pools = [pool(engine=engine) for engine in engines]
    first = scenario(cluster=TWO_NODES | {"nodes": 3}, workload=trace(workload_seed=0))
    write_run(tmp_path / "in", first, deployment(*pools))
    write(tmp_path / "in", "evaluations/any.yaml", EVALUATION)
    db.ingest(tmp_path / "in")
    query = "select enable_prefix_caching, max_num_seqs, watermark from deployment_pools"
    assert db.sql(f"{query} order by pool") == [
        (None, None, 0),
        (True, 8, None),
        (False, None, None),
    ]
    assert db.sql("select preemptions from evaluation_points where concurrency = 1") == [(None,)]

    db.export(tmp_path / "out", canonical=True)
    written, served = yaml.safe_load_all((tmp_path / "out/scenarios/chat.yaml").read_text())
    del engines[0]["max_num_seqs"]
    assert (written, [each["engine"] for each in served["pools"]]) == (first, engines)
    assert db.diff(tmp_path / "out") == []


def test_a_changed_setting_or_point_is_named_alone(cli, db, tmp_path):
    root = tmp_path / "in"
    for limit, itl_ms in ((512, "7.5"), (256, "9")):
        write_run(root, deployment(pool(), pool(2, engine={"max_num_seqs": limit})))
        write(root, "evaluations/a.yaml", EVALUATION.replace("7.5", itl_ms))
        db.ingest(root)
    assert [(d.key, d.before, d.after) for c in db.diff(1, 2) for d in c.differences()] == [
        ("pools[2].engine.max_num_seqs", 512, 256),
        ("points[concurrency=8].itl_ms", 7.5, 9),
    ]
    newest = [line.key for line in db.blame("deployment/chat") if line.revision == 2]
    assert newest == ["pools[2].engine.max_num_seqs"]
    assert "max_num_seqs 512 → 256" in cli("history", "deployment/chat").out
    assert "pools[2].parallel.tp 2" in " ".join(cli("show", "deployment/chat").out.split())
    points = cli("show", "first-sweep").out
    assert (points.split()[-4:], points.count("itl_ms")) == (["8", "1000", "90", "9"], 1)


def test_two_of_a_kind_cannot_share_a_name_but_a_file_can_move(db, tmp_path):
    first = write_run(tmp_path / "a")
    write(tmp_path / "a", "hardware/h100.yaml", CHIP)
    db.ingest(tmp_path / "a")
    write_run(tmp_path / "b", scenario("other"), deployment(name="Chat"), path="other")
    problem = only(validate(tmp_path / "a", tmp_path / "b"))
    assert f"a deployment named 'chat' is also in {first}" in problem.message
    assert (tmp_path / problem.file).read_text().splitlines()[problem.line - 1] == "name: Chat"
    with pytest.raises(InvalidDocumentsError, match="which the registry holds"):
        db.ingest(tmp_path / "b", add=True)

    first.rename(first.with_name("moved.yaml"))
    db.ingest(tmp_path / "a", prune=True)
    assert (only(db.list("scenario")).file, db.diff(1, 2)) == ("scenarios/moved.yaml", [])
    assert db.verify().ok


def test_a_copied_file_is_told_of_both_its_names(db, repo):
    first = write_run(repo.root, path="a")
    write_run(repo.root, path="b")
    repo.commit()
    both = "a scenario named 'chat' and a deployment named 'chat' are also in"
    assert only(validate(repo.root)).message == f"{both} {first}; rename one of each"
    with pytest.raises(InvalidDocumentsError) as refusal:
        db.ingest(repo.root, git=True)
    assert only(refusal.value.problems).message.startswith(both)


def test_the_audit_checks_names_and_what_needs_the_chip(db, tmp_path):
    write(tmp_path, "hardware/h100.yaml", CHIP + "GPUsPerNode: 4\n")
    write_set(tmp_path, entry())
    write_run(tmp_path, scenario(cluster={"gpus_per_node": None}), deployment(pool(8)))
    write_run(tmp_path, scenario("wide", coefficients=["mien"]), path="wide")
    write(tmp_path, "evaluations/a.yaml", EVALUATION.replace("chat", "gone"))
    db.ingest(tmp_path)
    found = db.audit(rules=["unknown-reference", "cluster-mismatch"])
    assert sorted((f.kind, f.name, f.message.split(";")[0]) for f in found) == [
        (
            "deployment",
            "chat",
            "on the cluster of chat, pool 1: an engine needs 8 GPUs (tp × pp × pcp × dp), "
            "but the pool has 4",
        ),
        ("evaluation", "first-sweep", "the catalog has no scenario named 'gone'"),
        ("scenario", "chat", "the catalog has no model named 'llama-3.1-8b'"),
        ("scenario", "wide", "gpus_per_node is 8, but h100 has 4"),
        ("scenario", "wide", "the catalog has no coefficient set named 'mien'"),
        ("scenario", "wide", "the catalog has no model named 'llama-3.1-8b'"),
    ]


def test_the_public_runs_load_and_come_back(db, shared, tmp_path):
    root = tmp_path / "in"
    for folder in ("bundles", "outdated"):
        shutil.copytree(shared / "runs" / folder, root / "scenarios" / folder)
    write(root, "evaluations/a.yaml", (shared / "runs/from-docs/evaluation-run.yaml").read_bytes())
    warnings = db.ingest(root).warnings
    assert ["/outdated/" in w.file and "moved into" in w.message for w in warnings] == [True] * 2
    assert len(db.list("scenario")) == len(db.list("deployment")) == 16

    db.export(tmp_path / "exact")
    ours = {path: data for path, data in files_in(root).items() if "outdated" not in path}
    assert files_in(tmp_path / "exact") == ours
    db.export(tmp_path / "canonical", canonical=True)
    assert db.diff(tmp_path / "canonical") == []
    for path, data in ours.items():
        for document in yaml.load_all(data, yaml.SafeLoader):
            jsonschema.validate(document, json_schema(path.partition("/")[0]))


def test_an_empty_variable_or_label_survives_an_export(db, tmp_path):
    write_run(tmp_path / "in", deployment(pool(engine={"env": {"A": ""}}, labels={"b": ""})))
    db.ingest(tmp_path / "in")
    held = only(db.list("deployment")).pools[0]
    assert (held.engine, held.labels) == ({"env": {"A": ""}}, {"b": ""})
    db.export(tmp_path / "out", canonical=True)
    assert db.diff(tmp_path / "out") == []


def test_unchecked_parts_are_counted_at_any_depth(tmp_path):
    kept, traffic = {"a": 1}, trace()
    traffic["trace"] |= {"acceptance": kept, "routing": kept}
    offload = TIERS | {"connector_options": kept}
    served = deployment(pool(offload=offload), offload=offload, router=kept)
    write_run(tmp_path, scenario(workload=traffic, routing=kept), served)
    assert check(tmp_path).unchecked == 6
