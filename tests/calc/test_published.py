"""Published figures, out of the commands and the starter catalog."""

import csv

import pytest

from tests.support import edit


@pytest.fixture
def calc(starter, cli):
    return lambda request: cli("calc", *request.split())


# Each result to three significant figures, as its source gives it.
PUBLISHED = {
    "ratio h100 ib-400g": {"intra_to_inter_ratio": 9},
    "derate h100": {"withheld_fraction": 0.0909},
    "derate a100-sxm": {"withheld_fraction": 0.111},
    "ridge h100 --dtype fp8": {
        "ridge_flop_per_byte": 591,
        "full_read_ms": 23.9,
        "stack_gb": 16,
        "stack_gb_s": 670,
    },
    "ridge gb300 --dtype fp8": {
        "ridge_flop_per_byte": 625,
        "full_read_ms": 36,
        "stack_gb": 36,
        "stack_gb_s": 1000,
    },
    "ridge rubin --dtype fp8": {"ridge_flop_per_byte": 911, "full_read_ms": 15, "stack_gb": None},
    "fit 405B h100 --dtype fp8": {"chips": 6},
    "fit 405e9 gb300 --dtype fp8": {"chips": 2, "read_ms": 25.3},
    "fit llama-3.1-405b gb300 --dtype fp8": {"chips": 2, "share_gb": 203, "read_ms": 25.4},
    "decode llama-3.1-8b blackhole-p150a --dtype fp8": {
        "chips": 1,
        "step_ms": 14.8,
        "bound": "memory",
        "tokens_per_s": 67.6,
        "joules_per_token": 4.44,
    },
    "decode llama-3.1-70b blackhole-p150a --dtype fp8": {
        "chips": 3,
        "step_ms": 45.4,
        "tokens_per_s": 22,
    },
    "decode llama-3.1-70b blackhole-p150a --dtype fp8 --chips 8": {
        "step_ms": 17,
        "tokens_per_s": 58.8,
    },
    "decode llama-3.1-8b h100 --dtype fp8": {"step_ms": 2.26, "tokens_per_s": 442},
    "layer llama-3.1-70b blackhole-p150a --dtype fp8 --chips 3": {
        "layer_us": 559,
        "all_reduce_us": 0.109,
        "mb_per_core": 2.38,
        "fits_sram": False,
    },
    "layer llama-3.1-70b blackhole-p150a --dtype fp8 --chips 8": {"layer_us": 210},
    "shard qwen3.5-27b --tp 4": {
        "num_heads": 6,
        "num_kv_heads": 1,
        "intermediate_size": 4352,
        "linear_num_key_heads": 4,
        "linear_num_value_heads": 12,
    },
    "shard llama-3.1-405b --tp 16 --replicate-kv": {"num_heads": 8, "num_kv_heads": 1},
}

SHOWN = {
    "derate a100-sxm": ["11.11%"],
    "fit 405B gb300 --dtype fp8": ["203 GB", "25.3 ms"],
    "fit 405B h100 --dtype fp8": ["80 GB", "80 GiB", "would have given 5 chips"],
    "decode llama-3.1-70b blackhole-p150a --dtype fp8": ["the legal size is 4"],
    "decode llama-3.1-8b h100 --dtype fp8 --corrected": [
        "llama-3.1-8b on 1 × h100, FP8, batch 1, context 1,024 (revision 1)",
        "2.26 ms",
        "2.83 ms",
        "hbm_derate",
        "vendor_spec",
        "blis-registry",
    ],
    "decode llama-3.1-8b rubin": ["PowerW of rubin is undisclosed", "preliminary"],
    "layer llama-3.1-70b blackhole-p150a --dtype fp8 --chips 3": ["559 µs", "2.38 MB", "1.5 MB"],
    "compare llama-3.1-70b --context 32768 --batch 64": ["8 × 2", "TFlopsPeak of blackhole"],
    "offload nvme_gen4 --model llama-3.1-8b --tokens 1024": ["19.3 ms", "560 kB"],
}

