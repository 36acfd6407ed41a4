"""The settings that each of our transactions makes, whatever a role's or a database's are.

All are local to the transaction, since a pooler hands the connection on to others.
"""

import sqlalchemy as sa

_FIXED = {
    "client_encoding": "'UTF8'",
    # Below 1, doubles are rounded on their way to us.
    "extra_float_digits": "3",
    "bytea_output": "hex",
    "standard_conforming_strings": "on",
    "transform_null_equals": "off",
    "array_nulls": "on",
    "quote_all_identifiers": "off",
    "DateStyle": "'ISO, YMD'",
    "IntervalStyle": "postgres",
    "TimeZone": "'UTC'",
    # The views' unions look costly enough to compile, which takes longer than running them.
    "jit": "off",
}
# A writer waits for its turn, and is idle while it parses. Each with its first server version.
_TIMEOUTS = {
    "statement_timeout": 0,
    "lock_timeout": 0,
    "idle_in_transaction_session_timeout": 0,
    "transaction_timeout": 170_000,
}
# The first schema of the path that holds a registry goes before the rest, such as a role's own.
_PUT_REGISTRY_FIRST = """
SELECT set_config('search_path', concat_ws(', ', quote_ident(name),
                                           nullif(current_setting('search_path'), '')), true)
FROM (SELECT name FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place)
      ORDER BY (SELECT count(*) = 2 FROM pg_catalog.pg_tables WHERE schemaname = name
                AND tablename IN ('revision_log', 'alembic_version')) DESC, place
      LIMIT 1) AS chosen
"""


def fix_settings(connection: sa.Connection, server_version: int, options: str) -> None:
    """A timeout among the connection's own `options` is the user's wish, and stays."""
    lifted = {
        name: "0"
        for name, since in _TIMEOUTS.items()
        if server_version >= since and name not in options
    }
    settings = (lifted | _FIXED).items()
    connection.exec_driver_sql("; ".join(f"SET LOCAL {name} = {value}" for name, value in settings))


def put_registry_first(connection: sa.Connection) -> None:
    connection.exec_driver_sql(_PUT_REGISTRY_FIRST)
