"""Stored scenarios are watched: by `track`, the impact and lock files."""

import json
from dataclasses import asdict

import pytest

from registry import RefusedError, UnknownNameError, UsageError
from registry.domain.serving_terms import ERROR_TERMS, MEMORY_RESERVE, TIMING_TERMS
from registry.domain.terms import term_of
from tests.runs import EVALUATION, deployment, pool, scenario, write_catalog, write_run, write_terms
from tests.support import CHIP, edit, entry, measured, only, write, write_set

DEFAULTS = "at the default concurrency 32, input 1024, output 1024, max_num_seqs 1024"
HUGE = {"nodes": 20_000, "fabric": "ib-400g"}


@pytest.fixture
def root(db, tmp_path):
    root = write_catalog(tmp_path / "catalog")
    db.ingest(root)
    return root


def test_a_track_has_each_other_answer_with_its_cause(db, root):
    write(root, "hardware/other.yaml", CHIP)
    db.ingest(root)
    edit(root, "hardware/h100.yaml", "3.35", "3.0")
    db.ingest(root, author="maintainer")
    write_terms(root, serving_weight_efficiency=0.25)
    db.ingest(root)
    write_run(root, scenario(), deployment(pool(2)))
    db.ingest(root)
    write_set(root, entry())
    db.ingest(root)
    (root / "scenarios/chat.yaml").unlink()
    db.ingest(root)
    moves = only(db.track()).moves
    assert [(move.revision, move.nature, move.because[:1]) for move in moves] == [
        (1, "prediction", ()),
        (3, "prediction", ("BwPeakTBs 3.35 → 3 TB/s",)),
        (4, "prediction", ("serving_weight_efficiency 0.5 → 0.25",)),
        (5, "prediction", ("the deployment chat",)),
        (6, "bound", ("no longer predicted",)),
        (7, "refused", ("the scenario is removed",)),
    ]
    assert moves[1].author == "maintainer"
    for move in moves[:4]:
        assert move.answer == db.at(move.revision).calc.scenario("chat").corrected
    assert [move.revision for move in only(db.at(5).track("chat", since=3)).moves] == [3, 4, 5]
    assert db.track(since=7) == []
    with pytest.raises(UnknownNameError, match="did you mean 'chat'"):
        db.track("chet")


def test_one_command_lists_last_months_predictions_that_were_corrected(cli, repo):
    root = write_catalog(repo.root)
    write_terms(root, "steady")
    steady = scenario("steady", coefficients=["steady"])
    write_run(root, steady, deployment(name="steady"), path="steady")
    repo.commit(day=1)
    write_terms(root, serving_weight_efficiency=0.25)
    repo.commit(day=20)
    cli("ingest", "--git", root)
    for since in ("2026-03-10", "2026-01-01"):
        shown = cli("track", "--since", since).out
        assert "scenario chat" in shown
        assert "serving_weight_efficiency 0.5 → 0.25" in shown
        assert "Not moved: steady" in shown
    assert "Not moved: chat, steady" in cli("track", "--since", "2026-03-21").out
    tracked = only(cli("track", "chat", "--format", "json").json)
    assert tracked["has_moved"]
    assert {used["provenance"] for used in tracked["assumed"]} == {"assumed"}
    assert len(cli("track", "--format", "csv").out.splitlines()) == 4


def test_the_impact_leads_with_scenarios_and_names_those_it_cannot_predict(db, root):
    piped = deployment(pool(2, parallel={"dcp": 2}), name="piped")
    write_run(root, scenario("piped"), piped, path="piped")
    db.ingest(root)
    edit(root, "hardware/h100.yaml", "3.35", "3.0")
    write_run(root, scenario("new"), deployment(name="new"), path="new")
    first, new, *others, gaps = (row for row in db.diff(root, impact=True) if row.kind == "impact")
    assert (first.name, first.because[0]) == ("scenario chat", "BwPeakTBs 3.35 → 3 TB/s")
    assert first.because[1].startswith(DEFAULTS)
    assert first.after["tpot_ms"] > first.before["tpot_ms"]
    assert not any(row.name.startswith("scenario") for row in others)
    assert "neither side has a prediction of piped" in gaps.because[0]
    assert (new.name, new.change, new.because[0]) == (
        "scenario new",
        "added",
        "the scenario is new",
    )


