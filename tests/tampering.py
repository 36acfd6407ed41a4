"""A registry with a row in every table, and SQL that meddles with it."""

import shutil

import sqlalchemy as sa

from registry.store import tables
from registry.store.kinds.model import RETIRED_SIZES
from tests.support import PROJECT, Repo, by_hand, edit, entry, write, write_set

SAMPLES = PROJECT / "tests/samples"
"""A catalog that has every kind, and every key of each."""
HISTORY_TABLES = [
    table for table in tables.metadata.sorted_tables if table not in (*tables.CACHES, RETIRED_SIZES)
]
"""Those that this release appends to. The others are tried in tests/store/test_derived.py."""


def eventful_registry(db, tmp_path):
    """Three revisions, with a rejection, a rescoped entry, a moved row, an empty commit and a tag.

    They hold the samples, and the `catalog` fixture's files if the test has asked for those.
    """
    repo = Repo(shutil.copytree(SAMPLES, tmp_path / "catalog", dirs_exist_ok=True))
    shutil.copy(PROJECT / "catalog/hardware/h100.yaml", repo.root / "hardware")
    write(repo.root, "hardware/bad.yaml", "")
    write_set(repo.root, entry("mine"))
    repo.commit()
    (repo.root / "hardware/bad.yaml").unlink()
    write_set(repo.root, entry("mine", hardware=["h100", "h200"]))
    repo.commit()
    repo.commit()
    edit(repo.root, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3.4")
    rows = repo.root / "measurements/sample-collective/rows.csv"
    header, row = rows.read_text().splitlines(keepends=True)
    rows.write_text(header + row.replace("sample", "other") + row)
    repo.commit()
    db.ingest(repo.root, git=True)
    db.ingest(repo.root)  # It changes nothing, but records where the documents came from.
    db.tag("v1", 2)
    return repo


def drop_guards(url, engine):
    if engine == "sqlite":
        triggers = by_hand(url, "select name from sqlite_master where type = 'trigger'")
        by_hand(url, *(f"drop trigger {name}" for (name,) in triggers))
        return
    checks = "select conrelid::regclass, conname from pg_constraint where conname like 'ck%'"
    by_hand(url, *(f"alter table {t} drop constraint {name}" for t, name in by_hand(url, checks)))
    by_hand(url, *(f"alter table {name} disable trigger user" for name in tables.metadata.tables))


def other_value(column):
    """SQL for a value of the column's type that it does not hold."""
    name = f'"{column.name}"'
    if isinstance(column.type, sa.Boolean):
        return f"not coalesce({name}, false)"
    if isinstance(column.type, sa.LargeBinary):
        return f"substr({name}, 2)"
    if isinstance(column.type, sa.Text):
        return f"coalesce({name}, '') || 'x'"
    return f"coalesce({name}, 0) + 1000"


def copy_of_a_row(table, **changes):
    """SQL that inserts the first row again, under a new key."""
    key = table.primary_key.columns[0]
    changes = {key.name: other_value(key)} | changes
    values = ", ".join(changes.get(column.name, f'"{column.name}"') for column in table.c)
    return f"insert into {table.name} select {values} from {table.name} where {first_row(table)}"


def first_row(table):
    key = table.primary_key.columns[0].name
    return f"{key} = (select min({key}) from {table.name})"
