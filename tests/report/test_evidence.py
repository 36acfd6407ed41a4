"""The pages that show what a figure rests on, and how far to trust it."""

from registry.report import site
from tests.calibration.sweeps import all_reduces, write_measurement
from tests.report.pages import Page
from tests.support import edit, measured, only, write_set

PEAK = "collective_peak_rate_all_reduce_fp16_8rank_h100"


def test_a_coefficient_and_its_measurement_lead_to_each_other(db, small, out, publish):
    write_measurement(small, "sweep", all_reduces())
    db.ingest(small)
    db.calibrate("sweep", into=small, set="lab")
    publish(small)
    assert "../measurements/sweep.html" in Page(out / f"coefficients/{PEAK}.html").addresses
    file = out / "measurements/sweep.html"
    assert Page(file, "coefficients").row(PEAK)["value"] == "250000"
    fit = Page(file, "fit-1")
    assert only(fit.plots)
    assert fit.row("1073741824")["measured"] == fit.row("1073741824")["fitted"] == "4290"
    assert len(Page(file, "rows").rows[1:]) == len(all_reduces())

    write_measurement(small, "sweep", all_reduces(peak=200e3))
    publish(small)
    assert "rows have changed since" in Page(out / f"coefficients/{PEAK}.html").text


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
    links = Page(out / "audit.html", "open").addresses
    assert {f"coefficients/term_11.html#{entry.id}", "revisions/2.html"} <= set(links)

    db.accept("datasheet-moved", "h100", into=small, reason="Only a typo", author="maintainer")
    publish(small)
    assert "datasheet-moved" not in Page(out / "audit.html", "open").text
    for page in (Page(out / "audit.html", "accepted"), Page(out / "coefficients/term_11.html")):
        assert "Accepted by maintainer: Only a typo" in page.text
