"""`calc plan`: what meets the limits, at what cost, and why the rest is out."""

import csv

import pytest

from registry import UnknownNameError, UsageError
from tests.serving import LARGER, LOAD, MIXTURE, MODEL, write_lab, write_terms
from tests.support import entry, only, write, write_set

ARGUMENTS = ("calc", "plan", MODEL, "--input", 1000, "--output", 200, "--tpot-ms", 20)


@pytest.fixture
def root(tmp_path):
    return write_lab(tmp_path / "lab")


@pytest.fixture
def plan(db, root):
    def plan(model=MODEL, **options):
        db.ingest(root)
        load = {} if "rate" in options else {"concurrency": 500}
        return db.calc.plan(model, **{"tpot_ms": 20, **LOAD, **load, **options})

    return plan


def write_prices(root, **prices):
    head = "kind: PriceList\ncurrency: USD\ndate: 2026-12-01\nsource: A test\n"
    write(root, "prices/ours.yaml", f"{head}per_chip_hour: {prices}\n")


def served(db, model, row, clients):
    layout = {key: row[key] for key in ("tp", "dp", "ep")}
    return db.calc.serve(model, row["part"], concurrency=clients, **layout, **LOAD).corrected


def reasons(answer):
    return {row["part"]: row["reason"] for row in answer.excluded}


def test_a_cost_per_token_that_the_rate_does_not_reach_gets_a_note(plan):
    notes = {rate: " ".join(plan(rate=rate).notes) for rate in (0.05, 5000)}
    assert ("idle" in notes[0.05], "idle" in notes[5000]) == (True, False)


def test_times_that_are_held_to_the_bound_have_no_expected_error(db, root, plan):
    scale = entry("serving_tpot_scale", 0.001, ["h200"], units="dimensionless")
    write_set(root, scale, name="ours")
    errors = {(row["part"], bool(row["expected_error"])) for row in plan().corrected["plans"]}
    assert errors == {("h100", True), ("h200", False)}
    answer = db.calc.serve(MODEL, "h200", concurrency=8, **LOAD)
    assert (answer.corrected["tpot_ms"], answer.expected_error) == (answer.result["tpot_ms"], None)
    assert any("held to the bound" in note for note in answer.notes)


