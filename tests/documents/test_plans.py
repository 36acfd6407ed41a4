from typing import get_args

import pytest

from registry import validate
from registry.architectures.formats import USUAL_FORMATS
from registry.documents import vocabulary
from registry.domain.dtypes import BYTES_PER_ELEMENT
from registry.domain.resolution import Preference
from tests.support import only, write

PLAN = "kind: Plan\nname: chat\nmodel: m\ninput: 3000\noutput: 400\nrate: 30\ntpot_ms: 50\n"


def test_a_plan_is_stored_as_the_options_that_it_states(db, tmp_path):
    write(tmp_path, "plans/chat.yaml", PLAN + "parts: [h100]\nlike: h200\ncached_tokens: 0\n")
    write(tmp_path, "plans/theirs.yaml", "kind: Roadmap\nq1: [")
    db.ingest(tmp_path)
    assert only(db.list("plan")).options == {
        "model": "m",
        "input": 3000,
        "output": 400,
        "cached_tokens": 0,
        "rate": 30,
        "tpot_ms": 50,
        "like": "h200",
        "parts": ("h100",),
    }
    assert db.sql("select name, input, output, like_part from plans") == [
        ("chat", 3000, 400, "h200")
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("chat", "talk", "2:7: error: name is 'talk', but the file names the plan 'chat'"),
        ("rate: 30", "", "give the load as rate or as concurrency"),
        ("rate: 30", "rate: 30\nconcurrency: 8", "give the load as rate or as concurrency"),
        ("rate: 30", "concurrency: 8\nburstiness: 2", "arrivals at a rate; give rate"),
        ("rate: 30", "rate: x", "6:7: error: rate must be a number"),
        ("input: 3000", "workload: w", "5:9: error: workload sets output"),
        ("input: 3000", "", "give both input and output, or a workload"),
        ("tpot_ms: 50", "", "missing required key 'tpot_ms'"),
        ("50", "50\ndtype: fp8\nquantization: fp8", "dtype and quantization both"),
        ("50", "50\nquantization: awq", "quantization must be one of fp8,"),
        ("50", "50\npercentile: 95", "percentile must be 50, 90 or 99"),
        ("50", "50\nconfidence: 90", "confidence must be at most 0.999"),
        ("50", "50\ncached_tokens: 4000", "8:16: error: cached_tokens (4000) is above"),
    ],
)
def test_a_plan_that_could_not_be_asked_is_refused(tmp_path, old, new, complaint):
    write(tmp_path, "plans/chat.yaml", PLAN.replace(old, new))
    assert complaint in str(only(validate(tmp_path)))


def test_a_plan_takes_the_words_that_a_question_takes():
    assert tuple(BYTES_PER_ELEMENT) == vocabulary.DTYPES
    assert tuple(USUAL_FORMATS) == vocabulary.QUANTIZATIONS
    assert get_args(Preference) == vocabulary.PREFERENCES
