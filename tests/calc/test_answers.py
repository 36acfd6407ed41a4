"""The datasheet answers, against figures worked out here."""

import json
from dataclasses import asdict

import pytest
from pytest import approx  # noqa: PT013

from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.errors import RefusedError

LAYER_70B = 8192 * (8192 + 2048) + 8192 * 8192 + 3 * 8192 * 28672
PACKAGE = """\
Title: A part
Sources: {{page: {{kind: datasheet, cite: "A page"}}}}
Figures:
{}
"""


@pytest.fixture
def calc(db, starter):
    return db.calc


def add_package(catalog, name, **figures):
    """A figure of None is undisclosed."""
    lines = [
        f"  {key}: {{status: undisclosed, source: page}}"
        if value is None
        else f"  {key}: {{value: {value}, status: vendor_spec, source: page}}"
        for key, value in figures.items()
    ]
    (catalog / f"packages/{name}.yaml").write_text(PACKAGE.format("\n".join(lines)))


def names(answer):
    return {item.name for item in answer.inputs}


def noted(answer, text):
    return any(text in note for note in answer.notes)


def test_an_answer_lists_the_figures_that_it_read_and_no_other(calc):
    assert names(calc.ratio("h100", "ib-400g")) == {"IntraNodeBwGBps", "InterNodeBwGBps"}
    assert names(calc.fit("8B", "l40s")) == {"MemoryGB", "BwPeakTBs"}
    answer = asdict(calc.decode("llama-3.1-8b", "h100", dtype="fp8"))
    assert {item["name"]: item["file"] for item in answer["inputs"]} == {
        "TFlopsFP8": "hardware/h100.yaml",
        "BwPeakTBs": "hardware/h100.yaml",
        "MemoryGB": "packages/h100.yaml",
        "PowerW": "packages/h100.yaml",
    }
    assert answer["request"] == {"model": "llama-3.1-8b", "part": "h100", "dtype": "fp8"}
    assert answer["resolved"].items() >= {"batch": 1, "context": 1024, "chips": 1}.items()
    assert answer["corrected"] is None


def test_a_size_that_a_device_reported_keeps_its_label(db, catalog):
    with (catalog / "hardware/l40s.yaml").open("a") as chip:
        chip.write("FieldProvenance: {MemoryGiB: 'measured:L40S'}\n")
    (catalog / "packages/l40s.yaml").unlink()
    db.ingest(catalog)
    answer = db.calc.fit("8B", "l40s")
    assert "measured:L40S" in {item.provenance for item in answer.inputs}
    assert noted(answer, "not a datasheet figure")


def test_a_format_that_a_part_lacks_computes_at_the_next_wider_peak(calc):
    answer = calc.ridge("a100-sxm", dtype="nvfp4")
    assert answer.result == calc.ridge("a100-sxm").result
    assert (answer.resolved["compute_dtype"], noted(answer, "at the BF16 peak")) == ("bf16", True)
    assert calc.ridge("h100", dtype="nvfp4").resolved["compute_dtype"] == "fp8"


def test_an_undisclosed_figure_is_never_replaced(db, catalog):
    add_package(catalog, "shy", TFlopsPeak=100, TFlopsFP8=None, BwPeakTBs=1, MemoryGB=None)
    db.ingest(catalog)
    for dtype in ("fp8", "nvfp4"):
        with pytest.raises(RefusedError, match="TFlopsFP8 of shy is undisclosed"):
            db.calc.ridge("shy", dtype=dtype)
    with pytest.raises(RefusedError, match="MemoryGB of shy is undisclosed"):
        db.calc.fit("8B", "shy")
    assert db.calc.ridge("shy").result["full_read_ms"] is None
    assert db.calc.decode("llama-3.1-8b", "rubin").result["joules_per_token"] is None


def test_figures_that_overflow_are_refused(db, catalog):
    add_package(catalog, "vast", TFlopsPeak="1e308", BwPeakTBs="1e-300", MemoryGB="1e308")
    db.ingest(catalog)
    for ask in (lambda: db.calc.ridge("vast"), lambda: db.calc.decode("llama-3.1-8b", "vast")):
        with pytest.raises(RefusedError, match="beyond the range"):
            ask()


