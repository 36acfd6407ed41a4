"""Prefix hits, speculation, prefill pools and pipelines, each against its limiting cases."""

import pytest

from registry import RefusedError, Registry, UsageError
from tests.serving import LARGER, LOAD, MIXTURE, MODEL, write_lab
from tests.support import write

TIMES = ("tpot_ms", "ttft_ms", "ttft_p99_ms", "tokens_per_s", "max_requests_per_s")
STORAGE = """\
disk: {read_bandwidth_mb_s: 2000, write_bandwidth_mb_s: 2000, base_latency_us: 100}
endless: {read_bandwidth_mb_s: 1.0e+12, write_bandwidth_mb_s: 1.0e+12, base_latency_us: 0.001}
"""
POOLS = {"prefill_replicas": 1, "gpus_per_node": 1, "input": 4000}


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    root = write_lab(tmp_path_factory.mktemp("features") / "lab")
    write(root, "devices/storage.yaml", STORAGE)
    for name, rate in (("endless", 10**6), ("trickle", 1)):
        write(root, f"networks/{name}.yaml", f"Provenance: vendor_spec\nInterNodeBwGBps: {rate}\n")
    with Registry(root.parent / "registry.db") as db:
        db.ingest(root)
        with db.snapshot() as snapshot:
            yield lambda model=MODEL, **options: snapshot.calc.serve(
                model, "h100", **{"tp": 1, "concurrency": 8, **LOAD, **options}
            )


def times(answer):
    return [answer.corrected[key] for key in TIMES]


@pytest.mark.parametrize("nothing", [{"cached_tokens": 0}, {"draft_tokens": 0}, {"pp": 1}])
def test_no_hits_no_drafts_and_one_stage_change_nothing(serve, nothing):
    assert times(serve(**nothing)) == times(serve())


def test_cached_tokens_are_not_prefilled_but_are_attended_to(serve):
    new, cached, short = (
        serve(concurrency=1, input=prompt, cached_tokens=hits)
        for prompt, hits in ((8000, 0), (8000, 7000), (1000, 0))
    )
    assert short.corrected["ttft_ms"] < cached.corrected["ttft_ms"] < new.corrected["ttft_ms"] / 4
    assert cached.corrected["tpot_ms"] == pytest.approx(new.corrected["tpot_ms"])
    assert "cached_tokens" in cached.extrapolated
    assert any("untested" in note for note in cached.notes)


def test_a_shared_prefix_is_stored_once_and_a_loaded_one_for_each_request(serve):
    load = {"concurrency": 500, "input": 8000}
    new, shared, loaded = (
        serve(**load, **hits).corrected["batch"]
        for hits in ({}, {"cached_tokens": 7000}, {"cached_tokens": 7000, "offload": "endless"})
    )
    assert shared > 5 * new
    assert loaded == pytest.approx(new, rel=0.05)


def test_a_load_takes_its_bytes_over_the_bandwidth_and_loads_queue(serve):
    hits = {"input": 8000, "cached_tokens": 7000}
    on_chip, endless, disk = (
        serve(concurrency=1, offload=storage, **hits) for storage in (None, "endless", "disk")
    )
    load_ms = 7000 * 131_072 / 2e6
    assert endless.corrected["ttft_ms"] == pytest.approx(on_chip.corrected["ttft_ms"], abs=0.01)
    assert disk.corrected["ttft_ms"] - on_chip.corrected["ttft_ms"] == pytest.approx(load_ms + 0.1)
    assert disk.corrected["max_requests_per_s"] == pytest.approx(1e3 / load_ms, rel=0.02)
    assert disk.corrected["limited_by"] == "loads from disk"
    assert "read_bandwidth_mb_s" in {item.name for item in disk.inputs}
    assert "Computing the cached tokens again would be faster" in disk.notes[0]
    assert not any("again would be faster" in note for note in endless.notes)


