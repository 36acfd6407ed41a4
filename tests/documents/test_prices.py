import pytest

from registry.documents import PriceList
from tests.support import edit, only, problems_in, write

PRICES = """\
kind: PriceList
currency: USD
date: 2026-12-01
source: Our contract
per_chip_hour: {h100: 2.0, B200: 4}
"""


def test_prices_are_in_sql_at_each_revision_and_survive_an_export(db, tmp_path):
    write(tmp_path / "in", "prices/ours.yaml", PRICES)
    db.ingest(tmp_path / "in")
    edit(tmp_path / "in", "prices/ours.yaml", "h100: 2.0", "h100: 2.5")
    db.ingest(tmp_path / "in")
    query = "select name, part, per_chip_hour, currency, date from prices order by 3"
    assert [tuple(row) for row in db.sql(query)] == [
        ("ours", "h100", 2.5, "USD", "2026-12-01"),
        ("ours", "B200", 4, "USD", "2026-12-01"),
    ]
    assert db.at(1).sql(query)[0]["per_chip_hour"] == 2
    db.export(tmp_path / "out", canonical=True)
    assert db.diff(tmp_path / "out") == []


def test_a_price_is_as_old_as_its_amount_and_currency(db, tmp_path):
    write(tmp_path, "prices/ours.yaml", PRICES)
    db.ingest(tmp_path)
    for old, new, revisions in [("h100: 2.0", "h100: 2.5", [2, 1]), ("USD", "EUR", [3, 3])]:
        edit(tmp_path, "prices/ours.yaml", old, new)
        db.ingest(tmp_path)
        rows = db.sql("select revision from prices order by per_chip_hour")
        assert [row.revision for row in rows] == revisions


def test_a_part_is_priced_in_any_letter_case_or_not_at_all():
    prices = PriceList(
        name="ours", kind="", currency="USD", date="", source="", per_chip_hour={"B200": 4}
    )
    assert (prices.price("b200"), prices.price("h100")) == (4, None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2.0", "0", "greater than 0"),
        ("2.0", "$2", "must be a number"),
        ("B200", "H100", "are one part"),
        ("USD", "dollars", "three capitals"),
        ("2026-12-01", "2026-13-01", "not in the calendar"),
        ("2026-12-01", '""', "date has no value"),
        ("source: Our contract\n", "", "missing required key 'source'"),
    ],
)
def test_a_bad_price_list_is_refused(tmp_path, old, new, cause):
    problem = only(problems_in(tmp_path, "prices/ours.yaml", PRICES.replace(old, new)))
    assert cause in problem.message
