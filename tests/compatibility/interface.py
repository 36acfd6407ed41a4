"""The public names, parameters, commands and flags of whichever `registry` is imported."""

import dataclasses
import enum
import inspect
import pkgutil
import re
import typing

import typer

import registry
import registry.calc
from registry.cli import app


def python_names(manual):
    """Each public name's parameters, as `parameters` words them; None if it is not called.

    The manual makes public what `registry` and `registry.calc` export, with the fields of those
    classes. A method, a property or a constructor counts only where its code shows one.
    """
    code = " ".join(re.findall(r"```python.*?```|`[^`\n]+`", manual, re.S))
    shown = set(re.findall(r"\w+\(?", code))
    found = {}
    for module in (registry, registry.calc):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            is_called = f"{name}(" in shown or not inspect.isclass(value)
            found[path] = _call(value) if is_called else None
            found |= _members(path, value, shown) if inspect.isclass(value) else {}
    return found | _members("registry.Reader.calc", type(registry.Registry("unused.db").calc))


def python_name(path):
    """As an item of `python_names`, wherever the name is now defined."""
    if path.startswith("registry.Reader.calc."):
        return _call(getattr(registry.Registry("unused.db").calc, path.rpartition(".")[2]))
    owner, _, name = path.rpartition(".")
    owner = pkgutil.resolve_name(owner)
    if name in getattr(owner, "__dataclass_fields__", ()):
        return None
    return _call(getattr(owner, name))


def parameters(function):
    """Such as ["a", "b=1", "*", "c=None"], with the keys of an unpacked TypedDict as `key=`.

    "**" stands for any other keyword.
    """
    words = []
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            words += ["*", *([f"{key}=" for key in _unpacked(function, parameter)] or ["**"])]
        elif parameter.kind is parameter.VAR_POSITIONAL:
            words += ["*args", "*"]
        elif name != "self":
            words += ["*"] if parameter.kind is parameter.KEYWORD_ONLY else []
            words.append(name + _default(parameter.default))
    return list(dict.fromkeys(words))


def base_classes():
    """The exported or built-in classes that each exported class is an instance of."""
    classes = {
        name: getattr(module, name)
        for module in (registry, registry.calc)
        for name in module.__all__
        if inspect.isclass(getattr(module, name))
    }
    return {
        name: [
            base.__name__
            for base in value.__mro__[1:-1]
            if base in classes.values() or base.__module__ == "builtins"
        ]
        for name, value in classes.items()
    }


def commands(command=None, name="registry"):
    """Each command's arguments in order, its flags with their choices, and what it requires."""
    command = command or typer.main.get_command(app)
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    options = [p for p in command.params if p.param_type_name == "option"]
    flags = {flag: p for p in options for flag in (*p.opts, *p.secondary_opts)}
    choices = (f"{flag}={c}" for flag, p in flags.items() for c in _choices(p))
    found = {
        name: {
            "arguments": len(arguments),
            "required_arguments": sum(p.required for p in arguments),
            "flags": [*flags, *choices],
            "required_flags": [flag for flag, p in flags.items() if p.required],
        }
    }
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


def _choices(option):
    annotation = option.type_descriptor.annotation
    return [choice.value for choice in annotation] if isinstance(annotation, enum.EnumType) else []


def _members(path, owner, shown=None):
    ours = [base for base in owner.__mro__ if base.__module__.startswith("registry")]
    fields = [f.name for f in dataclasses.fields(owner)] if dataclasses.is_dataclass(owner) else []
    names = sorted({*fields, *(name for base in ours for name in vars(base))})
    return {
        f"{path}.{name}": None if name in fields else _call(getattr(owner, name))
        for name in names
        if not name.startswith("_")
        and (shown is None or name in fields or {name, f"{name}("} & shown)
    }


def _call(value):
    if inspect.isclass(value):
        value = value.__init__
    return parameters(value) if inspect.isfunction(value) or inspect.ismethod(value) else None


def _default(value):
    if value is inspect.Parameter.empty:
        return ""
    return f"={value!r}" if isinstance(value, int | float | str | tuple | None) else "="


def _unpacked(function, parameter):
    hint = parameter.annotation
    if isinstance(hint, str):
        hint = eval(hint, inspect.unwrap(function).__globals__)
    if typing.get_origin(hint) is not typing.Unpack:
        return []
    return list(typing.get_args(hint)[0].__annotations__)
