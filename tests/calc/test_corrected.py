"""Coefficients stand beside the datasheet answer, and never in it."""

import random
import shutil

import pytest
from pytest import approx  # noqa: PT013

from registry.domain.terms import (
    FABRIC_EFFICIENCY,
    HBM_DERATE,
    all_reduce_terms,
    gemm_terms,
    term_of,
)
from registry.errors import RefusedError
from tests.support import entry, write_set

TERMS = [
    HBM_DERATE,
    FABRIC_EFFICIENCY,
    *gemm_terms("bf16"),
    *gemm_terms("fp8"),
    *all_reduce_terms("h100", 2),
    *all_reduce_terms("h100", 16),
]


def answers(calc, **options):
    return [
        calc.ridge("h100", dtype="fp8", **options),
        calc.fit("llama-3.1-405b", "h100", **options),
        calc.decode("llama-3.1-70b", "h100", batch=8, **options),
        calc.layer("llama-3.1-70b", "h100", chips=16, fabric="ib-400g", **options),
        calc.compare("mixtral-8x7b", batch=500, **options),
    ]


def test_no_coefficient_changes_a_result(db, catalog):
    shutil.rmtree(catalog / "coefficients")
    db.ingest(catalog)
    datasheet, rng = answers(db.calc), random.Random(7)
    for _ in range(8):
        values = {term: 10 ** rng.uniform(-2, 2) for term in TERMS}
        lookalikes = [entry(name, rng.random()) for name in ("BwPeakTBs", "bw_peak_tb_s")]
        write_set(
            catalog, *(entry(t.name, v, units=t.units) for t, v in values.items()), *lookalikes
        )
        db.ingest(catalog)
        for plain, answer in zip(datasheet, answers(db.calc, corrected=True), strict=True):
            assert answer.result == plain.result != answer.corrected
        assert [a.inputs for a in answers(db.calc)] == [a.inputs for a in datasheet]


def test_each_term_is_known_as_a_correction():
    assert all(term_of(term.name) for term in TERMS)
    assert not term_of("host_link_bandwidth")


def test_a_term_with_no_coefficient_stays_at_its_datasheet_figure(db, starter):
    answer = db.calc.layer("llama-3.1-70b", "mi300x", chips=8, corrected=True)
    assert answer.corrected == answer.result
    assert any("No hbm_derate" in note for note in answer.notes)


def test_the_gemm_ramp_slows_the_matrices_and_not_the_attention(db, starter):
    answer = db.calc.decode(
        "llama-3.1-8b", "h100", dtype="fp8", batch=512, context=8, corrected=True
    )
    attention = 4 * 32 * 4096 * 8 * 512
    matrices = (answer.result["flops"] - attention) / (0.648 * 512 / (512 + 131))
    assert answer.corrected["step_ms"] == approx((matrices + attention) / 1979e9)
    ridge = db.calc.ridge("h100", dtype="fp8", corrected=True).corrected
    assert ridge["ridge_flop_per_byte"] == approx(1979 * 0.648 / (3.35 * 0.8))


def test_a_corrected_step_adds_two_measured_all_reduces_a_layer(db, starter):
    answer = db.calc.decode("llama-3.1-70b", "h100", chips=8, corrected=True)
    added_ms = 160 * (4.61 + 16384 / 193800) / 1e3
    assert answer.corrected["step_ms"] == approx(answer.result["step_ms"] / 0.8 + added_ms)
    assert "IntraNodeBwGBps" not in {item.name for item in answer.inputs}


def test_a_large_all_reduce_runs_at_the_peak_rate(db, catalog):
    terms = zip(all_reduce_terms("a100-sxm", 2), (5, 4000, 1000), strict=True)
    write_set(catalog, *(entry(t.name, v, ["a100-sxm"], units=t.units) for t, v in terms))
    db.ingest(catalog)
    answer = db.calc.layer("llama-3.1-70b", "a100-sxm", chips=2, corrected=True)
    assert answer.corrected["all_reduce_us"] == approx(2 * 16384 / 1000)
    assert "collective_peak_rate_all_reduce_fp16_2rank_a100_sxm" in {i.name for i in answer.inputs}


def test_a_fabric_runs_at_its_efficiency(db, catalog):
    write_set(catalog, entry(FABRIC_EFFICIENCY.name, 0.5, scope={"fabric": ["ib-400g"]}))
    (catalog / "coefficients/blis-collectives.yaml").unlink()
    db.ingest(catalog)
    for fabric, slowdown in (("ib-400g", (15 + 17) / (15 + 8)), ("roce-200g", 1)):
        answer = db.calc.layer("llama-3.1-70b", "h100", chips=16, fabric=fabric, corrected=True)
        assert answer.corrected["all_reduce_us"] == approx(
            answer.result["all_reduce_us"] * slowdown
        )


def test_scope_and_set_order_choose_the_coefficient(db, catalog):
    scope = {"model": ["llama-3.1-70b"], "tp": [2]}
    write_set(catalog, entry("hbm_derate", 0.5), entry("hbm_derate", 0.25, scope=scope))
    db.ingest(catalog)

    def derate(model, **options):
        answer = db.calc.fit(model, "h100", corrected=True, **options)
        return answer.result["read_ms"] / answer.corrected["read_ms"]

    assert derate("llama-3.1-8b") == approx(0.5)
    assert derate("llama-3.1-8b", sets=["mine", "blis-primitives"]) == approx(0.8)
    assert derate("llama-3.1-70b") == approx(0.25)
    assert derate("llama-3.1-70b", dtype="fp8") == approx(0.5)
    notes = " ".join(db.calc.fit("8B", "h100", corrected=True).notes)
    assert "unevidenced" in notes
    assert "overrode 0.8" in notes


def test_intervals_give_a_range_to_the_keys_that_they_move(db, catalog):
    derate = entry("hbm_derate", 0.8, ci95=[0.5, 1.0])
    write_set(catalog, derate, entry("gemm_eps_max_bf16", 0.9, ci95=[0.75, 1.0]))
    db.ingest(catalog)
    answer = db.calc.ridge("h100", corrected=True)
    ridge, spans = answer.result["ridge_flop_per_byte"], answer.corrected["range"]
    assert spans["ridge_flop_per_byte"] == approx([ridge * 0.75, ridge * 2])
    assert spans.keys() == {"ridge_flop_per_byte", "full_read_ms", "stack_gb_s"}


def test_an_interval_that_reaches_zero_gives_no_range(db, catalog):
    write_set(catalog, entry("hbm_derate", 0.8, ci95=[0, 1]))
    db.ingest(catalog)
    answer = db.calc.ridge("h100", corrected=True)
    assert "range" not in answer.corrected
    assert any("no range" in note for note in answer.notes)


@pytest.mark.parametrize(
    ("unusable", "reason"),
    [
        (entry("hbm_derate", 0.8, units="tokens"), "is in tokens"),
        (entry("hbm_derate", -1), "positive"),
    ],
)
def test_an_unusable_coefficient_is_refused_only_where_it_is_read(db, catalog, unusable, reason):
    write_set(catalog, unusable)
    db.ingest(catalog)
    assert db.calc.ridge("h100").result["stack_gb"] == 16
    with pytest.raises(RefusedError, match=reason):
        db.calc.ridge("h100", corrected=True)
