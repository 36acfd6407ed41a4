"""`calc scenario`: the fit, the prediction, and every setting that was not taken as stated."""

import shutil

import pytest

from registry import RefusedError, UnknownNameError
from registry.domain.serving_terms import MEMORY_RESERVE
from tests.runs import deployment, pool, scenario, write_catalog, write_run, write_terms
from tests.support import PROJECT, edit, entry, only, write_set

LOAD = {"concurrency": 32, "input": 1024, "output": 1024}
TWO_NODES = {"nodes": 2, "fabric": "ib-400g"}
UPLINKS = {"switch_groups": [[0], [1]], "uplink_oversubscription": 4}


@pytest.fixture
def root(tmp_path):
    return write_catalog(tmp_path / "catalog")


@pytest.fixture
def ask(db, root):
    def ask(*documents, **options):
        write_run(root, *documents)
        db.ingest(root)
        return db.calc.scenario("chat", **options)

    return ask


def decisions(answer):
    return {each["key"]: (each["requested"], each["resolved"]) for each in answer.overrides}


def test_a_colocated_deployment_is_predicted_as_serve_predicts_it(db, ask):
    engine = {"quantization": "fp8", "cache_dtype": "fp8_e4m3", "gpu_memory_utilization": 0.8}
    engine |= {"max_num_seqs": 8, "enable_prefix_caching": False}
    answer = ask(scenario(workload={"shape": "chatbot"}), deployment(pool(2, engine=engine)))
    options = {"quantization": "fp8", "kv_dtype": "fp8", "memory_fraction": 0.8, "max_num_seqs": 8}
    served = db.calc.serve(
        "llama-3.1-8b", "h100", tp=2, concurrency=32, workload="chatbot", **options
    )
    assert answer.corrected == {"fits": True, **served.corrected}
    assert answer.result == {"fits": True, **served.result}
    assert answer.corrected["batch"] == 8
    assert only(answer.pools)["engines"] == 4
    assert decisions(answer) == {
        "concurrency": (None, 32),
        "max_num_batched_tokens": (None, 8192),
        "kv_cache_dtype": ("fp8_e4m3", "fp8"),
        "max_model_len": (None, only(answer.pools)["tokens"]),
    }


def test_what_nothing_states_is_defaulted_aloud_and_options_override(ask):
    answer = ask(scenario(cluster={"gpus_per_node": None}), deployment())
    taken = {key: resolved for key, (stated, resolved) in decisions(answer).items() if not stated}
    assert taken.items() >= (LOAD | {"gpus_per_node": 8, "enable_prefix_caching": False}).items()
    assert "Prefix caching is on, and is predicted with no hits." in answer.notes

    tuned = deployment(pool(engine={"block_size": 32, "max_model_len": "auto"}))
    answer = ask(scenario(workload={"shape": "chatbot"}), tuned, concurrency=4, input=9, output=7)
    assert decisions(answer)["workload"] == ("chatbot", {"input": 9, "output": 7})
    assert decisions(answer)["block_size"] == (32, None)
    assert decisions(answer)["max_model_len"] == ("auto", 16)
    assert answer.corrected["batch"] == 4


def test_the_lower_of_two_limits_on_a_step_holds(db, ask):
    engine = {"max_num_seqs": 8, "max_num_active_seqs": 2, "max_num_scheduled_tokens": 64}
    answer = ask(scenario(), deployment(pool(engine=engine)))
    limits = {"max_num_seqs": 2, "max_num_batched_tokens": 64}
    served = db.calc.serve("llama-3.1-8b", "h100", tp=1, **LOAD, **limits)
    assert answer.corrected == {"fits": True, **served.corrected}
    assert decisions(answer)["max_num_seqs"] == (8, 2)


def test_dp_local_spreads_a_mixture_over_the_network(db, root, ask):
    shutil.copytree(PROJECT / "catalog/models/mixtral-8x7b", root / "models/mixtral-8x7b")
    spread = deployment(pool(2, {"dp": 4, "dp_local": 2}, nodes=2))
    answer = ask(scenario(model="mixtral-8x7b", cluster=TWO_NODES), spread)
    layout = {"tp": 2, "dp": 4, "gpus_per_node": 4, "fabric": "ib-400g"}
    served = db.calc.serve("mixtral-8x7b", "h100", **layout, **LOAD)
    assert answer.corrected == {"fits": True, **served.corrected}
    assert decisions(answer)["gpus_per_node"] == (8, 4)
    dense = ask(scenario(cluster=TWO_NODES | UPLINKS), spread)
    assert dense.corrected
    assert "gpus_per_node" not in decisions(dense)


