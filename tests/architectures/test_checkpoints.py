"""Published checkpoints, against the bytes and caches that others have recorded."""

import csv
import json

import pytest

from registry.architectures import Checkpoint, as_published, as_stored, read_checkpoint
from registry.calc.formulas.load import Load

GIB = 2**30


def read(folder):
    files = {path.name: json.loads(path.read_text()) for path in folder.glob("*.json")}
    return read_checkpoint(Checkpoint(files.pop("config.json"), files))


def table(path):
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_every_checkpoint_has_its_parameters_bytes_cache_and_tower(shared):
    rows = table(shared / "checkpoints/expected.tsv")
    assert len(rows) >= 61
    for row in rows:
        model, name = as_stored(read(shared / "checkpoints" / row["name"])), row["name"]
        assert model.parameters == int(row["parameters"]), name
        assert model.stored_bytes == pytest.approx(int(row["expected_bytes"]), rel=1e-5), name
        assert not any("the size is off" in note for note in model.notes), name
        usual = "fp8" if model.family == "deepseek_v4" else "bf16"
        assert model.kv_dtype == (row["declared_kv"] or usual), name
        if row["vision_params"]:
            assert model.vision_parameters == int(row["vision_params"]), name
        on_blackwell = model.main_format.multiplies_in({"bf16", "fp8", "nvfp4"})
        peaks = {"W16A16": "bf16", "W4A16": "bf16", "W8A8": "fp8", "W4A4": "nvfp4"}
        peaks["W4"] = "bf16" if model.family == "gpt_oss" else "fp8"
        assert on_blackwell == peaks[row["matmul"].split()[0]], name


@pytest.mark.parametrize(
    ("name", "element_bytes", "growth"),
    [
        ("deepseek-ai--DeepSeek-V3.2", 2, 61 * (1152 + 132)),
        ("deepseek-ai--DeepSeek-V3.2", 1, 61 * (656 + 132)),
        ("zai-org--GLM-5.2", 2, 78 * 1152 + 21 * 132),
        ("deepseek-ai--DeepSeek-V4-Flash", 1, 3850.25),
        ("sgl-project--DeepSeek-V4-Pro-FP8", 1, 5511.4375),
        ("MiniMaxAI--MiniMax-M2.5", 2, 62 * 2 * 8 * 128 * 2),
        ("MiniMaxAI--MiniMax-M3", 1, 60 * 2 * 4 * 128 + 57 * 256),
        ("moonshotai--Kimi-K3", 2, 24 * 1152),
        ("XiaomiMiMo--MiMo-7B-Base", 2, 36 * 2 * 8 * 128 * 2),
        ("XiaomiMiMo--MiMo-V2-Flash", 2, 9 * 4 * (192 + 128) * 2),
        ("stepfun-ai--Step-3.7-Flash", 2, 12 * 2 * 8 * 128 * 2),
    ],
)
def test_a_long_cache_grows_by_these_bytes_a_token(shared, name, element_bytes, growth):
    model = read(shared / "checkpoints" / name)
    short, long = (Load(model, 2, element_bytes, 1, n).sequence_bytes() for n in (8192, 16384))
    assert (long - short) / 8192 == growth


def test_an_indexer_cuts_reads_and_a_state_has_a_fixed_size(shared):
    sparse = Load(read(shared / "checkpoints/deepseek-ai--DeepSeek-V3.2"), 2, 2, 1, 100_000)
    assert sparse.sequence_bytes(read=True) == 61 * (2048 * 1152 + 100_000 * 132)
    assert sparse.sequence_bytes(8) == 8 * sparse.sequence_bytes()
    linear = Load(read(shared / "checkpoints/moonshotai--Kimi-K3"), 2, 2, 1, 1)
    assert round((linear.sequence_bytes() - 24 * 1152) / 1e6) == 449


@pytest.mark.parametrize(
    ("name", "quantization", "published"),
    [
        ("Qwen--Qwen3-30B-A3B", "fp8", "Qwen--Qwen3-30B-A3B-FP8"),
        ("meta-llama--Meta-Llama-3.1-70B", "fp8", "nvidia--Llama-3.1-70B-Instruct-FP8"),
        ("MiniMaxAI--MiniMax-M2.5", "nvfp4", "nvidia--MiniMax-M2.5-NVFP4"),
        ("moonshotai--Kimi-K2.5", "nvfp4", "nvidia--Kimi-K2.5-NVFP4"),
        ("openai--gpt-oss-120b", "mxfp4", "openai--gpt-oss-120b"),
    ],
)
def test_the_usual_layouts_are_those_of_published_ones(shared, name, quantization, published):
    ours = as_published(read(shared / "checkpoints" / name), quantization)
    theirs = as_stored(read(shared / "checkpoints" / published))
    assert (ours.stored_bytes, ours.main_format) == (theirs.stored_bytes, theirs.main_format)
