"""The four long writes. Each prepares a database, and gives its arguments for one like it."""

from benchmarks.generator import nudge_values, write_catalog
from registry import Registry
from tests.faults.databases import copy_at_schema, make_history
from tests.support import Repo


def ingest(start, folder):
    root = folder / "catalog"
    write_catalog(root, chips=10, sets=2, entries_per_set=100)
    with Registry(start) as db:
        db.ingest(root)
    write_catalog(root, chips=20, sets=4, entries_per_set=150)
    return lambda url: ["ingest", root, "--db", url]


def git_import(start, folder):
    repo = Repo(folder / "catalog")
    write_catalog(repo.root, chips=5, sets=2, entries_per_set=40)
    for number in range(5):
        nudge_values(repo.root / f"coefficients/batch-{number % 2}.yaml", 10)
        repo.commit()
    return lambda url: ["ingest", "--git", repo.root, "--db", url]


def migration(start, folder):
    make_history(folder / "new.db", folder / "catalog")
    copy_at_schema(folder / "new.db", start, "0002")
    return lambda url: ["db", "upgrade", "--db", url]


def copy(start, folder):
    source = folder / "source.db"
    make_history(source, folder / "catalog")
    write_catalog(folder / "more", chips=20, sets=4, entries_per_set=150)
    with Registry(source) as db:
        db.ingest(folder / "more", add=True)
    return lambda url: ["db", "copy", url, "--db", source]


JOBS = [ingest, git_import, migration, copy]
