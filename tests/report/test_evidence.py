"""The pages that show what a figure rests on, and how far to trust it."""

import re

import pytest

from registry.report import site
from tests.calibration.sweeps import all_reduces, write_measurement
from tests.report.pages import Page
from tests.runs import deployment, pool, scenario, write_catalog, write_run, write_terms
from tests.support import edit, entry, measured, only, write, write_set

PEAK = "collective_peak_rate_all_reduce_fp16_8rank_h100"


def test_a_coefficient_and_its_measurement_lead_to_each_other(db, small, out, publish):
    write_measurement(small, "sweep", all_reduces())
    db.ingest(small)
    db.calibrate("sweep", into=small, set="lab")
    publish(small)
    assert "../measurements/sweep.html" in Page(out / f"coefficients/{PEAK}.html").addresses
    file = out / "measurements/sweep.html"
    assert Page(file, "coefficients").row(PEAK)["value"] == "250,000"
    fit = Page(file, "fit-1")
    assert only(fit.plots)
    assert f"{PEAK} 250,000 bytes_per_us" in fit.text
    largest = fit.row("1,073,741,824")
    assert largest["measured time, µs"] == largest["fitted time, µs"] == "4,290"
    assert len(Page(file, "rows").rows[1:]) == len(all_reduces())

    write_measurement(small, "sweep", all_reduces(peak=200e3))
    publish(small)
    assert "rows have changed since" in Page(out / f"coefficients/{PEAK}.html").text


def test_a_column_of_numbers_sorts_as_one_though_it_starts_with_a_gap(small, publish):
    write_measurement(small, "sweep", all_reduces(sizes=[256], nodes="") + all_reduces(sizes=[512]))
    html = (publish(small).parent / "measurements/sweep.html").read_text("utf-8")
    numeric = re.findall(r'<th class="num">([a-z_]+)</th>', html.partition('id="rows"')[2])
    assert numeric == ["row", "ranks", "nodes", "bytes", "time_us"]


def test_a_grouped_finding_reaches_each_entry_and_shows_its_acceptance(
    db, small, out, publish, monkeypatch
):
    monkeypatch.setattr(site, "MOST_TIMELINES", 0)
    write_set(small, *(measured(f"term_{number}") for number in range(12)))
    db.ingest(small)
    edit(small, "hardware/h100.yaml", "3.35", "3.9")
    publish(small)
    entry = only(db.coefficients("term_11"))
    assert "datasheet-moved" in Page(out / "coefficients/term_11.html", "audit").text
    links = Page(out / "audit.html", "findings").addresses
    assert {f"coefficients/term_11.html#{entry.id}", "revisions/2.html"} <= set(links)

    db.accept("datasheet-moved", "h100", into=small, reason="Only a typo", author="maintainer")
    publish(small)
    assert Page(out / "audit.html").row("datasheet-moved")["status"] == "accepted"
    for page in (Page(out / "audit.html", "findings"), Page(out / "coefficients/term_11.html")):
        assert "Accepted by maintainer: Only a typo" in page.text

    edit(small, "hardware/h100.yaml", "3.9", "4.5")
    publish(small)
    lapsed = Page(out / "audit.html", "lapsed").text
    assert all(words in lapsed for words in ("what it saw has changed", "3.9", "Only a typo"))


def test_a_scenario_shows_its_answer_over_time(db, out, publish, tmp_path):
    root = write_catalog(tmp_path / "catalog")
    db.ingest(root)
    write_terms(root, serving_weight_efficiency=0.25)
    publish(root)
    file = out / "scenarios/chat.html"
    answers = Page(file, "answers")
    assert only(answers.plots)
    assert answers.row("2")["because"] == "serving_weight_efficiency 0.5 → 0.25"
    for revision in (1, 2):
        predicted = db.at(revision).calc.scenario("chat").corrected["tpot_ms"]
        assert float(answers.row(str(revision))["TPOT ms"]) == pytest.approx(predicted, rel=0.01)
    assert Page(out / "scenarios.html").row("chat")["TPOT ms"] == answers.row("2")["TPOT ms"]
    assert Page(file, "coefficients").row("serving_weight_efficiency")["value"] == "0.25"
    assert "serving_" not in Page(file, "figures").text


def test_a_scenario_shows_its_deployment_and_the_warnings_on_its_inputs(db, out, publish, tmp_path):
    root = write_catalog(tmp_path / "catalog")
    write_set(root, entry("hbm_derate", 1.5), name="unread")
    db.ingest(root)
    write_run(root, scenario(), deployment(pool(tp=2, engine={"max_model_len": 8192})))
    write_terms(root, serving_weight_efficiency=1.5)
    edit(root, "hardware/h100.yaml", "3.35", "3.9")
    publish(root)
    file = out / "scenarios/chat.html"
    assert Page(file, "deployment").row("colocated")["tp"] == "2"
    assert "max_model_len 8,192" in Page(file, "deployment").text
    assert "tp 1 → 2" in Page(file, "history").text
    assert "../scenarios/chat.html#deployment" in Page(out / "revisions/2.html").addresses
    warnings = Page(file, "warnings").text
    assert all(words in warnings for words in ("serving_weight_efficiency", "3.35 → 3.9"))
    assert "hbm_derate" not in warnings
    assert "hbm_derate" in {f.name for f in db.audit() if f.reaches("warning")}


def test_accuracy_scores_only_the_runs_that_the_fit_did_not_see(db, out, publish, tmp_path):
    root = write_catalog(tmp_path / "catalog")
    publish(root)
    assert "nothing shows how accurate" in Page(out / "accuracy.html").text
    load = {"tp": 1, "concurrency": 8, "input": 500, "output": 100}
    exact = db.calc.serve("llama-3.1-8b", "h100", **load).corrected["tpot_ms"]
    runs = {"seen": [("h100", exact * 9)], "unseen": [("h100", exact / 1.25), ("unknown", 5)]}
    for name, rows in runs.items():
        write(root, f"measurements/{name}/measurement.yaml", "kind: Measurement\ntype: serving\n")
        lines = [f"llama-3.1-8b,{part},1,500,100,8,{tpot}\n" for part, tpot in rows]
        head = "model,hardware,tp,input_tokens,output_tokens,concurrency,tpot_ms\n"
        write(root, f"measurements/{name}/rows.csv", "".join([head, *lines]))
    db.ingest(root)
    source = {"kind": "measured_case", "cite": db.measurement("seen").citation, "role": "primary"}
    edit(root, "coefficients/mine.yaml", "    fitted:", f"    sources: [{source}]\n    fitted:")
    publish(root)
    overall = Page(out / "accuracy.html", "by-part").row("all")
    assert (overall["held out runs"], overall["TPOT median"]) == ("1", "25.0%")
    assert (overall["in the fit not scored"], overall["not predicted runs"]) == ("1", "1")
    assert "flatters" not in Page(out / "accuracy.html").text
    seen, unseen, unknown = Page(out / "accuracy.html", "runs").rows[1:]
    assert (seen[2], unseen[2], unseen[5]) == ("in the fit", "held out", "+25.0%")
    assert re.fullmatch("not predicted .*unknown.*", unknown[2])
