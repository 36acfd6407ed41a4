"""The work of the history views, counted in SQLite's own steps."""

from registry import Registry
from registry.store.views import VIEWS
from tests.support import CHIP, connect, entry, write, write_set


def steps(url, query):
    taken = []
    with connect(url) as connection:
        connection.execute(query).fetchall()
        connection.set_progress_handler(lambda: taken.append(1), 1)
        connection.execute(query).fetchall()
    return len(taken)


def test_each_revision_adds_the_same_work_to_a_history_view(tmp_path):
    url, views = tmp_path / "registry.db", [view for view in VIEWS if view.endswith("_history")]
    totals = []
    with Registry(url) as db:
        for n in range(1, 19):
            swapped = [entry("a", n, ["x"]), entry("a", n, ["y"])][:: (-1) ** n]
            rescoped = entry("b", n, ["x", "y"][: 1 + n % 2])
            write_set(tmp_path, *swapped, rescoped, entry(f"only_in_{n % 2}"))
            write(tmp_path, "hardware/h100.yaml", CHIP.replace("132", str(n)))
            db.ingest(tmp_path, author="a")
            if n % 6 == 0:
                totals.append({view: steps(url, f"select * from {view}") for view in views})
    assert totals[0]["chip_history"] < totals[1]["chip_history"]
    for view in views:
        first, second, third = (total[view] for total in totals)
        assert third - second <= 1.02 * (second - first), view
