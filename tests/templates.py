"""Databases that are made once and then copied: to make one takes longer than most tests."""

import os
import shutil
import uuid

import psycopg
import sqlalchemy as sa

from registry import Registry
from tests.support import PROJECT


class Templates:
    """A `server` is the URL of a Postgres server, or None for SQLite."""

    def __init__(self, folders, cleanup):
        self._folders, self._cleanup, self._made = folders, cleanup, {}

    def copy(self, server, holding):
        """The --db of a new database that holds nothing, the "schema" or the "starter" catalog."""
        template = holding and self._template(server, holding)
        if server is None:
            file = str(self._folders.mktemp("db") / "registry.db")
            return shutil.copy(template, file) if template else file
        name = f"registry_test_{uuid.uuid4().hex[:12]}"
        source = sa.make_url(template).database if template else "template1"
        with psycopg.connect(server, autocommit=True) as admin:
            # It takes half the time of the default, and was the only way before Postgres 15.
            by_files = "STRATEGY FILE_COPY" if admin.info.server_version >= 150000 else ""
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {source} {by_files}")
        return sa.make_url(server).set(database=name).render_as_string(hide_password=False)

    def _template(self, server, holding):
        if (server, holding) not in self._made:
            self._made[server, holding] = self._make(server, holding)
        return self._made[server, holding]

    def _make(self, server, holding):
        url = self.copy(server, "schema" if holding == "starter" else None)
        if server and server == os.environ.get("REGISTRY_TEST_POSTGRES"):  # Others are thrown away.
            self._cleanup.callback(drop_database, server, url)
        with Registry(url) as registry:
            if holding == "starter":
                outside_git = self._folders.mktemp("starter") / "catalog"
                registry.ingest(shutil.copytree(PROJECT / "catalog", outside_git))
            else:
                registry.upgrade()
        return url


def drop_database(server, url):
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {sa.make_url(url).database} WITH (FORCE)")