@pytest.mark.parametrize(
    ("cluster", "keys", "limit"),
    [
        ({}, {"engine": {"max_num_seqs": 2**31 - 1}}, "max_num_seqs .* must be"),
        (HUGE, {"tp": 8, "parallel": {"dp": 20_000}, "nodes": 20_000}, "past the limits"),
    ],
)
def test_a_scenario_past_the_limits_is_refused_and_stops_no_other(db, root, cluster, keys, limit):
    vast = deployment(pool(**keys), name="vast")
    write_run(root, scenario("vast", cluster), vast, path="vast")
    db.ingest(root)
    with pytest.raises(RefusedError, match=limit):
        db.calc.scenario("vast")
    natures = {each.scenario: only(each.moves).nature for each in db.track()}
    assert natures == {"chat": "prediction", "vast": "refused"}
    edit(root, "hardware/h100.yaml", "3.35", "3.0")
    moved, *_, gaps = (row for row in db.diff(root, impact=True) if row.kind == "impact")
    assert (moved.name, gaps.after) == ("scenario chat", {"scenarios": 1})


def test_a_pin_holds_the_answer_and_all_that_it_read(db, root):
    lock = json.loads(json.dumps(asdict(db.pin(scenario="chat"))))

    def drifted():
        db.ingest(root)
        return {(drift.kind, drift.key or drift.name) for drift in db.check_pin(lock)}

    write_terms(root, "unnamed", serving_weight_efficiency=0.1)
    assert drifted() == set()
    write_run(root, scenario(), deployment(pool(engine={"block_size": 32})))
    assert {kind for kind, _ in drifted()} == {"deployment"}
    write_terms(root, serving_weight_efficiency=0.25)
    edit(root, "hardware/h100.yaml", "3.35", "3.0")
    edit(root, "models/llama-3.1-8b/config.json", "128256", "128000")
    assert drifted() >= {
        ("answer", "prediction tpot_ms"),
        ("coefficient", "serving_weight_efficiency"),
        ("figure", "BwPeakTBs"),
        ("model", "config.json.vocab_size"),
    }
    with pytest.raises(RefusedError, match="was edited"):
        db.check_pin(lock | {"coefficients": []})
    with pytest.raises(RefusedError, match="not a lock file"):
        db.check_pin(lock | {"request": {"scenario": ["chat"]}})
    with pytest.raises(UsageError, match="says what to pin"):
        db.pin(scenario="chat", hardware="h100")


def test_the_command_pins_and_checks_a_scenario(cli, root, tmp_path):
    lock = write(tmp_path, "chat.lock.json", cli("pin", "--scenario", "chat").out)
    assert cli("pin", "--check", lock).status == 0
    edit(root, "hardware/h100.yaml", "3.35", "3.0")
    cli("ingest", root)
    assert cli("pin", "--check", lock).status == 1


def test_a_scenario_shows_its_evaluation_runs_which_the_backtest_leaves_out(cli, db, root):
    assert "No evaluation run names it." in cli("show", "scenario/chat").out
    write(root, "evaluations/first.yaml", EVALUATION)
    db.ingest(root)
    assert "first-sweep 0.19.0 8 90 7.5 1000" in " ".join(cli("show", "chat").out.split())
    shown = only(cli("show", "scenario/chat", "--format", "json").json)
    assert only(shown["evaluations"])["name"] == "first-sweep"
    with pytest.raises(RefusedError, match="no serving measurement"):
        db.backtest()


def impact_of(db, root):
    return {row.name: row for row in db.diff(root, impact=True) if row.kind == "impact"}


