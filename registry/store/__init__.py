"""Tables, views, ingest, export and user SQL."""
