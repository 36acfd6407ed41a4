"""`calc scenario`: the fit, the prediction, and every setting that was not taken as stated."""

import shutil

import pytest

from registry import RefusedError, UnknownNameError, validate
from registry.domain.serving_terms import MEMORY_RESERVE
from tests.compatibility.story import HEAD
from tests.runs import deployment, pool, scenario, write_catalog, write_run, write_terms
from tests.support import PROJECT, edit, entry, only, write, write_set

LOAD = {"concurrency": 32, "input": 1024, "output": 1024}
TWO_NODES = {"nodes": 2, "fabric": "ib-400g"}
NIXL = {"pd_transfer": {"connector": "nixl"}}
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
    assert "Prefix caching is on, and is predicted with no hits" in " ".join(answer.notes)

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
    assert (lacking.result["fits"], only(lacking.pools)["fits"], lacking.corrected) == (None,) * 3
    assert lacking.result["tpot_ms"] is None
    assert "no set here is named absent" in " ".join(lacking.notes)


def test_what_is_not_modelled_gets_the_fit_and_the_reason_but_no_number(db, root):
    two = [pool(role="prefill", parallel={"pp": 2}), pool(role="decode")]
    unchunked = {"enable_chunked_prefill": False, "max_num_batched_tokens": 512}
    trace = {"data": "t.csv", "header": {"trace_version": 3, "time_unit": "us", "mode": "real"}}
    cases = {
        "pipeline": ({"cluster": TWO_NODES}, two, {"pd_transfer": {"connector": "nixl"}}),
        "context": ({}, [pool(2, parallel={"dcp": 2})], {}),
        "differ": ({"cluster": TWO_NODES}, [pool(1), pool(2)], {}),
        "recorded": ({"workload": {"trace": trace}}, [pool()], {}),
        "chunks": ({}, [pool(engine=unchunked)], {}),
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
    write_run(root, scenario(), deployment(pool(2, parallel={"dcp": 2})))
    cli("ingest", root)
    assert "KV tokens that fit" not in cli("calc", "scenario", "chat").out


def test_a_pool_with_no_room_after_the_engines_reserve_is_not_said_to_fit(cli, root, ask):
    write_set(root, entry(MEMORY_RESERVE.name, 65e9, units=MEMORY_RESERVE.units), name="reserve")
    sets = {"coefficients": ["mine", "reserve"]}
    two = deployment(pool(role="prefill"), pool(role="decode"), **NIXL)
    for documents in ((scenario(cluster=TWO_NODES, **sets), two), (scenario(**sets), deployment())):
        answer = ask(*documents)
        assert (answer.result["fits"], answer.corrected["fits"]) == (True, False)
        assert answer.corrected["tpot_ms"] is None
        assert MEMORY_RESERVE.name in [used.name for used in answer.inputs]
        cli("ingest", root)
        shown = cli("calc", "scenario", "chat").out
        assert "gpu_memory_utilization" in answer.notes[0]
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


def served(db, model="llama-3.1-8b", **options):
    answer = db.calc.serve(model, "h100", **LOAD | options)
    assert answer.corrected
    return {"fits": True, **answer.corrected}


def add_model(root, name):
    shutil.copytree(PROJECT / "catalog/models" / name, root / "models" / name)


def test_a_rate_arrives_at_all_the_engines_and_clients_are_those_of_each(db, ask):
    load = {"rate": 20, "burstiness": 0.5, "requests": 200}
    answer = ask(scenario(), deployment(pool(2, {"pp": 2})), **load)
    assert answer.corrected == served(db, tp=2, pp=2, replicas=2, concurrency=None, **load)
    assert "concurrency" not in decisions(answer)
    assert db.calc.scenario("chat", concurrency=3, **load).resolved["concurrency"] == 6


def test_a_scenario_a_request_and_a_measured_row_have_one_answer(db, root, ask):
    row = "llama-3.1-8b,h100,2,4,ib-400g,16,500,100,12,200,9,90"
    head = "model,hardware,tp,replicas,fabric,max_num_seqs,input_tokens,output_tokens"
    write(
        root, "measurements/runs/rows.csv", f"{head},request_rate,requests,tpot_ms,ttft_ms\n{row}\n"
    )
    write(root, "measurements/runs/measurement.yaml", HEAD.format("serving"))
    load = {"input": 500, "output": 100, "rate": 12, "requests": 200}
    pools = deployment(pool(2, engine={"max_num_seqs": 16}))
    answer = ask(scenario(cluster={"fabric": "ib-400g"}), pools, **load).corrected
    layout = {"tp": 2, "replicas": 4, "max_num_seqs": 16, "concurrency": None}
    assert answer == served(db, **layout, **load)
    score = db.backtest()
    assert score.tpot.median_pct == pytest.approx(100 * abs(answer["tpot_ms"] / 9 - 1))
    assert score.ttft.median_pct == pytest.approx(100 * abs(answer["ttft_ms"] / 90 - 1))


def test_each_engines_settings_are_read_under_its_own_names(db, root, ask):
    add_model(root, "mixtral-8x7b")
    sglang = {"max_running_requests": 16, "chunked_prefill_size": 4096, "ep_size": 8}
    sglang |= {"mem-fraction-static": 0.7, "attn_dp_size": 4}
    trtllm = {"max_batch_size": 4, "max_num_tokens": 1024, "enable_attention_dp": True}
    trtllm |= {"kv_cache_config": {"free_gpu_memory_fraction": 0.7}, "moe_expert_parallel_size": 8}
    limits = {"max_num_seqs": 4, "max_num_batched_tokens": 1024, "memory_fraction": 0.7, "ep": 8}
    for kind, engine, same in (
        ("SGLang", sglang, {"engine": "sglang", "tp": 2, "dp": 4}),
        ("TensorRT-LLM", trtllm, {"engine": "trtllm", "tp": 1, "dp": 8}),
    ):
        stored = scenario(model="mixtral-8x7b", engine={"kind": kind})
        answer = ask(stored, deployment(pool(8, engine=engine)))
        assert answer.corrected == served(db, "mixtral-8x7b", **limits, **same)
        assert not [each for each in answer.overrides if "not read" in each["reason"]]
        assert not validate(root)


def test_defaults_are_the_engines_own_and_notes_use_its_names(ask):
    answer = ask(scenario(engine={"kind": "trtllm"}), deployment(), input=9000, output=8)
    assert decisions(answer)["max_batch_size"] == (None, 2048)
    assert "would reject a prompt" in answer.notes[0]
    assert answer.notes[0].endswith("raise max_num_tokens.")
    assert "max_num_seqs" not in " ".join(answer.notes)
    other = ask(scenario(), deployment(pool(engine={"max_running_requests": 2})))
    assert decisions(other)["max_running_requests"] == (2, None)


def test_without_dp_attention_sglangs_dp_is_whole_replicas(db, root, ask):
    add_model(root, "mixtral-8x7b")
    stored = scenario(model="mixtral-8x7b", engine={"kind": "sglang"})
    answer = ask(stored, deployment(pool(4, {"dp": 2}, engine={"dp_size": 2})))
    assert answer.corrected == served(db, "mixtral-8x7b", engine="sglang", tp=4, replicas=2)


def test_a_setting_that_makes_no_sense_is_refused_by_name(db, root):
    cases = {
        "max_running_requests": {"max_running_requests": "many"},
        "mem_fraction_static": {"mem_fraction_static": 85},
        "chunked_prefill_size": {"chunked_prefill_size": 512, "max_num_batched_tokens": 1024},
        "attn_dp_size": {"attn_dp_size": 3},
        "tp_size": {"tp_size": 4},
        "ep_size": {"ep_size": 3},
        "disable_radix_cache": {"disable_radix_cache": "please"},
    }
    for name, engine in cases.items():
        stored = scenario(name, engine={"kind": "sglang"})
        write_run(root, stored, deployment(pool(2, engine=engine), name=name), path=name)
    db.ingest(root)
    for name in cases:
        with pytest.raises(RefusedError, match=f"the deployment's {name} "):
            db.calc.scenario(name)


def test_prefill_and_decode_pools_are_joined_by_the_fabric(db, root, ask):
    prefill = pool(2, role="prefill", engine={"max_num_batched_tokens": 4096})
    decode = pool(4, role="decode", engine={"max_num_seqs": 64})
    answer = ask(scenario(cluster=TWO_NODES), deployment(prefill, decode, **NIXL), concurrency=4)
    pools = {"tp": 4, "replicas": 2, "prefill_replicas": 4, "prefill_tp": 2, "fabric": "ib-400g"}
    limits = {"max_num_seqs": 64, "max_num_batched_tokens": 4096, "concurrency": 8}
    assert answer.corrected == served(db, **pools, **limits)
    edit(root, "networks/ib-400g.yaml", "InterNodeBwGBps: 50", "InterNodeBwGBps: 1")
    db.ingest(root)
    slower = db.calc.scenario("chat", concurrency=4)
    assert slower.corrected["ttft_ms"] > answer.corrected["ttft_ms"] + 50
    assert ("InterNodeBwGBps", 1) in [(used.name, used.value) for used in slower.inputs]


def test_speculation_takes_the_scenarios_acceptance(db, ask):
    drafting = deployment(pool(engine={"speculative": {"method": "eagle", "num_spec_tokens": 4}}))

    def pinned(**value):
        return ask(scenario(acceptance={"value": {"num_spec_tokens": 4} | value}), drafting)

    same = {"tp": 1, "draft_tokens": 4}
    assert ask(scenario(), drafting).corrected == served(db, **same)
    assert pinned(acceptance_rate=0.5).corrected == served(db, **same, accepted_tokens=3)
    assert db.calc.scenario("chat", accepted_tokens=2).resolved["accepted_tokens"] == 2
    with pytest.raises(RefusedError, match="acceptance is not one of 4 drafts"):
        pinned(acceptance_length=6)
    own = {"speculative_config": {"decoding_type": "MTP", "max_draft_len": 3}}
    answer = ask(scenario(engine={"kind": "trtllm"}), deployment(pool(engine=own)))
    assert answer.resolved["draft_tokens"] == 3


def test_a_workloads_prefix_hits_unless_caching_is_off_and_is_loaded_from_a_tier(db, root, ask):
    shutil.copytree(PROJECT / "catalog/devices", root / "devices")
    edit(root, "workloads/chatbot.yaml", "prefix_tokens: 0", "prefix_tokens: 128")
    stored = scenario(workload={"shape": "chatbot"})
    same = {"tp": 1, "workload": "chatbot", "input": None, "output": None}
    assert ask(stored, deployment()).corrected == served(db, **same)
    off = deployment(pool(engine={"enable_prefix_caching": False}))
    assert ask(stored, off).corrected == served(db, **same, cached_tokens=0)
    tiers = {"tiers": [{"tier": "nvme_gen4", "bytes": 10**12}]}
    loaded = ask(stored, deployment(offload=tiers))
    assert loaded.corrected == served(db, **same, offload="nvme_gen4")


def test_a_pool_that_serves_the_mean_request_and_not_the_longest_does_not_fit(ask):
    stored = scenario(workload={"shape": "summarization"})
    for engine in ({"max_model_len": 8192}, {"gpu_memory_utilization": 0.2}):
        answer = ask(stored, deployment(pool(engine=engine)), concurrency=1)
        assert (answer.result["fits"], answer.corrected["fits"]) == (False, False)
        assert answer.corrected["tpot_ms"]
        assert "10,240 tokens" in answer.notes[0]
    assert ask(scenario(), deployment(), input=140_000, output=1).result["fits"] is False


def test_the_disaggregated_scenarios_of_blis_get_times(db, catalog, shared):
    (catalog / "scenarios/llama-70b-summaries.yaml").unlink()
    shutil.copytree(catalog / "models/llama-3.1-70b", catalog / "models/llama-3.1-70b-instruct")
    edit(
        catalog,
        "models/llama-3.1-70b-instruct/model.yaml",
        "name: llama-3.1-70b",
        "name: llama-3.1-70b-instruct",
    )
    names = "pd-p2p", "minimax-m2.5-gb200-1p1d-dp2"
    for name in names:
        shutil.copy(shared / f"runs/bundles/{name}.yaml", catalog / "scenarios")
    db.ingest(catalog)
    for name in names:
        sets = ["baseline-engines", "baseline-serving"]
        answer = db.calc.scenario(name, sets=sets, like="b200")
        assert answer.corrected["ttft_ms"] > answer.result["ttft_ms"] > 0
        assert answer.resolved["prefill_replicas"] > 1
