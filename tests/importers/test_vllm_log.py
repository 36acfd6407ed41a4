import pytest

from registry import RegistryError
from tests.importers.client_samples import vllm_start
from tests.importers.support import has, imported

GIB = 2**30


def rows_of(folder, content, **options):
    return imported(folder, "vllm-log", content, hardware="h100", **options)[1]


def test_a_start_gives_the_fullest_chip_and_the_engines_tokens(tmp_path):
    (row,) = rows_of(tmp_path, vllm_start())
    assert has(row, model="org/m", engine="vllm", engine_version="0.11.0", tp=2, max_model_len=8192)
    assert has(row, weight_bytes=8 * GIB, kv_cache_bytes=60 * GIB, kv_tokens=120_000)
    assert has(row, quantization=None, kv_dtype=None, memory_fraction=0.9)


def test_each_start_has_its_own_settings(tmp_path):
    crashed = "".join(vllm_start(tp=8).splitlines(keepends=True)[:3])
    first = vllm_start(
        ", 'gpu_memory_utilization': 0.8", "kv_cache_dtype=fp8_e4m3, quantization=awq_marlin, "
    )
    log = crashed + first + vllm_start(tp=4, version="0.36.0", tokens="9,000")
    result, (one, two) = imported(tmp_path, "vllm-log", log, hardware="h100")
    assert has(one, tp=2, memory_fraction=0.8, kv_dtype="fp8", quantization="int4")
    assert has(two, tp=4, memory_fraction=None, kv_dtype=None, kv_tokens=9000)
    assert "the start at line 1: it failed" in str(result.skipped[0])


def test_data_parallel_engines_make_one_start(tmp_path):
    start = vllm_start(", 'enable_expert_parallel': True", "data_parallel_size=2, ")
    arguments, *others = start.splitlines(keepends=True)
    (row,) = rows_of(tmp_path, arguments + "".join(line * 2 for line in others))
    assert has(row, tp=2, dp=2, ep=4, kv_tokens=120_000)


def test_an_old_engine_counts_blocks(tmp_path):
    log = """\
INFO Initializing an LLM engine (v0.6.4) with config: model='/hub/models--org--m/snapshots/1f', \
max_seq_len=4096, tensor_parallel_size=1
INFO Loading model weights took 2.5000 GB
INFO the current vLLM instance can use total_gpu_memory (79.19GiB) x gpu_memory_utilization (0.80)
INFO # cuda blocks: 1000, # CPU blocks: 2340
INFO Maximum concurrency for 4096 tokens per request: 7.81x
"""
    (row,) = rows_of(tmp_path, log)
    assert has(row, model="org/m", kv_tokens=32_000, weight_bytes=2.5 * GIB, memory_fraction=0.8)


def test_a_key_in_the_log_is_not_stored(tmp_path):
    rows_of(tmp_path, vllm_start(", 'api_key': ['DUMMY-KEY-123']"))
    assert not any(b"DUMMY" in file.read_bytes() for file in tmp_path.glob("catalog/**/*.*"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (vllm_start(config="speculative_config=SpeculativeConfig(method='mtp'), "), "speculative"),
        (vllm_start(", 'num_gpu_blocks_override': 512"), "a cache of a fixed size"),
        (vllm_start() + "ERROR EngineCore failed to start.\n", "it failed"),
        ("INFO started\n", "no start-up log of vLLM"),
    ],
    ids=range(4),
)
def test_what_says_nothing_of_a_plain_engine_is_refused(tmp_path, content, cause):
    with pytest.raises(RegistryError, match=cause):
        rows_of(tmp_path, content)


def test_of_a_long_log_only_the_lines_that_are_read_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr("registry.importers.loading._STREAMED_FROM_BYTES", 10_000)
    traffic = "INFO 127.0.0.1 POST /v1/completions 200 OK\n" * 5_000
    log = vllm_start(", 'api_key': ['DUMMY-KEY-123']") + traffic + vllm_start(tp=4) + traffic
    for saved in (log, log.encode("utf-16")):
        assert [row["tp"] for row in rows_of(tmp_path, saved)] == [2, 4]
        (raw,) = tmp_path.glob("catalog/**/raw/*.txt")
        assert len(raw.read_text().splitlines()) == 14
        assert "DUMMY" not in raw.read_text()