def test_a_prediction_that_becomes_a_bound_is_no_gain(cli, db, root):
    cli("ingest", root)
    write_set(root, entry())
    rows = impact_of(db, root)
    for row in (rows["scenario chat"], only([rows[n] for n in rows if n.startswith("serve")])):
        assert row.before["tpot_ms"]
        assert (row.after["tpot_ms"], row.after["tokens_per_s"]) == (None, None)
    cli("ingest", root)
    assert "bound ≥" in " ".join(cli("track").out.split())


def test_a_scenario_with_no_room_after_the_reserve_has_stopped_fitting(db, root):
    write_set(root, entry(MEMORY_RESERVE.name, 65e9, units=MEMORY_RESERVE.units), name="reserve")
    write_run(root, scenario(coefficients=["mine", "reserve"]), deployment())
    after = impact_of(db, root)["scenario chat"].after
    assert (after["fits"], after["tpot_ms"]) == (False, None)
    db.ingest(root)
    last = only(db.track()).moves[-1]
    assert (last.nature, last.is_prediction) == ("does not fit", False)
    assert only([why for why in last.because if "→" in why]).startswith(MEMORY_RESERVE.name)


def write_fit(root, error=0.1, most_requests=64):
    span = {"fit_range": [{"dim": "requests", "low": 1, "high": most_requests}]}
    fitted = (measured(t.name, 0.5, units=t.units, **span) for t in TIMING_TERMS)
    write_set(root, *fitted, *(entry(term.name, error) for term in ERROR_TERMS))


@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        ({"error": 1}, "expected_error", f"{ERROR_TERMS[0].name} 0.1 → 1"),
        ({"most_requests": 8}, "extrapolated", "now extrapolated in requests"),
    ],
)
def test_how_far_an_answer_can_be_trusted_is_part_of_it(cli, db, root, change, key, cause):
    write_fit(root)
    db.ingest(root)
    cli("ingest", root)
    lock = db.pin(scenario="chat")
    write_fit(root, **change)
    row = impact_of(db, root)["scenario chat"]
    assert row.before[key] != row.after[key]
    assert cause in row.because
    assert key.replace("_", " ") in cli("diff", root, "--impact").out.splitlines()[1]
    db.ingest(root)
    last = only(db.track(since=2)).moves[-1]
    assert (last.revision, cause in last.because, getattr(last, key)) == (3, True, row.after[key])
    assert {drift.kind for drift in db.check_pin(lock)} == {"answer", "coefficient"}


def test_a_pin_holds_the_reserve_that_an_unknown_engine_borrows(db, root):
    scope = {"engine": ["vllm"]}
    reserve = entry(MEMORY_RESERVE.name, 2e9, scope=scope, units=MEMORY_RESERVE.units)
    write_set(root, reserve, name="reserves")
    write_run(
        root, scenario(coefficients=["mine", "reserves"], engine={"kind": "sglang"}), deployment()
    )
    db.ingest(root)
    lock = db.pin(scenario="chat")
    write_set(
        root,
        entry(MEMORY_RESERVE.name, 3e9, scope=scope, units=MEMORY_RESERVE.units),
        name="reserves",
    )
    db.ingest(root)
    assert ("coefficient", True) in {(d.kind, d.value_changed) for d in db.check_pin(lock)}


def test_a_pin_notices_new_evidence_and_notes_that_the_rules_disagree(db, root):
    write_fit(root)
    write_set(root, entry("serving_block", 100, units=term_of("serving_block").units), name="zz")
    write_run(root, scenario(coefficients=["mine", "zz"]), deployment())
    db.ingest(root)
    lock = db.pin(scenario="chat")
    assert "evidence would pick the measured 0.5 in mine" in lock.notes[-1]
    write_fit(root, most_requests=128)
    db.ingest(root)
    assert {(d.kind, d.value_changed) for d in db.check_pin(lock)} == {("coefficient", False)}