def test_a_routing_pin_and_a_router_are_listed_as_not_read(ask):
    routing, router = {"value": {"token_imbalance": 3}}, {"epp_flags": ["-v"]}
    listed = decisions(ask(scenario(routing=routing), deployment(router=router)))
    assert (listed["routing"], listed["router"]) == ((routing, None), (router, None))


def test_its_own_sets_apply_in_its_own_order(root, ask):
    write_terms(root, "slow", serving_weight_efficiency=0.25)
    write_terms(root, "unnamed", serving_weight_efficiency=0.1)

    def efficiency(stated, **options):
        inputs = ask(scenario(coefficients=stated), deployment(), **options).inputs
        return only([used.value for used in inputs if used.name == "serving_weight_efficiency"])

    assert efficiency(["mine", "slow"]) == 0.25
    assert efficiency(["slow", "mine"]) == 0.5
    assert efficiency(["slow", "mine"], sets=["unnamed"]) == 0.1
    with pytest.raises(UnknownNameError, match="coefficient set"):
        efficiency(["mine"], sets=["absent"])
    lacking = ask(scenario(coefficients=["mine", "absent"]), deployment())
    assert (lacking.result["fits"], lacking.corrected) == (True, None)
    assert "no set here is named absent" in " ".join(lacking.notes)


def test_what_is_not_modelled_gets_the_fit_and_the_reason_but_no_number(db, root):
    two = [pool(role="prefill"), pool(role="decode")]
    speculative = {"speculative": {"method": "ngram", "num_spec_tokens": 3}}
    offload = {"tiers": [{"tier": "cpu", "bytes": 10**9}]}
    trace = {"data": "t.csv", "header": {"trace_version": 3, "time_unit": "us", "mode": "real"}}
    cases = {
        "disaggregated": ({"cluster": TWO_NODES}, two, {"pd_transfer": {"connector": "nixl"}}),
        "speculative": ({}, [pool(engine=speculative)], {}),
        "pipeline": ({}, [pool(parallel={"pp": 2})], {}),
        "context": ({}, [pool(2, parallel={"dcp": 2})], {}),
        "offloaded": ({}, [pool()], {"offload": offload}),
        "differ": ({"cluster": TWO_NODES}, [pool(1), pool(2)], {}),
        "recorded": ({"workload": {"trace": trace}}, [pool()], {}),
        "chunks": ({}, [pool(engine={"enable_chunked_prefill": False})], {}),
        "graphs": ({}, [pool(engine={"enforce-eager": True})], {}),
        "CUDA": ({}, [pool(engine={"max_cudagraph_capture_size": 0})], {}),
        "LoRA": ({}, [pool(engine={"enable_lora": True})], {}),
        "free": ({}, [pool(engine={"watermark": 0.5})], {}),
        "steps": ({}, [pool(engine={"prefill_schedule_interval": 4})], {}),
        "uplinks": ({"cluster": TWO_NODES | UPLINKS}, [pool(16, nodes=2)], {}),
        "gguf": ({}, [pool(engine={"quantization": "gguf"})], {}),
    }
    for name, (keys, pools, more) in cases.items():
        write_run(root, scenario(name, **keys), deployment(*pools, name=name, **more), path=name)
    db.ingest(root)
    for name, (_, pools, _) in cases.items():
        answer = db.calc.scenario(name)
        assert answer.corrected is None
        assert {key for key, value in answer.result.items() if value is not None} == {"fits"}
        assert [each["fits"] for each in answer.pools] == [True] * len(pools)
        assert name in only([note for note in answer.notes if "not modelled" in note])


def test_a_pool_must_hold_its_weights_and_its_longest_sequence(root, ask):
    shutil.copytree(PROJECT / "catalog/models/llama-3.1-70b", root / "models/llama-3.1-70b")

    def fit(tp, **engine):
        return ask(scenario(model="llama-3.1-70b"), deployment(pool(tp, engine=engine)))

    answer = fit(1)
    assert (answer.result["fits"], answer.result["tpot_ms"], answer.corrected) == (
        False,
        None,
        None,
    )
    assert only(answer.pools)["stored_gb"] == pytest.approx(141.1 + 2048 * 327_680e-9, abs=0.1)
    assert fit(2, max_model_len=4096).result["fits"] is True
    assert fit(2, max_model_len=131_072).result["fits"] is False
    assert "past max_model_len" in " ".join(fit(4, max_model_len=2000).notes)