REFUSED = {
    "shard llama-3.1-70b --tp 3": "sizes that work: 1, 2, 4, 8",
    "shard llama-3.1-405b --tp 16": "--replicate-kv",
    "shard llama-3.1-70b --tp 4 --rank 4": "tp_rank",
    "ridge blackhole-p150a": "TFlopsPeak of blackhole-p150a is undisclosed",
    "decode llama-3.1-70b h100 --batch 64 --context 32768": "8 chips × 2 replicas",
    "decode llama-3.1-70b h100 --chips 1": "at least 2 chips",
    "decode llama-3.1-8b h100 --context 100000000": "even one sequence",
    "layer llama-3.1-70b h100 --chips 16": "--fabric",
    "decode 8B h100": "only fit takes a parameter count",
    "fit llama-3.1-7b h100": "did you mean 'llama-3.1-70b'",
    "ridge h10": "did you mean 'h100'",
    "ridge h100 --corrected --set nowhere": "nowhere",
    "derate h100 --sms 133": "only 132 SMs",
    "derate rubin": "SMCount",
}

MISUSED = [
    "decode llama-3.1-8b h100 --batch 0",
    "decode llama-3.1-8b h100 --batch -1",
    "decode llama-3.1-8b h100 --chips 0",
    "decode llama-3.1-8b h100 --context 1000000000000000000000",
    "decode llama-3.1-8b h100 --memory-fraction nan",
    "decode llama-3.1-8b h100 --memory-fraction 1.5",
    "decode llama-3.1-8b h100 --dtype int3",
    "decode llama-3.1-8b h100 --context 5 --workload chatbot",
    "decode missing/config.json h100",
    "derate h100 --sms 0",
    "fit 0B h100",
    "fit inf h100",
    "fit 1e400 h100",
    "layer llama-3.1-8b h100 --chips 2 --gpus-per-node 0",
    "offload s3",
    "offload s3 --bytes inf",
    "offload s3 --bytes 5 --tokens 5",
    "offload s3 --model llama-3.1-8b",
    "ridge h100 --set blis-primitives",
    "shard llama-3.1-8b --tp 0",
]


def rounded(value):
    return float(f"{value:.3g}") if isinstance(value, float) else value


def test_published_figures_come_out_of_the_commands(calc):
    for request, expected in PUBLISHED.items():
        result = calc(f"{request} --format json").json["result"]
        assert {key: rounded(result[key]) for key in expected} == expected, request


def test_tables_show_the_answer_and_what_it_rests_on(calc):
    for request, texts in SHOWN.items():
        shown = " ".join(calc(request).out.split())
        assert [text for text in texts if text not in shown] == [], request


def test_every_answer_has_each_format(calc):
    for request in SHOWN:
        result = calc(f"{request} --format json").json["result"]
        key, value = next(iter(result.get("rows", [result])[0].items()))
        row = next(csv.DictReader(calc(f"{request} --format csv").out.splitlines()))
        assert row[key] == str(value), request
        assert "|" in calc(f"{request} --format markdown").out, request


def test_a_refusal_says_why(calc):
    for request, reason in REFUSED.items():
        run = calc(request)
        assert (run.status, run.out) == (1, ""), request
        assert reason in run.err, request


def test_senseless_arguments_get_one_line(calc):
    for request in MISUSED:
        run = calc(request)
        assert (run.status, len(run.err.splitlines())) == (2, 1), request


def test_a_changed_figure_changes_the_answer_and_at_brings_the_old_one_back(calc, db, catalog):
    edit(catalog, "hardware/h100.yaml", "IntraNodeBwGBps: 450", "IntraNodeBwGBps: 400")
    db.ingest(catalog)
    now, then = (calc(f"ratio h100 ib-400g --format json {at}").json for at in ("", "--at 1"))
    assert (now["result"], now["revision"]) == ({"intra_to_inter_ratio": 8}, 2)
    assert (then["result"], then["revision"]) == ({"intra_to_inter_ratio": 9}, 1)
    assert [item["revision"] for item in now["inputs"]] == [2, 1]


def test_a_config_file_is_sharded_without_a_database(cli, catalog):
    run = cli(
        "calc", "shard", str(catalog / "models/llama-3.1-70b"), "--tp", "8", "--format", "json"
    )
    assert run.json["result"]["intermediate_size"] == 3584
