"""Looking into databases from outside, and making ones with a past."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import sqlalchemy as sa

from registry import Registry
from registry.store import schema, tables
from registry.store.database import Database
from tests.support import CHIP, by_hand, connect, entry, is_postgres, write, write_set

_CLOCK_DEPENDENT = {"changed_at", "authored_at", "recorded_at", "digest"}


def contents(url, times=True):
    """Each table's rows. Without `times`, two runs of one job leave the same."""
    if not is_postgres(url) and not Path(url).exists():
        return {}
    listing = (
        "select tablename from pg_tables where schemaname = 'public'"
        if is_postgres(url)
        else "select name from sqlite_master where type = 'table'"
    )
    found = {}
    with connect(url) as connection:
        for (name,) in connection.execute(listing).fetchall():
            rows = connection.execute(f"select * from {name} order by 1")
            names = [column[0] for column in rows.description]
            kept = [i for i, name in enumerate(names) if times or name not in _CLOCK_DEPENDENT]
            found[name] = [[row[index] for index in kept] for row in rows.fetchall()]
    return found


def is_being_written(url):
    """Whether someone holds the writer's lock."""
    if is_postgres(url):
        here = "(select oid from pg_database where datname = current_database())"
        locks = f"select 1 from pg_locks where locktype = 'advisory' and database = {here}"
        return bool(by_hand(url, locks))
    try:
        with closing(sqlite3.connect(f"file:{url}?mode=rw", uri=True, timeout=0)) as connection:
            connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def overwrite(url, template):
    """Make one database the same as another of its engine."""
    if not is_postgres(url):
        for file in Path(url).parent.iterdir():
            file.unlink()
        if Path(template).exists():
            shutil.copy(template, url)
        return
    name, model = (sa.make_url(each).database for each in (url, template))
    with psycopg.connect(url, dbname="postgres", autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {model}")


def make_history(url, root):
    """Three revisions of chips and coefficients, and a tag on the second."""
    with Registry(url) as db:
        write(root, "hardware/h100.yaml", CHIP + "_comment: From the datasheet.\n")
        write(root, "hardware/old.yaml", CHIP)
        write_set(root, entry(value=0.8), entry("overlap", 0.5))
        db.ingest(root, message="First", author="a")
        write(root, "hardware/h100.yaml", CHIP.replace("3.35", "3.4"))
        write_set(root, entry(value=0.85), entry("overlap", 0.5))
        db.ingest(root, message="Second", author="b")
        db.tag("paper", author="b")
        (root / "hardware/old.yaml").unlink()
        write_set(root, entry(value=0.9))
        db.ingest(root, message="Third", author="c")


def copy_at_schema(source, target, version):
    """Leave in `target` what the release of an older schema would have made of the same work."""
    with Database(source).reading() as held, Database(target).migrating() as connection:
        schema.migrate(connection, version)
        older = sa.MetaData()
        older.reflect(connection, only=lambda name, _: name in tables.metadata.tables)
        # The log goes last: the triggers refuse rows of a revision that is in it.
        for table in sorted(older.tables.values(), key=lambda t: t.name == tables.revisions.name):
            if rows := held.connection.execute(sa.select(table)).mappings().all():
                connection.execute(table.insert(), [*map(dict, rows)])
