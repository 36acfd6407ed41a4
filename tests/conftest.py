import os
import shutil
import uuid
from contextlib import ExitStack, contextmanager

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


def pytest_configure(config):
    config.addinivalue_line("markers", "blank_database: `url` and `db` have no schema yet")
    config.addinivalue_line("markers", "slow: slow by nature; `make test-slow` runs it")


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


@contextmanager
def _postgres_database(server, template="template1"):
    name = f"registry_test_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield sa.make_url(server).set(database=name).render_as_string(hide_password=False)
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _set_up(url):
    with Registry(url) as registry:
        registry.upgrade()
    return url


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    return _set_up(str(tmp_path_factory.mktemp("template") / "registry.db"))


@pytest.fixture(scope="session")
def _postgres_template(postgres_url):
    with _postgres_database(postgres_url) as url:
        yield sa.make_url(_set_up(url)).database


@pytest.fixture
def new_database(request, tmp_path_factory):
    """Makes empty databases: new_database("sqlite") or new_database("postgres") gives its --db.

    With `set_up`, it is a copy of one that has the schema: migrating takes longer than most tests.
    """

    def make(engine, set_up=False):
        template = [request.getfixturevalue(f"_{engine}_template")] if set_up else []
        if engine == "postgres":
            server = request.getfixturevalue("postgres_url")
            databases = ExitStack()
            request.addfinalizer(databases.close)
            return databases.enter_context(_postgres_database(server, *template))
        file = str(tmp_path_factory.mktemp("db") / "registry.db")
        return shutil.copy(*template, file) if template else file

    return make


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.param


@pytest.fixture
def url(request, engine, new_database):
    """The --db of a registry with no revision, on each engine in turn."""
    return new_database(engine, set_up=not request.node.get_closest_marker("blank_database"))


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
