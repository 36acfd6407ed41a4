"""A throw-away PgBouncer in transaction mode, on a Unix socket only."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support import skip_or_fail

_START_SECONDS = 20


@contextmanager
def pooled(url):
    """The URL of that database through a pool of one connection, which every client must share."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        skip_or_fail("no PgBouncer: install pgbouncer")
    # It will not run as root, and a socket's path must be short.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="pool-", dir="/tmp") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
        (folder / "pool.ini").write_text(_configuration(url, folder))
        with subprocess.Popen([program, "-q", folder / "pool.ini"], user=user, cwd="/") as process:
            try:
                _wait_for(folder / ".s.PGSQL.6432", process)
                yield f"postgresql://client@/registry?host={folder}&port=6432"
            finally:
                process.kill()


def _configuration(url, folder):
    with psycopg.connect(url) as connection:
        keys = ("host", "port", "dbname", "user", "password")
        found = {key: getattr(connection.info, key) for key in keys}
    return f"""
[databases]
registry = {" ".join(f"{key}={value}" for key, value in found.items() if value)}
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 1
"""


def _wait_for(socket, process):
    deadline = time.monotonic() + _START_SECONDS
    while not socket.exists():
        assert process.poll() is None, "PgBouncer stopped"
        assert time.monotonic() < deadline, "PgBouncer did not start"
        time.sleep(0.01)
