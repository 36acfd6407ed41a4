import sys

import pytest

from registry import Registry
from tests import postgres
from tests.support import skip_or_fail


@pytest.fixture(scope="session", autouse=True)
def _on_linux():
    if sys.platform != "linux":
        skip_or_fail("the fault tests watch processes through /proc")


@pytest.fixture(scope="session")
def own_server():
    """A Postgres server that tests may stop, so never the one of REGISTRY_TEST_POSTGRES."""
    binaries = postgres.find_binaries()
    if not binaries:
        skip_or_fail("no Postgres server to stop: install its binaries")
    with postgres.Server(binaries) as server:
        yield server


@pytest.fixture
def db(url):
    """With no pool: these tests count sessions, and stop the server."""
    with Registry(url) as registry:
        yield registry
