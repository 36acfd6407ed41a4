"""Runs the migrations in one transaction under the writer's lock, then renews views and caches."""

from alembic import context
from alembic.operations import MigrationScript
from alembic.util import CommandError
from sqlalchemy import Connection

from registry.errors import RegistryError
from registry.store import caches, schema, tables
from registry.store.database import Database
from registry.store.views import refuse_taken_names, replace_views


def take_next_number(_context: object, _heads: object, scripts: list[MigrationScript]) -> None:
    """The order of the migrations is read from their files' names."""
    for script in scripts:
        script.rev_id = f"{int(schema.latest()) + 1:04}"


def migrate(connection: Connection) -> None:
    context.configure(
        connection,
        target_metadata=tables.metadata,
        transactional_ddl=True,
        process_revision_directives=take_next_number,
    )
    before = context.get_context().get_current_revision()
    if before not in (None, schema.latest()):
        refuse_taken_names(connection)
    context.run_migrations()
    after = context.get_context().get_current_revision()
    if before != after == schema.latest():
        replace_views(connection)
        caches.rebuild(connection)


def migrate_from_the_command_line() -> None:
    target = context.get_x_argument(as_dictionary=True).get("db")
    database = Database(target or context.config.get_main_option("sqlalchemy.url"))
    with database.migrating() as connection:
        migrate(connection)


if context.is_offline_mode():
    raise CommandError("--sql is not supported: the migrations inspect the database")
if given := context.config.attributes.get("connection"):
    migrate(given)
else:
    try:
        migrate_from_the_command_line()
    except RegistryError as error:
        raise CommandError(str(error)) from None
