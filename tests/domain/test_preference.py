"""Resolution by evidence, by engine and by kernel."""

import json
from itertools import combinations

import pytest

from registry import Coefficient, Query, Scope, UsageError
from registry.documents.vocabulary import METHODS
from registry.domain.resolution import resolve
from tests.support import entry, measured, only, write, write_set

RANKED = (
    "measured calibrated transferred literature vendor_spec roofline copied assumed not_charged"
)
KERNEL = {"library": "flashinfer", "variant": "fa/3", "code_hash": "0123456789ab"}
QUERY = Query(hardware="h100", model="m")


def candidate(set_name, method, value, **scope):
    keys = {"units": "dimensionless", "fitted": False, "scope": Scope(hardware=("h100",), **scope)}
    return Coefficient(name="x", set=set_name, id=set_name, method=method, value=value, **keys)


def test_the_better_method_wins_before_any_look_at_scope_or_order():
    assert sorted(RANKED.split()) == sorted(METHODS)
    for better, worse in combinations(RANKED.split(), 2):
        entries = [candidate("a", better, 1), candidate("b", worse, 2, model=("m",))]
        assert only(resolve(entries, QUERY, prefer="evidence")).value == 1
        assert only(resolve(entries, QUERY)).value == 2


def test_within_a_rank_the_usual_rule_decides_and_is_noted():
    entries = [
        candidate("a", "measured", 1),
        candidate("b", "measured", 2),
        candidate("c", "assumed", 2),
    ]
    found = only(resolve(entries, QUERY, prefer="evidence"))
    assert (found.winner.set, [e.set for e in found.overrides]) == ("b", ["a", "c"])
    assert "overrode 1 in a" in found.note
    assert "would pick" not in found.note
    assert only(resolve(entries, QUERY, ["b", "a"], "evidence")).winner.set == "a"


def test_the_commands_note_a_disagreement_and_a_lock_keeps_the_rule(cli, db, tmp_path):
    write_set(tmp_path, measured(value=0.9), name="a-lab")
    write_set(tmp_path, entry(value=0.5), name="later")
    db.ingest(tmp_path)
    request = ["hbm_derate", "--hardware", "h100", "--set", "a-lab", "--set", "later"]
    for prefer, value, note in (
        ("last", 0.5, "--prefer evidence would pick the measured 0.9 in a-lab"),
        ("evidence", 0.9, "--prefer last would pick the assumed 0.5 in later"),
    ):
        found = only(cli("resolve", *request, "--prefer", prefer, "--format", "json").json)
        assert (found["value"], note in found["note"]) == (value, True)
        pinned = cli("pin", *request, "--prefer", prefer)
        assert (pinned.json["request"]["prefer"], note in pinned.err) == (prefer, True)
        assert note in only(pinned.json["notes"])
        write(tmp_path, f"{prefer}.lock", pinned.out)
    write_set(tmp_path, measured(value=0.95), name="a-lab")
    db.ingest(tmp_path)
    assert cli("pin", "--check", tmp_path / "last.lock").status == 0
    assert cli("pin", "--check", tmp_path / "evidence.lock").status == 1
    assert cli("pin", "--check", tmp_path / "last.lock", "--prefer", "evidence").status == 2
    lock = json.loads(pinned.out)
    lock["request"]["prefer"] = "first"
    assert cli("pin", "--check", write(tmp_path, "odd.lock", json.dumps(lock))).complaint(1)
    with pytest.raises(UsageError, match="must be one of last, evidence"):
        db.resolve(prefer="best")


def test_an_entry_of_an_engine_or_a_kernel_applies_only_when_asked_for(cli, db, tmp_path):
    of_engine = measured(value=0.7, scope={"hardware": ["h100"], "engine": ["vLLM"]})
    of_kernel = [measured(name, 0.6, kernel_impls=[KERNEL]) for name in ("hbm_derate", "alone")]
    write_set(tmp_path, measured(value=0.8), of_engine, *of_kernel)
    db.ingest(tmp_path)
    kernel = "flashinfer/fa/3@0123456789ab"
    for options, value in (
        ([], 0.8),
        (["--engine", "vllm"], 0.7),
        (["--engine", "sglang"], 0.8),
        (["--kernel", kernel], 0.6),
    ):
        lock = cli("pin", "hbm_derate", "--hardware", "h100", *options).json
        assert only(lock["coefficients"])["value"] == value
        assert db.check_pin(lock) == []
    assert f"kernel={kernel}" in cli("resolve", "alone", "--hardware", "h100").err
