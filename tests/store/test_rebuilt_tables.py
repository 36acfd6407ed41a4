"""SQLite gets a wider constraint only by making the table again."""

import pytest

from tests.compatibility.conftest import RELEASES, Release
from tests.support import by_hand


@pytest.mark.blank_database
def test_an_upgrade_keeps_a_users_own_view_and_index_on_such_a_table(db, url):
    Release(RELEASES[0]).load(url)
    own_view = "create view mine as select row_id, value from coefficient_versions"
    by_hand(url, own_view, "create index my_index on coefficient_versions (value)")
    rows = by_hand(url, "select * from mine order by 1")
    assert rows
    db.upgrade()
    assert by_hand(url, "drop index my_index", "select * from mine order by 1") == rows