@pytest.mark.parametrize("model", [MODEL, MIXTURE])
def test_each_plan_is_what_serve_predicts_and_no_replica_is_spare(db, plan, model):
    plans = plan(model, tpot_ms=30, ttft_ms=500).corrected["plans"]
    assert [row["chips"] for row in plans] == sorted(row["chips"] for row in plans)
    assert any(row["dp"] > 1 for row in plans) == (model == MIXTURE)
    with db.snapshot() as snapshot:
        for row in plans:
            one = served(snapshot, model, row, row["concurrency"])
            assert (row["tpot_ms"], row["ttft_ms"]) == (one["tpot_ms"], one["ttft_ms"])
            assert (row["tpot_ms"] <= 30, row["ttft_ms"] <= 500) == (True, True)
            assert row["tokens_per_s"] == row["replicas"] * one["tokens_per_s"]
            assert row["chips"] == row["replicas"] * row["tp"] * row["dp"]
            assert row["replicas"] * row["concurrency"] >= 500
            if row["replicas"] > 1:
                clients = -(-500 // (row["replicas"] - 1))
                fewer = served(snapshot, model, row, clients)
                assert fewer["tpot_ms"] > 30 or fewer["ttft_ms"] > 500 or fewer["batch"] < clients


def test_a_rate_is_carried_with_the_fewest_clients(db, plan):
    for row in plan(rate=100, parts=["h100"]).corrected["plans"]:
        fewer = served(db, MODEL, row, row["concurrency"] - 1)
        assert row["requests_per_s"] >= 100 > row["replicas"] * fewer["tokens_per_s"] / 200


def test_a_part_that_nobody_measured_is_never_ranked(plan):
    answer = plan()
    assert {row["part"] for row in answer.corrected["plans"]} == {"h100", "h200"}
    assert reasons(answer) == {"rumour": "no serving coefficient applies to rumour"}
    assert answer.result["plans"][0]["part"] == "rumour"


def test_each_part_that_is_out_says_why(plan):
    assert "per token, on up to 8 chips" in reasons(plan(tpot_ms=2))["h100"]
    assert "to the first token" in reasons(plan(ttft_ms=5))["h100"]
    assert "do not fit on 8 chips" in reasons(plan(LARGER, memory_fraction=0.05))["h100"]


def test_a_second_node_is_tried_only_with_a_fabric(plan):
    plans = plan(LARGER, memory_fraction=0.08, tpot_ms=100, fabric="ib-400g").corrected["plans"]
    assert min(row["tp"] for row in plans) == 16


def test_a_layout_without_terms_leaves_the_parts_other_layouts_in(root, plan):
    write_terms(root, link_efficiency=None)
    assert {row["tp"] for row in plan().corrected["plans"]} == {1}
    assert "serving_link_efficiency" in reasons(plan(MIXTURE))["h100"]


def test_a_limit_that_is_met_by_less_than_the_error_is_marked(db, root, plan):
    db.ingest(root)
    one = db.calc.serve(MODEL, "h100", tp=1, concurrency=1, **LOAD).corrected

    def marks(tpot_room, ttft_room):
        limits = {"tpot_ms": one["tpot_ms"] * tpot_room, "ttft_ms": one["ttft_ms"] * ttft_room}
        answer = plan(concurrency=1, parts=["h100"], **limits)
        return answer.corrected["plans"][0]["within_error"]

    assert marks(1.12, 1.34) == []
    assert marks(1.1, 1.34) == ["tpot_ms"]
    assert marks(1.12, 1.32) == ["ttft_ms"]


def test_prices_decide_the_order(root, plan):
    assert {row["cost_per_million_tokens"] for row in plan().corrected["plans"]} == {None}
    for cheap, prices in (("h100", {"h100": 2, "h200": 9}), ("h200", {"h100": 2, "h200": 2})):
        write_prices(root, **prices)
        plans = plan(prices="ours").corrected["plans"]
        costs = [row["cost_per_million_tokens"] for row in plans]
        assert (plans[0]["part"], costs) == (cheap, sorted(costs))
        assert costs[0] == pytest.approx(2 * plans[0]["chips"] / plans[0]["tokens_per_s"] / 0.0036)


def test_a_part_with_no_price_does_not_look_free(root, plan):
    write_prices(root, h100=2)
    answer = plan(prices="ours")
    assert {row["part"] for row in answer.corrected["plans"]} == {"h100"}
    assert "prices/ours.yaml has no price" in reasons(answer)["h200"]


def test_a_plan_that_is_cheaper_by_the_hour_is_named(root, plan):
    write_prices(root, h100=2, h200=2.1)
    answer = plan(prices="ours", concurrency=1)
    assert answer.corrected["plans"][0]["part"] == "h200"
    assert any("1 × h100 costs less per hour" in note for note in answer.notes)


def test_a_rescaled_part_is_not_compared_with_the_others_in_silence(root, plan):
    write_set(root, entry("serving_tpot_scale", 1.4))
    answer = plan()
    assert {row["part"] for row in answer.corrected["plans"] if row["rescaled"]} == {"h100"}
    assert any("h100 are rescaled" in note for note in answer.notes)


def test_a_slip_in_the_request_is_refused(plan):
    with pytest.raises(UsageError, match="not as both"):
        plan(rate=1, concurrency=1)
    for slip in ({"parts": ["h300"]}, {"prices": "ours"}, {"fabric": "ib"}, {"sets": ["bass"]}):
        with pytest.raises(UnknownNameError):
            plan(**slip)


def test_the_command_shows_the_plans_and_what_is_out(cli, root):
    write_prices(root, h100=2, h200=3)
    cli("ingest", root)
    asked = (*ARGUMENTS, "--rate", 100, "--prices", "ours")
    shown = cli(*asked).out
    for words in ("USD/M tokens", "TPOT within error", "no serving coefficient applies to rumour"):
        assert words in shown
    answer = cli(*asked, "--format", "json").json
    assert only(answer["excluded"])["part"] == "rumour"
    rows = csv.DictReader(cli(*asked, "--format", "csv").out.splitlines())
    chips = [int(row["chips"]) for row in rows if row["basis"] == "predicted"]
    assert chips == [row["chips"] for row in answer["corrected"]["plans"]]
    assert "No part is predicted" in cli(*asked, "--ttft-ms", 1).out
