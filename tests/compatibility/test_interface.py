"""Whatever a release let its users write still means the same."""

from itertools import takewhile

from tests.compatibility import interface, readings
from tests.support import PROJECT


def positional(parameters):
    return [word.partition("=")[0] for word in takewhile(lambda word: word != "*", parameters)]


def required(parameters):
    return {word for word in parameters if "=" not in word and "*" not in word}


def defaults(parameters):
    return {word.partition("=")[0]: word.partition("=")[2] for word in parameters if word != "*"}


def breaks(old, new):
    """The ways in which a call that `old` took would fail, or mean something else."""
    if positional(new)[: len(positional(old))] != positional(old):
        yield f"takes {positional(new)} by position"
    yield from (f"requires {name}" for name in required(new) - required(old))
    now = defaults(new)
    for name, default in defaults(old).items():
        if name not in now and "**" not in new:
            yield f"lost {name}"
        elif default and now.get(name) and default != now[name]:
            yield f"has {name}={now[name]}"


def test_a_break_is_noticed_and_an_addition_is_none():
    old = ["a", "b=1", "*", "c="]
    assert not [*breaks(old, ["a=0", "b=1", "d=2", "*", "e=3", "c=None"])]
    for new in (["b=1", "a=0", "*", "c="], old[:3], [*old, "d"], ["a", "b=2", "*", "c="]):
        assert [*breaks(old, new)]


def test_every_name_and_parameter_is_still_there(release):
    broken = []
    for path, old in release.read("python").items():
        try:
            new = interface.python_name(path)
        except (AttributeError, ImportError):
            broken.append(f"{path} is gone")
            continue
        if old is not None:
            broken += [f"{path} {how}" for how in breaks(old, new or [])]
    assert not broken, "\n".join(broken)


def test_every_class_keeps_its_bases(release):
    now = interface.base_classes()
    for name, bases in release.read("bases").items():
        assert set(bases) <= set(now[name]), name


def test_every_command_and_flag_is_still_there(release):
    now = interface.commands()
    for name, old in release.read("commands").items():
        new = now[name]
        assert set(old["flags"]) <= set(new["flags"]), name
        assert set(new["required_flags"]) <= set(old["required_flags"]), name
        assert new["required_arguments"] <= old["required_arguments"], name
        assert new["arguments"] >= old["arguments"], name


def test_no_released_migration_has_changed(release):
    for name, digest in release.read("migrations").items():
        assert readings.sha256(PROJECT / "migrations/versions" / name) == digest, name
