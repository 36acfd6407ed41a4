"""Every type that a caller can be handed has a public name."""

import inspect
import sys
import typing
from functools import cached_property

import registry
from registry.documents.kinds import KINDS

EXPORTS = {name: getattr(registry, name) for name in registry.__all__}


def evaluated(annotation, module):
    """A name that is imported only for type checkers is found only if it is exported."""
    holder = type("Holder", (), {"__annotations__": {"it": annotation}})
    return typing.get_type_hints(holder, {}, EXPORTS | vars(sys.modules[module]))["it"]


def returned_by(function):
    function = inspect.unwrap(function)
    return evaluated(function.__annotations__["return"], function.__module__)


def offered_by(owner):
    """The types of a class's public fields, and those that its public methods return."""
    for base in filter(is_ours, owner.__mro__):
        for name, annotation in inspect.get_annotations(base).items():
            if not name.startswith("_"):
                yield evaluated(annotation, base.__module__)
        for name, member in vars(base).items():
            if isinstance(member, property | cached_property):
                member = getattr(member, "fget", None) or member.func
            member = getattr(member, "__func__", member)
            if inspect.isfunction(member) and (not name.startswith("_") or name == "__iter__"):
                yield returned_by(member)


def is_ours(hint):
    return inspect.isclass(hint) and hint.__module__.startswith("registry.")


def reachable(roots):
    """Our classes within these types, and within what those classes offer."""
    found, pending = set(), list(roots)
    while pending:
        hint = pending.pop()
        pending += [*typing.get_args(hint), *filter(None, [typing.get_origin(hint)])]
        if is_ours(hint) and hint not in found:
            found.add(hint)
            pending += offered_by(hint)
    return found


def test_every_type_that_is_returned_is_exported():
    functions = filter(inspect.isfunction, EXPORTS.values())
    found = reachable([*filter(is_ours, EXPORTS.values()), *map(returned_by, functions)])
    missing = [f"{c.__module__}.{c.__name__}" for c in found if EXPORTS.get(c.__name__) is not c]
    assert not missing, f"add to registry/api/exports.py: {sorted(missing)}"


def test_the_walk_reaches_nested_types():
    nested = {registry.Source, registry.KeyChange, registry.Row, registry.Input}
    assert nested <= reachable([registry.Registry])


def test_every_kind_of_entity_is_exported():
    """`list` and `show` return them as an Entity."""
    assert [kind.name for kind in KINDS if kind.entity not in EXPORTS.values()] == []
