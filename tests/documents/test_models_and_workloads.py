import pytest

from registry import validate
from tests.support import only, problems_in, read, write

MODEL = "name: m\nsource: {provider: hub, repo: a/b, revision: 25921e05, retrieved: 2026-09-16}\n"
PIN = f"config: {{sha256: {'a' * 64}}}\n"
SHAPE = "prompt: {tokens: 256}\noutput: {tokens: 64}\n"


def test_a_models_texts_are_kept_as_typed(tmp_path):
    write(tmp_path, "models/m/config.json", '\ufeff{"limit": Infinity}')
    model = only(read(tmp_path, "models/m/model.yaml", MODEL))
    assert (model.source.revision, model.source.retrieved) == ("25921e05", "2026-09-16")
    assert model.config_json == {"limit": float("inf")}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"config.json": None}, "config.json is missing"),
        ({"config.json": None, "model.yaml": MODEL + "sizes:\n"}, "config.json is missing"),
        ({"model.yaml": None}, "no model.yaml"),
        ({"model.yaml": MODEL.replace("name: m", "name: n")}, "the folder's"),
        ({"model.yaml": MODEL + "_comment: a\n"}, "comment keys are not allowed"),
        ({"model.yaml": MODEL + PIN}, "pins"),
        ({"config.json": "{}"}, "non-empty JSON object"),
        ({"config.json": '{"a": 1,\n}'}, "not valid JSON"),
        ({"config.json": '{"a": 1, "a": 2}'}, "repeated key 'a'"),
        ({"config.json": '{"a": ' + "[" * 64 + "]" * 64 + "}"}, "64 levels"),
        ({"config.json": "[" * 100_000}, "64 levels"),
        ({"graph.yaml": "name: n\n"}, "the folder's"),
    ],
)
def test_model_rules(tmp_path, files, words):
    for name, text in ({"model.yaml": MODEL, "config.json": '{"a": 1}'} | files).items():
        if text is not None:
            write(tmp_path, f"models/m/{name}", text)
    assert words in only(validate(tmp_path)).message


def test_a_pin_stands_in_for_the_configuration(tmp_path):
    assert problems_in(tmp_path, "models/m/model.yaml", MODEL + PIN) == []


def test_a_model_that_cannot_be_sized_is_valid_with_null_figures(db, tmp_path):
    write(tmp_path, "models/m/model.yaml", MODEL)
    write(tmp_path, "models/m/config.json", '{"model_type": "novel", "note": "\\u0000\\ud800"}')
    db.ingest(tmp_path)
    assert db.sql("select name, model_type, parameters from models") == [("m", "novel", None)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("prompt: {tokens: 1}", "missing required key 'output'"),
        (SHAPE + "prefix_tokens: 257", "above prompt.tokens"),
        (SHAPE.replace("256", "256, tokens_max: 100"), "above tokens_max"),
        (SHAPE.replace("256", "256, tokens_min: 300"), "below tokens_min"),
        (SHAPE.replace("256", "0"), "greater than 0"),
        (SHAPE + "category: Coding", "lower-case"),
        (SHAPE + "thinking: true", "on, off"),
        ("replay: {}", "non-empty map"),
        ("replay: {a: 1}\nthinking: on", "takes no other key"),
    ],
)
def test_workload_rules(tmp_path, text, words):
    assert words in only(problems_in(tmp_path, "workloads/w.yaml", text)).message


def test_a_workloads_nested_notes_and_unquoted_on(tmp_path):
    text = SHAPE.replace("256", "256, _comment: skewed") + "thinking: on\n"
    workload = only(read(tmp_path, "workloads/w.yaml", text))
    assert (workload.thinking, workload.notes) == ("on", {"prompt._comment": "skewed"})
