import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.compatibility.story import git
from tests.support import connect, is_postgres

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


@dataclass
class Release:
    folder: Path

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_bytes())

    def load(self, url):
        """Fill an empty database as the release left it."""
        with connect(url) as connection:
            if is_postgres(url):
                connection.execute((self.folder / "postgres.sql").read_bytes())
            else:
                connection.executescript((self.folder / "sqlite.sql").read_text("utf-8"))
            connection.commit()

    def clone(self, repo):
        """The repository that it imported, with the same commits."""
        history = (self.folder / "repository.fast-export").read_bytes()
        git(repo.root, "fast-import", "--quiet", input=history)
        git(repo.root, "reset", "-q", "--hard", "main")
        repo.day = 10


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return Release(request.param)


def since(version):
    """For a test of what earlier releases lacked."""
    folders = RELEASES[[folder.name for folder in RELEASES].index(version) :]
    return pytest.mark.parametrize("release", folders, ids=lambda f: f.name, indirect=True)
