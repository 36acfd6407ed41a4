"""A newcomer need not guess which class a name means, or which module comes first."""

import ast
from collections import Counter
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.support import PROJECT

MODULES = {
    ".".join(file.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__"): list(
        ast.walk(ast.parse(file.read_text()))
    )
    for file in PROJECT.glob("registry/**/*.py")
}


def test_no_class_name_is_defined_twice():
    names = Counter(
        node.name for nodes in MODULES.values() for node in nodes if isinstance(node, ast.ClassDef)
    )
    assert names["Registry"] == 1
    assert not {name for name, count in names.items() if count > 1}


def test_nothing_is_keyed_on_an_objects_address():
    """An address is used again once its object is freed, and a cache then gives another's value."""
    assert not [
        f"{module}:{node.lineno}"
        for module, nodes in MODULES.items()
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "id"
    ]


def imported_by(nodes):
    """The modules that these nodes import, also within functions and for types alone."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in named)


def test_no_modules_import_each_other():
    graph = {module: set(imported_by(nodes)) for module, nodes in MODULES.items()}
    assert "registry.api.reader" in graph["registry.api.registry"]
    graph["registry"].clear()  # It loads the public names on first use.
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))