def test_the_dtype_comes_from_the_config(calc, shared):
    assert calc.fit("deepseek-v3", "h200").resolved["dtype"] == "fp8"
    answer = calc.decode(shared / "configs/gpt-oss-120b/config.json", "h100")
    assert (answer.resolved["dtype"], answer.resolved["kv_dtype"]) == ("mxfp4", "bf16")
    assert noted(answer, "mxfp4")


def test_a_workload_sets_the_context(calc, db):
    (row,) = db.sql(
        "select prompt_tokens + output_tokens as n from workloads where name = 'chatbot'"
    )
    assert calc.decode("llama-3.1-8b", "h100", workload="chatbot").resolved["context"] == row["n"]


def test_a_memory_fraction_takes_more_chips(calc):
    result = calc.fit("llama-3.1-70b", "h100", memory_fraction=0.8).result
    assert (result["chips"], result["legal_tp"]) == (3, 4)
    assert result["fill"] == approx(result["share_gb"] / 80)


def test_a_large_batch_is_compute_bound(calc):
    result = calc.decode("llama-3.1-70b", "h100", chips=8, batch=2048, context=16).result
    flops = 2 * (80 * LAYER_70B + 128256 * 8192) * 2048 + 4 * 80 * 8192 * 16 * 2048
    assert (result["bound"], result["flops"]) == ("compute", flops)
    assert result["step_ms"] == approx(flops / (8 * 989.5e12) * 1e3)
    assert result["joules_per_token"] == approx(8 * 700 * result["step_ms"] / 1e3 / 2048)


def test_max_batch_is_the_last_that_fits(calc):
    for model, chips in (("llama-3.1-70b", 16), ("qwen3.5-27b", 1), ("deepseek-v3", 16)):
        most = calc.decode(model, "h100", chips=chips).result["max_batch"]
        assert calc.decode(model, "h100", chips=chips, batch=most).result["chips"] == chips
        with pytest.raises(RefusedError):
            calc.decode(model, "h100", chips=chips, batch=most + 1)


def test_past_its_kv_heads_a_cache_is_copied(calc):
    result = calc.decode("llama-3.1-70b", "h100", chips=16, dtype="fp8", kv_dtype="bf16").result
    assert result["kv_bytes"] == 1024 * 2 * 80 * 8 * 128 * 2
    assert result["stored_bytes"] == 70_553_706_496 + 2 * result["kv_bytes"]


def test_a_latent_cache_is_whole_on_every_chip(calc):
    result = calc.decode("deepseek-v3", "h200", chips=8, dtype="fp8").result
    assert result["stored_bytes"] == 671_026_404_352 + 8 * 1024 * 61 * 576


@pytest.mark.parametrize(("batch", "touched"), [(1, 2), (2, 3.5), (200, 8)])
def test_a_mixture_reads_the_experts_that_a_batch_touches(calc, batch, touched):
    result = calc.decode("mixtral-8x7b", "h200", dtype="fp8", batch=batch).result
    always = 32 * 4096 * (4096 + 2048 + 4096 + 8) + 32000 * 4096
    experts = 32 * touched * 3 * 4096 * 14336
    assert result["read_bytes"] - result["kv_bytes"] == approx(always + experts)


def test_an_all_reduce_slows_across_nodes(calc):
    def all_reduce_us(part, chips, **options):
        return calc.layer("llama-3.1-70b", part, chips=chips, **options).result["all_reduce_us"]

    sent = 2 * 2 * 15 / 16 * 8192 * 2
    assert all_reduce_us("h100", 1) == 0
    assert all_reduce_us("h100", 16, gpus_per_node=16) == approx(sent / 450e3)
    assert all_reduce_us("h100", 16, fabric="ib-400g") == approx(sent / 450e3 * (1 + 8 / 15))
    assert all_reduce_us("gb300", 16, fabric="ib-400g") == approx(sent / 900e3)  # in one rack
    with pytest.raises(RefusedError, match="`fabric`"):
        all_reduce_us("gb300", 128)


def test_a_disclosed_hop_latency_is_added(db, catalog):
    rates = {"TFlopsPeak": 100, "BwPeakTBs": 1, "IntraNodeBwGBps": 100}
    add_package(catalog, "slow", **rates, HopLatencyUs=3)
    db.ingest(catalog)
    answer = db.calc.layer("llama-3.1-8b", "slow", chips=2)
    assert answer.result["all_reduce_us"] == approx(2 * (8192 / 100e3 + 3))
    assert noted(answer, "one node")


