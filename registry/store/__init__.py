"""Tables, views, ingest, export and user SQL."""

# Each kind declares its own tables, and whoever lists the tables must see them all.
from registry.store import kinds  # noqa: F401
