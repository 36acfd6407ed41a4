import os
import shutil
import uuid

import psycopg
import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings

from registry import Registry
from registry.cli import main
from tests import postgres
from tests.support import PROJECT, SHARED, Outcome, Repo, skip_or_fail

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(monkeypatch):
    monkeypatch.delenv("REGISTRY_DB", raising=False)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)


@pytest.fixture(scope="session")
def postgres_url():
    """The URL of a server on which we may create databases."""
    if url := os.environ.get("REGISTRY_TEST_POSTGRES"):
        yield url
        return
    binaries = postgres.find_binaries()
    if not binaries:
        skip_or_fail("no Postgres: install its server, or set REGISTRY_TEST_POSTGRES to a URL")
    with postgres.Server(binaries) as server:
        yield server.url


@pytest.fixture
def new_database(request, tmp_path_factory):
    """Makes empty databases: new_database("sqlite") or new_database("postgres") gives its --db."""

    def administer(statement):
        with psycopg.connect(request.getfixturevalue("postgres_url"), autocommit=True) as admin:
            admin.execute(statement)

    def make(engine):
        name = f"registry_test_{uuid.uuid4().hex[:12]}"
        if engine == "sqlite":
            return str(tmp_path_factory.mktemp("db") / "registry.db")
        server = sa.make_url(request.getfixturevalue("postgres_url"))
        administer(f"CREATE DATABASE {name}")
        request.addfinalizer(lambda: administer(f"DROP DATABASE {name} WITH (FORCE)"))
        return server.set(database=name).render_as_string(hide_password=False)

    return make


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


@pytest.fixture
def url(engine, new_database):
    """The --db of an empty database, on each engine in turn."""
    return new_database(engine)


@pytest.fixture
def db(url):
    with Registry(url) as registry:
        yield registry


@pytest.fixture
def catalog(tmp_path):
    """A copy of the starter catalog."""
    return shutil.copytree(PROJECT / "catalog", tmp_path / "catalog")


@pytest.fixture
def shared():
    """The public data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("the public data is not in ../shared")
    return SHARED / "data"


@pytest.fixture
def run(capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def cli(run, url, monkeypatch):
    """As `run`, on the database of `url` and `db`."""
    monkeypatch.setenv("REGISTRY_DB", url)
    return run


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "repo")
