"""A throw-away Postgres server, from the system's binaries."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def find_binaries():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = on_path or (debian[-1] if debian else None)
    return initdb and Path(initdb).resolve().parent


class Server:
    """Listens on a Unix socket only. Postgres will not run as root, so root runs it as nobody."""

    def __init__(self, binaries, fsync="off"):
        self.fsync = fsync
        self.binaries = binaries
        self.user = "nobody" if os.geteuid() == 0 else None
        # Not pytest's folder: a socket's path must be short.
        self.folder = Path(tempfile.mkdtemp(prefix="pg-", dir="/tmp"))
        self.data = self.folder / "data"
        self.url = f"postgresql://postgres@/postgres?host={self.folder}"
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def run(self, program, *arguments):
        command = [self.binaries / program, "-D", self.data, *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=True, capture_output=True)

    def start(self):
        options = f"-k {self.folder} -c listen_addresses='' -c fsync={self.fsync}"
        self.run("pg_ctl", "-o", options, "-l", self.folder / "log", "-w", "start")

    def stop(self, mode="immediate"):
        self.run("pg_ctl", "-m", mode, "-w", "stop")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if (self.data / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)