def test_a_scenario_with_no_deployment_is_refused(ask):
    with pytest.raises(RefusedError, match="has no deployment"):
        ask(scenario())


def test_the_command_shows_the_pools_and_the_overrides(cli, root):
    cli("ingest", root)
    shown = " ".join(cli("calc", "scenario", "chat").out.split())
    assert "colocated 8 1 2048" in shown
    assert "concurrency – 32 the default" in shown
    answer = cli("calc", "scenario", "chat", "--concurrency", 2, "--format", "json").json
    assert answer["result"]["fits"] is True
    assert answer["corrected"]["tpot_ms"] > answer["result"]["tpot_ms"]
    assert set(answer["overrides"][0]) == {"key", "requested", "resolved", "reason"}


def test_an_answer_with_no_times_claims_no_room_for_the_cache(cli, root):
    cli("ingest", root)
    assert "KV tokens that fit" in cli("calc", "scenario", "chat").out
    write_run(root, scenario(), deployment(pool(parallel={"pp": 2})))
    cli("ingest", root)
    assert "KV tokens that fit" not in cli("calc", "scenario", "chat").out


def test_a_pool_with_no_room_after_the_engines_reserve_is_not_said_to_fit(cli, root, ask):
    write_set(root, entry(MEMORY_RESERVE.name, 65e9, units=MEMORY_RESERVE.units), name="reserve")
    sets = {"coefficients": ["mine", "reserve"]}
    two = deployment(pool(role="prefill"), pool(role="decode"), pd_transfer={"connector": "nixl"})
    for documents in ((scenario(cluster=TWO_NODES, **sets), two), (scenario(**sets), deployment())):
        answer = ask(*documents)
        assert (answer.result["fits"], answer.corrected["fits"]) == (True, False)
        assert answer.corrected["tpot_ms"] is None
        assert MEMORY_RESERVE.name in [used.name for used in answer.inputs]
        cli("ingest", root)
        shown = cli("calc", "scenario", "chat").out
        assert "gpu_memory_utilization" in only([n for n in answer.notes if "own reserve" in n])
        assert not {"yes", "--tp"} & {*shown.split()}
        assert "no limit" not in shown


@pytest.mark.parametrize(
    ("engine", "fits"),
    [
        ({"kv_cache_memory_bytes": 200 * 10**9}, False),
        ({"kv_cache_memory_bytes": 1000}, False),
        ({"kv_cache_memory_bytes": 60 * 10**9, "gpu_memory_utilization": 0.1}, True),
        ({"num_gpu_blocks_override": 1}, None),
        ({"gpu_memory_utilization": 0.1}, False),
        ({"gpu_memory_utilization": 0.1, "quantization": "bitsandbytes"}, None),
        ({"gpu_memory_utilization": 0.1, "cpu_offload_gb": 12}, None),
    ],
)
def test_the_fit_uses_a_fixed_cache_and_is_unknown_where_a_size_is(ask, engine, fits):
    answer = ask(scenario(), deployment(pool(engine=engine)))
    assert answer.result["fits"] is fits
    assert ("does not fit" in " ".join(answer.notes)) == (fits is False)


def test_a_rack_that_is_not_the_parts_is_never_ignored(root, ask):
    rack = "GPUsPerNode: 8\nGPUsPerRack: 72\nIntraRackBwGBps: 450\n"
    edit(root, "hardware/h100.yaml", "GPUsPerNode: 8\n", rack)

    def racked(size, tp):
        cluster = TWO_NODES | {"gpus_per_rack": size}
        answer = ask(scenario(cluster=cluster), deployment(pool(tp, nodes=2)))
        return bool(answer.corrected), decisions(answer).get("gpus_per_rack")

    assert racked(8, tp=16) == (False, None)
    assert racked(8, tp=8) == (True, (8, None))
    assert racked(72, tp=16) == (True, None)
    assert racked(None, tp=16) == (True, (None, 72))
