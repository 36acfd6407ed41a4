"""A model is found by its Hugging Face name wherever one is named."""

import shutil

import pytest

from registry.documents import Model
from registry.documents.kinds.model_keys import ModelSource
from registry.domain.model_names import ModelNames
from registry.errors import RefusedError, RegistryError
from registry.importers.names import CatalogNames
from tests.conftest import PROJECT

STARTER = CatalogNames(PROJECT / "catalog")
HUB_NAMES = {
    "meta-llama/Llama-3.1-8B-Instruct": "llama-3.1-8b",
    "meta-llama/Meta-Llama-3.1-70B": "llama-3.1-70b",
    "meta-llama/Llama-3.1-70B-Instruct": "llama-3.1-70b",
    "meta-llama/Meta-Llama-3.1-405B-Instruct": "llama-3.1-405b",
    "meta-llama/Llama-3.3-70B-Instruct": "llama-3.3-70b",
    "mistralai/Mixtral-8x7B-Instruct-v0.1": "mixtral-8x7b",
    "Qwen/Qwen3-32B": "qwen3-32b",
    "Qwen/Qwen3.5-27B": "qwen3.5-27b",
    "openai/gpt-oss-120b": "gpt-oss-120b",
    "MiniMaxAI/MiniMax-M2.5": "minimax-m2.5",
    "deepseek-ai/DeepSeek-V3": "deepseek-v3",
    "moonshotai/Kimi-K2.5": "kimi-k2.5",
}


def names_of(**repos):
    sources = {
        n: ModelSource(provider="huggingface", repo=r, revision="1") for n, r in repos.items()
    }
    return ModelNames(Model(name=name, source=source) for name, source in sources.items())


def test_every_starter_model_has_its_hugging_face_names():
    assert set(HUB_NAMES.values()) == STARTER.models
    for stated, name in HUB_NAMES.items():
        for spelling in (stated, stated.upper(), stated.partition("/")[2], f"/data/{stated}/"):
            assert STARTER.model(spelling) == name


@pytest.mark.parametrize(
    "stated",
    [
        "nvidia/Llama-3.3-70B-Instruct-FP8",
        "Qwen/Qwen3-32B-AWQ",
        "RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w4a16",
        "deepseek-ai/DeepSeek-V3.2",
        "nvidia/Llama-3.1-Nemotron-70B-Instruct-HF",
        "meta-llama/Meta-Llama-3-8B",
        "ai-dynamo/aiconfigurator",
    ],
)
def test_another_checkpoint_never_passes_for_a_starter_model(stated):
    assert STARTER.model(stated) == STARTER.model(stated, "bf16") == stated


def test_a_quantized_name_is_the_plain_model_only_beside_that_quantization():
    assert STARTER.model("RedHatAI/Llama-3.3-70B-Instruct-FP8-dynamic", "fp8") == "llama-3.3-70b"
    assert STARTER.model("nvidia/Kimi-K2.5-NVFP4", "fp8") == "nvidia/Kimi-K2.5-NVFP4"


def test_the_closest_spelling_wins_and_a_tie_is_refused_with_the_candidates():
    names = names_of(base="a/M-7B", tuned="a/M-7B-Instruct", copy="b/M-7B", small="a/M-7B-FP8")
    found = [names.find(name, "fp8") for name in ("A/m-7b", "M-7B-Instruct", "c/M-7B-Chat-FP8")]
    assert found == ["base", "tuned", "small"]
    with pytest.raises(RefusedError, match="fits several models") as refusal:
        names.require("M-7B")
    assert refusal.value.hint == "give 'base' or 'copy'"


def test_a_question_takes_a_hugging_face_name_but_a_folder_comes_first(
    db, starter, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    name = "meta-llama/Llama-3.3-70B-Instruct"
    assert db.calc.shard(name, tp=2).resolved["model"] == "llama-3.3-70b"
    with pytest.raises(RefusedError, match="quantized checkpoint"):
        db.calc.fit(f"{name}-FP8", "h100")
    shutil.copytree(starter / "models/llama-3.1-8b", tmp_path / name)
    assert db.calc.fit(name, "h100").resolved["parameters"] == 8_030_261_248
    with pytest.raises(RegistryError, match="meta-llama/llama-3"):
        db.calc.fit("meta-llama/llama-3.1-8b", "h100")


def test_a_scenario_takes_a_hugging_face_name(db, starter):
    before = db.calc.scenario("llama-70b-summaries")
    (path,) = (starter / "scenarios").glob("llama-70b-summaries.*")
    text, own = path.read_text(), "model: llama-3.1-70b"
    assert own in text
    path.write_text(text.replace(own, "model: meta-llama/Llama-3.1-70B-Instruct"))
    db.ingest(starter)
    assert db.calc.scenario("llama-70b-summaries").result == before.result
    assert "unknown-reference" not in {finding.rule for finding in db.audit()}


def test_a_copied_config_has_the_name_that_it_states_but_the_original_comes_first():
    def model(name, provider, repo):
        source = ModelSource(provider=provider, repo=repo, revision="1")
        return Model(name=name, source=source, config_json={"_name_or_path": "org/Novel-7B"})

    copy, tuned = model("ours", "github", "us/configs"), model("tuned", "huggingface", "us/Tuned")
    for stated in ("org/Novel-7B", "novel-7b-instruct"):
        assert ModelNames([copy, tuned]).find(stated) == "ours"
    original = model("real", "huggingface", "org/Novel-7B")
    assert ModelNames([copy, original]).find("org/Novel-7B") == "real"
