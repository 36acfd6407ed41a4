"""Each limit is refused as it is met: with little memory and processor time, and no database."""

import os

import pytest

from registry import validate
from registry.documents import limits
from tests.faults.processes import run_command
from tests.support import CHIP, Repo, entry, write, write_set

pytestmark = pytest.mark.slow

CAPS = {"more_mib": 400, "cpu_seconds": 20}
HUGE = 30 * 2**20
MODEL = "name: m\nsource: {provider: p, repo: r, revision: v}\n"
CHIP_FILE, CONFIG, GRAPH = "hardware/a.yaml", "models/m/config.json", "models/m/graph.yaml"


def bomb(first, level):
    """Ten times as large at each of twenty levels."""
    levels = (f"a{n + 1}: &a{n + 1} {level.format(', '.join([f'*a{n}'] * 10))}" for n in range(20))
    return "\n".join([f"a0: &a0 {first}", *levels])


CASES = {
    "lists": (CHIP_FILE, lambda: "[" * HUGE, "64 levels"),
    "maps": (CHIP_FILE, lambda: "{a: " * (HUGE // 4), "64 levels"),
    "block lists": (CHIP_FILE, lambda: "- " * (HUGE // 2), "64 levels"),
    "keys": (CHIP_FILE, lambda: "? " * (HUGE // 2), "64 levels"),
    "an unchecked file": (GRAPH, lambda: "name: m\nx: " + "[" * HUGE, "64 levels"),
    "json": (CONFIG, lambda: '{"a":' * (HUGE // 5), "64 levels"),
    "aliases": (CHIP_FILE, lambda: bomb("x", "[{}]"), "1,000,000 nodes"),
    "merges": (CHIP_FILE, lambda: bomb("{k: v}", "{{x: [{0}], <<: [{0}]}}"), "1,000,000 nodes"),
    "aliased text": (CHIP_FILE, lambda: bomb("x" * 2**20, "[{}]"), "characters"),
    "an alias of itself": (CHIP_FILE, lambda: "a: &a [*a]", "no anchor"),
    "a name": ("devices/storage.yaml", lambda: f"? {'n' * HUGE}\n: {{}}", "200 characters"),
    "digits": (CHIP_FILE, lambda: CHIP.replace("132", "9" * HUGE), "64 bits"),
    "an exponent": (CHIP_FILE, lambda: CHIP.replace("132", "1e999999999"), "64 bits"),
    "json digits": (CONFIG, lambda: f'{{"a": {"9" * HUGE}}}', "64 bits"),
    "a raw NUL": (CHIP_FILE, lambda: CHIP + "_comment: a" + "\0" * HUGE, "NUL"),
    "an escaped NUL": (CHIP_FILE, lambda: CHIP + '_comment: "a\\0"', "NUL"),
}


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "catalog", "models/m/model.yaml", MODEL)
    write(tmp_path / "catalog", CONFIG, '{"a": 1}')
    write(tmp_path / "catalog", "hardware/good.yaml", CHIP)
    return tmp_path / "catalog"


def refusal(root, *options):
    database = root.parent / "r.db"
    ended = run_command("ingest", root, *options, "--db", database, **CAPS)
    assert (ended.status, "Traceback" in ended.err) == (1, False), ended.err[-2000:]
    assert len(ended.err) < 3000
    assert not database.exists()
    return ended.err


@pytest.mark.parametrize("case", CASES)
def test_a_file_far_past_a_limit(root, case):
    path, content, reason = CASES[case]
    file = write(root, path, content())
    said = refusal(root)
    file.unlink()
    assert f"{file}:" in said
    assert reason in said


@pytest.mark.parametrize("path", [CHIP_FILE, CONFIG, GRAPH])
def test_a_file_larger_than_memory_is_not_read(root, path):
    os.truncate(write(root, path, ""), 2**32)
    assert "32 MiB" in refusal(root)


def test_a_committed_file_past_the_limit(root):
    os.truncate(write(root, CHIP_FILE, ""), limits.FILE_BYTES + 1)
    Repo(root).commit()
    assert "32 MiB" in refusal(root, "--git")


@pytest.mark.parametrize("over", [0, 1])
def test_each_limit_is_exact(root, over):
    padding = limits.FILE_BYTES + over - len(CHIP)
    write(root, "hardware/large.yaml", CHIP + "#" * padding)
    write(root, f"hardware/{'n' * (200 + over)}.yaml", CHIP)
    write(root, "hardware/wide.yaml", CHIP.replace("132", str(2**63 - 1 + over)))
    write(root, CONFIG, '{"a":' * (64 + over) + "1" + "}" * (64 + over))
    write_set(root, entry("n" * (200 + over)))
    assert len([p for p in validate(root) if p.severity == "error"]) == 5 * over


@pytest.mark.parametrize("path", [CHIP_FILE, CONFIG])
def test_a_pipe_or_a_device_in_place_of_a_file(root, path):
    (root / path).unlink(missing_ok=True)
    os.mkfifo(root / path)
    assert "not a regular file" in refusal(root)
    assert "not a regular file" in run_command("validate", root / path, **CAPS).out
    (root / path).unlink()
    (root / path).symlink_to("/dev/zero")
    assert "not a regular file" in refusal(root)


@pytest.mark.parametrize(
    ("link", "target", "reason"),
    [
        (CHIP_FILE, "a.yaml", "symbolic links"),
        ("hardware/again", ".", "link loop"),
        ("hardware/up", "..", "link loop"),
        ("coefficients", "coefficients", "symbolic links"),
        ("models/other", "other", "loops"),
    ],
)
def test_a_link_loop(root, link, target, reason):
    (root / link).symlink_to(target)
    assert reason in refusal(root)


def test_running_out_of_memory_is_one_line(root):
    write(root, GRAPH, "name: m\nx: [" + "[]," * (HUGE // 6) + "]")
    assert "memory" in run_command("validate", root, more_mib=64).complaint(3)