def test_drafts_of_which_none_is_accepted_only_cost(serve):
    wasted = serve(draft_tokens=3, accepted_tokens=1).corrected
    assert wasted["tpot_ms"] > 1.1 * serve().corrected["tpot_ms"]
    assert wasted["tpot_parts_ms"]["drafts"] > 0


def test_the_gain_from_drafts_fades_as_arithmetic_binds(serve):
    def gain(clients):
        load = {"concurrency": clients, "input": 10, "output": 300}
        drafting = serve(draft_tokens=3, accepted_tokens=3, **load)
        return serve(**load).corrected["tpot_ms"] / drafting.corrected["tpot_ms"]

    assert 3 > gain(1) > 1.8 > 1.2 > gain(1000)


def test_acceptance_is_an_input_or_else_a_coefficient(serve):
    stated, assumed = serve(draft_tokens=1, accepted_tokens=1.8), serve(draft_tokens=1)
    assert times(assumed) == pytest.approx(times(stated))
    for answer, is_used in ((stated, False), (assumed, True)):
        assert ("serving_acceptance" in {item.name for item in answer.inputs}) is is_used
    with pytest.raises(UsageError, match="accepted_tokens"):
        serve(draft_tokens=1, accepted_tokens=2.5)


def test_with_a_prefill_pool_no_prompt_delays_a_token(serve):
    apart = serve(fabric="endless", **POOLS)
    assert apart.corrected["tpot_parts_ms"]["prefill"] == 0
    assert apart.corrected["tpot_ms"] < 0.9 * serve(input=4000).corrected["tpot_ms"]
    assert apart.resolved["chips"] == 2


def test_a_slower_fabric_adds_the_caches_transfer_and_then_limits_the_rate(serve):
    endless, trickle = (serve(concurrency=1, fabric=f, **POOLS) for f in ("endless", "trickle"))
    cross_ms = 4000 * 131_072 / 1e6 / 0.6
    assert trickle.corrected["ttft_ms"] - endless.corrected["ttft_ms"] == pytest.approx(
        cross_ms, rel=0.02
    )
    assert trickle.corrected["limited_by"] == "the cache's transfer over trickle"
    assert "networks/trickle.yaml" in {item.file for item in trickle.inputs}


def test_the_pool_that_runs_out_first_is_named(serve):
    few, many = (serve(fabric="endless", **POOLS | {"prefill_replicas": n}) for n in (1, 20))
    assert (few.corrected["limited_by"], many.corrected["limited_by"]) == (
        "the prefill pool",
        "the decode pool",
    )


@pytest.mark.parametrize("layout", [POOLS, {"tp": 2, "gpus_per_node": 1}])
def test_chips_in_several_nodes_are_never_timed_as_one_node(serve, layout):
    answer = serve(**layout)
    assert answer.corrected is None
    assert "fabric" in answer.notes[0]


def test_wide_experts_cross_the_fabric_and_may_have_spare_copies(serve):
    wide = {"dp": 4, "ep": 4, "gpus_per_node": 2, "concurrency": 64}
    fast, slow = (serve(MIXTURE, fabric=name, **wide).corrected for name in ("endless", "trickle"))
    assert slow["tpot_parts_ms"]["links"] > 10 * fast["tpot_parts_ms"]["links"]
    # Six groups of two hold twelve copies of the eight experts, so a chip has as many as of four.
    six, four = (serve(MIXTURE, dp=n, ep=n).result["kv_tokens"] / n for n in (6, 4))
    assert six == four


def test_a_pipeline_holds_what_one_chip_cannot_and_speeds_no_token(serve):
    with pytest.raises(RefusedError, match="cannot hold"):
        serve(MIXTURE)
    assert serve(MIXTURE, pp=2).resolved["chips"] == 2
    one, two = (serve(LARGER, pp=stages, concurrency=1).corrected for stages in (1, 2))
    assert one["tpot_ms"] < two["tpot_ms"] < 1.02 * one["tpot_ms"]
    assert two["max_requests_per_s"] > 1.8 * one["max_requests_per_s"]
    with pytest.raises(RefusedError, match="64 layers do not make 65 stages"):
        serve(LARGER, pp=65)