def test_compare_serves_a_cache_that_no_one_group_holds(calc):
    rows = calc.compare("llama-3.1-70b", context=32768, batch=64).result["rows"]
    h100 = next(row for row in rows if row["part"] == "h100")
    assert (h100["chips"], h100["tp_size"], h100["replicas"]) == (16, 8, 2)
    assert h100["weights_gb"] + h100["kv_gb"] + h100["headroom_gb"] == approx(80)
    replica = calc.decode("llama-3.1-70b", "h100", chips=8, batch=32, context=32768)
    assert h100["decode"] == replica.result
    *served, blackhole = rows
    assert served == sorted(served, key=lambda row: row["step_ms"])
    assert "TFlopsPeak" in blackhole["reason"]


def test_a_model_that_cannot_be_sized_is_refused_by_name(db, catalog):
    (catalog / "models/mixtral-8x7b/config.json").write_text('{"model_type": "jamba"}')
    db.ingest(catalog)
    with pytest.raises(RefusedError, match=r"mixtral-8x7b: .*'jamba'"):
        db.calc.fit("mixtral-8x7b", "h100")


def test_every_real_config_answers_every_calculation(calc, shared):
    for path in sorted((shared / "configs").glob("*/config.json")):
        answers = [
            calc.fit(path, "h200", corrected=True),
            calc.shard(path, tp=2),
            calc.decode(path, "h200", batch=8, corrected=True),
            calc.layer(path, "h200", chips=4, corrected=True),
            calc.offload("cpu_dram", model=path, tokens=100),
        ]
        for answer in answers:
            assert json.loads(json.dumps(asdict(answer), allow_nan=False)) == asdict(answer)


def close(value):
    return value and approx(value, rel=1e-12)


def or_nulls(calculation, *arguments, **options):
    try:
        return calculation(*arguments, **options).result
    except RefusedError:
        return {}


def test_the_views_equal_the_functions(db, catalog):
    add_package(catalog, "shy", TFlopsPeak=100, TFlopsFP8=None, BwPeakTBs=1, MemoryGB=None)
    add_package(catalog, "a100-sxm", TFlopsFP8=None, MemoryGB=90, BwPeakTBs=9)
    add_package(catalog, "l40s", TFlopsFP8=None, TFlopsNVFP4=2000)
    add_package(catalog, "still", TFlopsPeak=100, BwPeakTBs=None, MemoryGB=8.030261248)
    db.ingest(catalog)
    parts = {path.stem for kind in ("hardware", "packages") for path in (catalog / kind).iterdir()}
    ridges = {(row["part"], row["dtype"]): dict(row) for row in db.sql("select * from rooflines")}
    fits = {
        (r["model"], r["part"], r["dtype"]): dict(r) for r in db.sql("select * from model_fits")
    }
    with db.snapshot() as held:
        for part, dtype in ((part, dtype) for part in parts for dtype in BYTES_PER_ELEMENT):
            ridge, row = or_nulls(held.calc.ridge, part, dtype=dtype), ridges.get((part, dtype), {})
            for key in ("ridge_flop_per_byte", "full_read_ms")[: 2 if ridge else 1]:
                assert row.get(key) == close(ridge.get(key)), (part, dtype, key)
            for model in (path.name for path in (catalog / "models").iterdir()):
                fit = or_nulls(held.calc.fit, model, part, dtype=dtype)
                row = fits.get((model, part, dtype), {})
                for key in ("weights_gb", "chips", "read_ms", "tokens_per_s")[not fit :]:
                    assert row.get(key) == close(fit.get(key)), (model, part, dtype, key)


def test_an_overridden_node_size_and_a_missing_coefficient_are_told(cli, db, starter):
    layer = db.calc.layer("llama-3.1-70b", "h100", chips=8, gpus_per_node=4, fabric="ib-400g")
    assert layer.resolved["gpus_per_node"] == 4
    assert "`gpus_per_node` overrides h100's 8." in layer.notes
    table = cli("calc", "decode", "llama-3.1-8b", "l4", "--corrected").out
    assert table.splitlines()[2].split() == ["datasheet", "no", "coefficient"]
