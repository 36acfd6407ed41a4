"""Tensor, data and expert parallelism, against figures worked out here."""

import re

import pytest
from pytest import approx  # noqa: PT013

from registry.errors import RefusedError, UsageError

DEEPSEEK, EXPERTS = 671_026_404_352, 58 * 256 * 3 * 7168 * 2048
LOAD = {"dtype": "fp8", "batch": 256, "context": 8192}


@pytest.fixture
def calc(db, starter):
    with db.snapshot() as snapshot:
        yield snapshot.calc


def test_replicas_of_a_dense_model_share_the_batch_and_nothing_else(calc):
    def decode(**options):
        return calc.decode("llama-3.1-70b", "h100", corrected=True, **options)

    one, four = decode(chips=8, batch=8), decode(tp=8, dp=4, batch=29)
    assert decode(tp=8, batch=8).corrected == one.corrected
    assert decode(chips=32, dp=4, batch=29).result == four.result
    for side in ("result", "corrected"):
        whole, replica = getattr(four, side), getattr(one, side)
        assert (whole["chips"], whole["max_batch"]) == (32, 4 * replica["max_batch"])
        assert whole["step_ms"] == approx(replica["step_ms"])
    assert four.missing_terms == []
    assert decode(dp=2).resolved["tp"] == 2


def test_a_mixture_holds_its_experts_once_and_the_rest_in_each_replica(calc):
    answer = calc.decode("deepseek-v3", "h100", tp=1, dp=16, ep=16, **LOAD)
    weights, cache = EXPERTS + 16 * (DEEPSEEK - EXPERTS), 256 * 8192 * 61 * 576
    assert answer.result["stored_bytes"] == weights + cache
    assert answer.resolved["kv_copies"] == 1
    fit = calc.fit("deepseek-v3", "h100", dtype="fp8", dp=16, ep=16).result
    assert (fit["chips"], fit["share_gb"]) == (16, approx(weights / 16e9))
    shard = calc.shard("deepseek-v3", tp=2, dp=8, ep=4).result
    assert (shard["num_heads"], shard["experts"], shard["expert_width"]) == (64, 64, 512)
    assert (shard["num_kv_heads"], shard["latent_elements"]) == (1, 576)


def test_expert_groups_cannot_share_the_read_of_one_expert(calc):
    def read_bytes(ep):
        return calc.decode("mixtral-8x7b", "h100", dtype="fp8", tp=8, ep=ep).result["read_bytes"]

    assert read_bytes(2) == read_bytes(1)
    assert read_bytes(8) - read_bytes(1) == approx(32 * (8 - 2) * 3 * 4096 * 14336)


def test_spreading_the_experts_costs_an_exchange(calc):
    options = {"tp": 1, "dp": 8, "ep": 8, "dtype": "fp8", "batch": 64, "corrected": True}
    answer = calc.decode("mixtral-8x7b", "h100", **options)
    exchanges_ms = 32 * (4.61 + 64 * 4096 * 2 / 193800) / 1e3
    assert answer.corrected["step_ms"] == approx(answer.result["step_ms"] / 0.8 + exchanges_ms)


@pytest.mark.parametrize("model", ["deepseek-v3", "llama-3.1-405b"])
def test_what_a_refusal_advises_is_legal_and_fits(calc, model):
    followed = 0
    for size in ({"chips": 2}, {"chips": 16}, {"tp": 8}, {"tp": 1, "dp": 4}):
        with pytest.raises(RefusedError, match="cannot hold") as refusal:
            calc.decode(model, "h100", **size, **LOAD | {"context": 16384})
        hint = refusal.value.hint
        advised = [{"tp": int(n)} for n in re.findall(r"at least (\d+) chips", hint)]
        advised += [{name: int(n) for name, n in re.findall(r"`(tp|dp|ep)` (\d+)", hint)}]
        for layout in filter(None, advised):
            followed += bool(calc.decode(model, "h100", **layout, **LOAD | {"context": 16384}))
    assert followed >= 4


def test_an_illegal_layout_is_refused_with_what_would_work(calc):
    for model, layout, reason in (
        ("deepseek-v3", {"tp": 18}, "sizes that work: 1, 2, 4"),
        ("deepseek-v3", {"tp": 16, "ep": 3}, "may be 1, 2, 4, 8, 16$"),
        ("mixtral-8x7b", {"tp": 16, "ep": 16}, "8 experts do not make 16"),
        ("deepseek-v3", {"tp": 8, "dp": 3}, "not divisible by the 24 chips"),
        ("llama-3.1-8b", {"tp": 2, "ep": 2}, "no experts"),
    ):
        for ask in (calc.decode, calc.fit):
            with pytest.raises(RefusedError, match=reason):
                ask(model, "h200", **layout)
        with pytest.raises(RefusedError, match=reason):
            calc.shard(model, replicate_kv=True, **layout)
    with pytest.raises(UsageError, match="`chips` must be `tp` × `dp`"):
        calc.decode("llama-3.1-8b", "h100", chips=8, tp=2, dp=2)
    with pytest.raises(UsageError, match="no heads"):
        calc.fit("8B", "h100", tp=2)
