"""Saved plans are watched as scenarios are, and lead what a pull request is told."""

import json
import shutil
from dataclasses import asdict

import pytest

from registry import UsageError
from registry.impact.saved import PlanQuestion
from tests.runs import write_catalog, write_terms
from tests.support import CHIP, PROJECT, edit, entry, only, write, write_set

PLAN = """\
kind: Plan
name: chat
model: llama-3.1-8b
input: 1000
output: 100
rate: 60
tpot_ms: 30
confidence: 0.5
disaggregate: never
"""


@pytest.fixture
def root(db, tmp_path):
    root = write_catalog(tmp_path / "catalog")
    write(root, "plans/chat.yaml", f"{PLAN}parts: [h100]\n")
    db.ingest(root)
    return root


def first_plan(db):
    return db.calc.plan(saved="chat").corrected["plans"][0]


def impact_of(db, root):
    return {row.name: row for row in db.diff(root, impact=True) if row.kind == "impact"}


def test_the_comment_opens_with_the_plan_that_a_coefficient_resized(cli, db, root):
    cli("ingest", root)
    was = first_plan(db)["chips"]
    write_terms(root, serving_matmul_efficiency=0.25)
    name, row = next(iter(impact_of(db, root).items()))
    comment = cli("diff", root, "--impact", "--format", "markdown").out.replace("\\", "")
    db.ingest(root)
    now = first_plan(db)["chips"]
    assert (name, row.before["chips"], row.after["chips"]) == ("plan --saved chat", was, now)
    assert now > was
    heading, _, plan, scenario = comment.splitlines()[:4]
    assert heading == "### Your plans and scenarios"
    assert plan == f"- chat: {was} → {now} × h100, because of serving_matmul_efficiency 0.5 → 0.25."
    assert scenario.startswith("- chat: TPOT ")
    assert comment.index("<details>") < comment.index("serve llama-3.1-8b")
    assert "nobody saved" in comment


def test_a_plan_is_tracked_and_searched_only_when_it_can_have_moved(cli, db, root, monkeypatch):
    write(root, "hardware/other.yaml", CHIP)
    write_set(root, entry(scope={"hardware": ["other"]}), entry("mfu"), name="theirs")
    db.ingest(root)
    edit(root, "plans/chat.yaml", "rate: 60", "rate: 120")
    db.ingest(root)
    edit(root, "hardware/h100.yaml", "3.35", "0.01")
    db.ingest(root)
    (root / "plans/chat.yaml").unlink()
    db.ingest(root)
    asked, ask = [], PlanQuestion.ask
    monkeypatch.setattr(
        PlanQuestion, "ask", lambda it, at: asked.append(at.revision) or ask(it, at)
    )
    moves = only(db.track("plan/chat")).moves
    assert [(move.revision, move.nature, move.because) for move in moves] == [
        (1, "plan", ()),
        (3, "plan", ("the plan chat",)),
        (4, "no plan", ("the chip h100 (BwPeakTBs 3.35 → 0.01)",)),
        (5, "refused", ("the plan is removed",)),
    ]
    assert asked == [1, 3, 4, 5]
    assert moves[1].answer["chips"] == first_plan(db.at(3))["chips"]
    assert [track.kind for track in db.track("chat")] == ["plan", "scenario"]


def test_a_pin_holds_a_plan_and_what_it_read_on_each_part(cli, db, root, tmp_path):
    shutil.copy(root / "hardware/h100.yaml", root / "hardware/twin.yaml")
    terms = (root / "coefficients/mine.yaml").read_text()
    write(root, "coefficients/twin.yaml", terms.replace("h100", "twin").replace("mine", "twin"))
    write(root, "plans/chat.yaml", PLAN)
    db.ingest(root)
    lock = json.loads(json.dumps(asdict(db.pin(plan="chat"))))
    assert db.check_pin(lock) == []
    with pytest.raises(UsageError, match="says what to pin"):
        db.pin(plan="chat", scenario="chat")
    cli("ingest", root)
    file = write(tmp_path, "chat.lock", cli("pin", "--plan", "chat").out)
    assert f"{first_plan(db)['chips']} × h100" in cli("track", "plan/chat").out

    write_terms(root, serving_matmul_efficiency=0.25)
    db.ingest(root)
    drifts = {(drift.name, drift.key) for drift in db.check_pin(lock)}
    assert ("chat", "plan part") in drifts
    assert only([d for d in drifts if d[0] != "chat"]) == (
        "serving_matmul_efficiency",
        "mine [hardware=h100]",
    )
    cli("ingest", root)
    assert cli("pin", "--check", file).status == 1


