"""The API, the commands and the docs follow the questions' declarations."""

import inspect
import json
import pickle
import re
from dataclasses import asdict

import numpy as np
import pytest
import typer

from registry.calc.calculator import QUESTIONS, Calculator
from registry.cli import app
from registry.domain.terms import TERMS, term_of
from registry.errors import UsageError
from registry.phrases import as_flag
from tests.manual import page

ASKED = {
    "ratio": (["h100", "ib-400g"], {}),
    "derate": (["h100"], {"sms": 8}),
    "offload": (["s3"], {"bytes": 10**9}),
    "ridge": (["h100"], {"corrected": True}),
    "fit": ([405 * 10**9, "h100"], {"memory_fraction": 0.5, "corrected": True}),
    "shard": (["deepseek-v3"], {"tp": 4, "rank": 1}),
    "decode": (["llama-3.1-70b", "h100"], {"chips": 16, "fabric": "ib-400g", "corrected": True}),
    "layer": (["llama-3.1-70b", "h100"], {"chips": 16, "fabric": "ib-400g", "corrected": True}),
    "compare": (["llama-3.1-405b"], {"batch": 8, "parts": ["h100"], "corrected": True}),
}


def test_each_keyword_of_a_method_is_an_option_of_its_command():
    commands = typer.main.get_command(app).commands["calc"].commands
    assert commands.keys() == QUESTIONS.keys()
    for name, command in commands.items():
        parameters = inspect.signature(getattr(Calculator, name)).parameters.values()
        keywords = {as_flag(p.name) for p in parameters if p.kind is p.KEYWORD_ONLY}
        flags = {flag for p in command.params for flag in p.opts if flag.startswith("--")}
        assert flags == keywords | {"--db", "--at", "--format"}


def test_answers_are_as_declared_whatever_numbers_they_are_asked_in(db, starter):
    for name, (arguments, options) in ASKED.items():
        answer, question = getattr(db.calc, name)(*arguments, **options), QUESTIONS[name]
        result = answer.result[question.rows][0] if question.rows else answer.result
        assert question.result.__required_keys__ <= result.keys() <= question.labels.keys()
        names = [*answer.missing_terms, *(item.name for item in answer.inputs)]
        read = set(filter(None, map(term_of, names)))
        assert all(name in term.readers for term in read), name
        assert pickle.loads(pickle.dumps(answer)) == answer

        as_numpy = {key: np.array(value)[()] for key, value in options.items()}
        again = getattr(db.calc, name)(*(np.array(v)[()] for v in arguments), **as_numpy)
        assert json.dumps(asdict(again)) == json.dumps(asdict(answer))


@pytest.mark.parametrize(
    "wrong",
    [{"batch": "8"}, {"batch": 1.5}, {"tp": True}, {"fabric": 3}, {"corrected": "no"}, {"sets": 3}],
)
def test_an_argument_of_the_wrong_type_is_refused_before_anything_is_read(wrong):
    with pytest.raises(UsageError, match=f"`{next(iter(wrong))}` must be"):
        Calculator(open_catalog=None).decode("llama-3.1-8b", "h100", **wrong)


def test_the_manual_has_the_table_of_terms():
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (.*) \|$", page("docs/calculations.md"), re.M)
    blanks = {"dtype": "DTYPE", "ranks": "RANKS", "part": "PART"}
    ours = [term for term in TERMS if set(term.readers) & ASKED.keys()]
    assert rows == [(term.of(**blanks).name, term.units, term.effect) for term in ours]
