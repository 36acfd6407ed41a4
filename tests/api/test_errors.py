"""Errors cross process boundaries whole."""

import importlib
import multiprocessing
import pickle
import pkgutil

import pytest

import registry
from registry import InvalidDocumentsError, Problem, Registry, RegistryError, UnknownNameError
from registry.errors import QueryTimeoutError, ReadOnlyQueryError
from registry.phrases import Phrase
from registry.serving.planning.search import NoPlanError
from tests.support import CHIP, write

ARGUMENTS = {
    UnknownNameError: ("chip", "h10", ["h100"]),
    NoPlanError: ("no", "it is too slow"),
    ReadOnlyQueryError: (),
    QueryTimeoutError: (1.5,),
    InvalidDocumentsError: ([Problem.of_file("a.yaml", "it is empty")],),
}


def family(base):
    return {base}.union(*map(family, base.__subclasses__()))


def test_every_error_survives_pickling():
    for module in pkgutil.walk_packages(registry.__path__, "registry."):
        if not module.name.startswith("registry.report"):
            importlib.import_module(module.name)
    for error_class in family(RegistryError):
        cause = Phrase("pass {force} to replace {path}", path="{a}")
        error = error_class(*ARGUMENTS.get(error_class, (cause,)))
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), copy.args) == (error_class, str(error), error.args)
        assert (vars(copy), copy.parameters) == (vars(error), error.parameters)


def ask_for(url, name):
    with Registry(url) as db:
        return db.chip(name), db.sql("select name from chips")[0]


def test_a_pool_hands_back_results_and_errors(db, url, tmp_path):
    write(tmp_path, "hardware/h100.yaml", CHIP)
    db.ingest(tmp_path)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        with pytest.raises(UnknownNameError, match="did you mean 'h100'"):
            pool.apply_async(ask_for, (url, "h10")).get(timeout=120)
        chip, row = pool.apply_async(ask_for, (url, "h100")).get(timeout=120)
    assert (chip, row.name) == (db.chip("h100"), "h100")
