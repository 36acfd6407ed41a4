"""Which migration a database is at, and bringing it to the latest."""

from functools import cache

import sqlalchemy as sa

from registry.bundled import bundled
from registry.errors import FaultError
from registry.phrases import Phrase
from registry.store import tables
from registry.store.backends.base import Backend


@cache
def known() -> list[str]:
    """The migrations in order, from their file names: importing alembic would be slow."""
    files = (bundled("migrations") / "versions").glob("[0-9]*.py")
    return sorted(file.name.partition("_")[0] for file in files)


def latest() -> str:
    return known()[-1]


def current(backend: Backend, connection: sa.Connection) -> str | None:
    """The database's migration; None if it is empty. A foreign or newer one is refused."""
    names = backend.table_names(connection)
    version = None
    if "alembic_version" in names:
        version = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar()
    if version is None and names <= {"alembic_version"}:
        return None
    if version is None or tables.revisions.name not in names:
        raise FaultError(
            f"{backend.name} is not a registry: it holds another program's tables",
            Phrase("point {db} at a registry or an empty database"),
        )
    if version not in known():
        raise FaultError(
            f"{backend.name} was written by a newer release (schema {version}; this one knows "
            f"up to {latest()}); upgrade the registry package"
        )
    return str(version)


def stamp_latest(connection: sa.Connection) -> None:
    """Mark a throw-away database, made without the migrations, as up to date."""
    connection.exec_driver_sql(
        f"CREATE TABLE alembic_version AS SELECT '{latest()}' AS version_num"
    )


def migrate(connection: sa.Connection, to: str = "head") -> None:
    """Run the migrations inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    command.upgrade(config, to)
