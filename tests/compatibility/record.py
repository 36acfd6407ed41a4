"""Records a release into releases/VERSION/. Run it with that release's Python, from tests/:

    /path/to/release/bin/python -m compatibility.record EMPTY_POSTGRES_DATABASE_URL ITS_DOCS_FOLDER

The release writes the same past to each engine, and the databases are dumped as they are. Its
clock is held still, so the two must agree in every digest and answer, and one set serves both.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import registry
from registry.bundled import bundled
from registry.store.views import VIEWS

from . import interface, readings, story


class StillClock(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2026, 3, 10, 12, tzinfo=UTC)


def record(postgres_url, manual, scratch):
    repo, sqlite_file = scratch / "repo", str(scratch / "registry.db")
    story.make_repository(repo)
    on_sqlite = write_and_read(sqlite_file, repo, scratch / "sqlite")
    on_postgres = write_and_read(postgres_url, repo, scratch / "postgres")
    for name, recorded in on_sqlite.items():
        assert recorded == on_postgres[name], f"the engines disagree in {name}"
    migrations = bundled("migrations").glob("versions/*.py")
    tables = on_sqlite | {
        "python": interface.python_names(manual),
        "bases": interface.base_classes(),
        "commands": interface.commands(),
        "migrations": {file.name: readings.sha256(file) for file in sorted(migrations)},
    }
    return {f"{name}.json": an_item_a_line(table) for name, table in tables.items()} | {
        "repository.fast-export": story.git(repo, "fast-export", "main", text=True),
        "sqlite.sql": dump_sqlite(sqlite_file),
        "postgres.sql": dump_postgres(postgres_url),
    }


def write_and_read(url, repo, scratch):
    with registry.Registry(url) as db, mock.patch("registry.timestamps.datetime", StillClock):
        story.make_past(db, repo, scratch / "elsewhere")
        lock = readings.ask("pin --hardware h100 --tp 8", url, repo)
    return {
        "lock": lock,
        "scenario_lock": readings.ask("pin --scenario chat", url, repo),
        "predictions": {c: outline(c, url, repo)["keys"] for c in readings.PREDICTIONS},
        "facts": {command: readings.ask(command, url, repo) for command in readings.FACTS},
        "answers": {command: outline(command, url, repo) for command in readings.ANSWERS},
        "views": {f"{v} at {at}": readings.view(url, v, at) for v in VIEWS for at in (None, 1)},
        "exports": readings.exports(url, scratch),
    }


def outline(command, url, repo):
    answer = readings.ask(command, url, repo)
    return {"keys": sorted(readings.key_paths(answer)), "numbers": readings.numbers(answer)}


def dump_sqlite(file):
    with closing(sqlite3.connect(file)) as connection:
        return "\n".join(["PRAGMA journal_mode = WAL;", *connection.iterdump(), ""])


def dump_postgres(url):
    """Without comments, psql's commands and the settings that only some versions know."""
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    dump = subprocess.check_output(command, text=True)
    return re.sub(r"^(--.*|\\.*|SET \w+ = .*;|)\n", "", dump, flags=re.M)


def an_item_a_line(table):
    items = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
    return "{\n" + ",\n".join(items) + "\n}\n"


if __name__ == "__main__":
    manual = "".join(page.read_text("utf-8") for page in Path(sys.argv[2]).glob("*.md"))
    with tempfile.TemporaryDirectory() as scratch:
        files = record(sys.argv[1], manual, Path(scratch))
    folder = Path(__file__).parent / "releases" / registry.__version__
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