def test_a_tracked_plan_lists_only_what_its_own_part_assumes(db, root):
    write(
        root, "hardware/slow.yaml", (root / "hardware/h100.yaml").read_text().replace("3.35", "1")
    )
    terms = (root / "coefficients/mine.yaml").read_text()
    write(root, "coefficients/slow.yaml", terms.replace("h100", "slow").replace("mine", "slow"))
    write(root, "plans/chat.yaml", PLAN.replace("rate: 60", "rate: 200"))
    db.ingest(root)
    assert {row["part"] for row in db.calc.plan(saved="chat").corrected["plans"]} > {"slow"}
    assert {used.file for used in only(db.track("plan/chat")).assumed} == {"coefficients/mine.yaml"}


def test_a_slower_storage_class_moves_a_saved_plan_and_a_probe(db, root):
    shutil.copytree(PROJECT / "catalog/devices", root / "devices")
    write(root, "plans/chat.yaml", f"{PLAN}cached_tokens: 800\noffload: nvme_gen4\n")
    db.ingest(root)
    edit(root, "devices/storage.yaml", "7000", "700")
    rows = impact_of(db, root)
    for row in (rows["plan --saved chat"], only([rows[n] for n in rows if n.startswith("serve")])):
        assert row.because == ("read_bandwidth_mb_s 7000 → 700 MB/s",)
        assert row.after["ttft_ms"] > row.before["ttft_ms"]


def test_a_slower_fabric_moves_a_saved_plan_and_a_probe(db, root):
    write(
        root,
        "plans/chat.yaml",
        PLAN.replace("never", "always") + "fabric: ib-400g\ngpus_per_node: 1\n",
    )
    db.ingest(root)
    edit(root, "networks/ib-400g.yaml", "InterNodeBwGBps: 50", "InterNodeBwGBps: 5")
    rows = impact_of(db, root)
    for row in (rows["plan --saved chat"], only([rows[n] for n in rows if n.startswith("serve")])):
        assert row.because == ("InterNodeBwGBps 50 → 5 GB/s",)
        assert any(row.after.get(key, 0) > row.before.get(key, 0) for key in ("chips", "ttft_ms"))


def test_a_kernel_refit_is_told_briefly_and_of_the_models_that_are_served(cli, catalog):
    shutil.rmtree(catalog / "measurements")
    cli("ingest", catalog)
    write_set(catalog, entry("gemm_eps_max_fp8", 0.4), name="zz-refit")
    comment = cli("diff", catalog, "--impact", "--format", "markdown").out
    assert "Not moved: llama-70b-summaries" in comment  # It names its own sets.
    assert "serve llama-3.1-70b h100" in comment
    assert "mixtral" not in comment
    assert len([word for word in comment.split() if word != "|"]) < 300


def test_saved_questions_that_a_workload_contradicts_are_refused_and_stop_nothing(db, root):
    lengths = "input: 1000\noutput: 100\n"
    write(root, "plans/chat.yaml", PLAN.replace(lengths, "workload: chatbot\ncached_tokens: 200\n"))
    db.ingest(root)
    edit(root, "workloads/chatbot.yaml", "prompt:\n  tokens: 256", "prompt:\n  tokens: 150")
    row = impact_of(db, root)["plan --saved chat"]
    assert (row.change, "is above the prompt's 150" in only(row.because)) == ("removed", True)
