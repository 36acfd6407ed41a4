"""Arguments as a notebook passes them."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from registry import ArgumentError, UsageError
from tests.runs import write_catalog
from tests.support import CHIP, entry, only, write, write_set


@pytest.fixture(autouse=True)
def _two_revisions(db, tmp_path):
    write(tmp_path, "hardware/h100.yaml", CHIP)
    for value in (0.8, 0.7):
        write_set(tmp_path, entry(value=value, scope={"hardware": ["h100"], "tp": [8]}))
        db.ingest(tmp_path)


def test_numpy_values_are_as_good_as_pythons(db):
    one, two = np.array([1, 2])
    assert db.at(one).revision == 1
    assert db.log(np.uint8(1)) == db.log(1)
    assert db.diff(one, two) == db.diff(one) == db.diff(1, 2) != []
    assert db.audit(since=one) == db.audit(since=1) != []
    assert type(db.tag(np.str_("first"), one).revision) is int
    assert db.restore(one, "Back").revision == 3
    assert only(db.sql("select name from chips where sm_count = :n", {"n": np.int32(132)}))
    for tp in (np.int64(8), np.float32(8), 8.0):
        request = {"hardware": np.str_("h100"), "tp": tp, "sets": np.array(["mine"])}
        assert only(db.resolve(**request)).value == 0.8
        lock = json.dumps(asdict(db.pin(**request)))
        assert lock == json.dumps(asdict(db.pin(hardware="h100", tp=8, sets="mine")))
    assert only(db.resolve(hardware="h100", tp=8, ep=None, sets=iter(["mine"]))).value == 0.8


def test_a_wrong_type_or_keyword_is_refused_by_name(db):
    requests = {
        "`tp` must be an integer, not '8' (str)": {"tp": "8"},
        "not 8.5": {"tp": 8.5},
        "not nan": {"tp": float("nan")},
        "not True": {"tp": True},
        "not [8]": {"tp": [8]},
        "`hardware` must be text": {"hardware": ["h100"]},
        "`model` must be text": {"model": 7},
        "`name` must be text": {"name": b"hbm_derate"},
        "`sets` must be text": {"sets": [1]},
        "did you mean 'hardware'?": {"hardwre": "h100"},
        "did you mean 'sets'?": {"set": "mine"},
        "a query has hardware": {"gpu": "h100"},
    }
    for words, request in requests.items():
        for method in (db.resolve, db.pin):
            with pytest.raises(ArgumentError) as refusal:
                method(**request)
            assert words in str(refusal.value)
    for call in (
        lambda: db.chip(100),
        lambda: db.coefficients(hardware=100),
        lambda: db.coefficients(["hbm_derate"]),
        lambda: db.history("hbm_derate", set=["mine"]),
        lambda: db.blame(None),
        lambda: db.measurement_rows(3),
        lambda: db.backtest(by=3),
        lambda: db.log("1"),
        lambda: db.tag(1),
        lambda: db.restore(1, None),
    ):
        with pytest.raises(ArgumentError):
            call()


def test_an_iterator_is_as_good_as_a_list(db, tmp_path_factory):
    root = write_catalog(tmp_path_factory.mktemp("catalog"))
    db.ingest(root, prune=True)
    assert db.pin(scenario="chat", sets=iter(["mine"])).request["sets"] == ["mine"]
    assert db.audit(iter([root])) == db.audit([root]) != []


def test_a_calculation_tells_a_wrong_type_from_a_value_out_of_range(db):
    wrong = {"tp": "8", "batch": 1.5, "dtype": 8, "corrected": "yes", "sets": [1], "fabric": ["a"]}
    for name, value in wrong.items():
        with pytest.raises(ArgumentError, match=f"`{name}` must be"):
            db.calc.decode("llama-3.1-8b", "h100", **{name: value})
    for name, value in {"tp": 0, "dtype": "fp7"}.items():
        with pytest.raises(UsageError, match=f"`{name}` must be") as refusal:
            db.calc.decode("llama-3.1-8b", "h100", **{name: value})
        assert not isinstance(refusal.value, ArgumentError)
