"""Ctrl-C at the moments when Python or a driver would lose it or print a traceback."""

import subprocess
import sys

import pytest

PROGRAM = """
import signal, time
import sqlalchemy
from registry import Registry
from registry.__main__ import run

def interrupt(*_):
    signal.raise_signal(signal.SIGINT)

def in_a_finalizer(*_):
    type("Garbage", (), {{"__del__": interrupt}})()
    time.sleep(180)

def then_tidying_fails(*_):
    try:
        interrupt()
    finally:
        raise OSError("cannot tidy up")

signal.signal(signal.SIGINT, signal.default_int_handler)
{}
run()
"""


@pytest.mark.parametrize(
    "moment",
    [
        "Registry.upgrade = in_a_finalizer",
        "Registry.upgrade = then_tidying_fails",
        "sqlalchemy.engine.default.DefaultDialect.do_close = interrupt",
    ],
    ids=["in a finalizer", "then tidying fails", "as a connection closes"],
)
def test_ctrl_c_is_one_line(tmp_path, moment):
    command = [sys.executable, "-c", PROGRAM.format(moment), "db", "upgrade"]
    done = subprocess.run([*command, "--db", tmp_path / "r.db"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")
