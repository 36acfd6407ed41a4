"""From what a user passes as `--db` to a backend. No message here repeats a URL."""

import os
import re
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from registry.errors import FaultError, UsageError
from registry.phrases import Phrase
from registry.store.backends.base import Backend
from registry.store.backends.sqlite import SQLite

Target = str | os.PathLike[str] | sa.URL | sa.Engine

_FORMS = Phrase(
    "{db} takes a file's path or a URL such as postgresql://user:password@host/database"
)
_LOOKS_LIKE_A_CONNECTION = re.compile(r"\s*[\w+]{2,}:/|[^/]*:.*@|.*\b(dbname|password)\s*=")
_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")


def open_backend(target: Target | None) -> Backend:
    """The backend of a path, URL or Engine. Nothing is connected to or created yet."""
    target = target or os.environ.get("REGISTRY_DB") or "registry.db"
    if isinstance(target, sa.Engine):
        return _of_engine(target)
    if isinstance(target, sa.URL):
        return _of_url(target)
    if target == ":memory:":
        return _of_url(sa.make_url("sqlite://"))
    if isinstance(target, str) and _is_connection(target):
        return _of_url(_parse_url(target.strip()))
    return SQLite.of_file(Path(os.path.expanduser(target)))


def _is_connection(text: str) -> bool:
    return bool(_LOOKS_LIKE_A_CONNECTION.match(text)) and not _WINDOWS_PATH.match(text)


def _parse_url(text: str) -> sa.URL:
    # An unescaped @ in a password would put the rest of it in the host's name, and so on screen.
    text = re.sub(r"(?<=password=)[^&]*", lambda found: quote(found[0], safe="%"), text)
    text = re.sub(r"(?<=://)(.*)(?=@)", lambda found: found[0].replace("@", "%40"), text)
    try:
        return sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise UsageError("cannot read the database's URL", _FORMS) from None


def _of_url(url: sa.URL) -> Backend:
    scheme = url.get_backend_name()
    if scheme == "sqlite":
        if url.database in (None, "", ":memory:"):
            return _of_engine(sa.create_engine("sqlite://"))
        return SQLite.of_file(Path(url.database or ""))
    if scheme not in ("postgres", "postgresql"):
        raise UsageError(f"{scheme} databases are not supported", _FORMS)
    try:
        from registry.store.backends.postgres import Postgres
    except ImportError:
        advice = 'install the postgres extra (in a checkout: pip install ".[postgres]")'
        raise FaultError(f"the Postgres driver, psycopg, is missing; {advice}") from None
    try:
        return Postgres.of_url(url)
    except sa.exc.ArgumentError:
        raise UsageError("cannot read the URL's hosts and ports", _FORMS) from None


def _of_engine(engine: sa.Engine) -> Backend:
    if engine.driver == "pysqlite":
        file = engine.url.database
        is_path = file not in (None, "", ":memory:") and "uri" not in engine.url.query
        return SQLite(engine, Path(file or "") if is_path else None)
    if engine.driver == "psycopg":
        from registry.store.backends.postgres import Postgres

        return Postgres(engine)
    raise UsageError(f"an Engine must use sqlite3 or psycopg 3, not {engine.driver}")
