"""Columns that follow from a dataclass, and the mistakes that are refused when it is declared."""

from collections.abc import Mapping
from dataclasses import dataclass, field, make_dataclass

import pytest

from registry.store.codec import ELSEWHERE, Codec, spread


@dataclass(frozen=True)
class Inner:
    count: int
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outer:
    name: str
    on: bool | None = None
    size: int | str | None = None
    one: Inner | None = None
    many: Mapping[str, Inner] = field(default_factory=dict)


def test_scalars_get_columns_and_the_rest_is_json_in_one_layout():
    codec = Codec(Outer, {"one": spread(Inner, "one_")}, first="on")
    full = Outer("a", False, "auto", Inner(0, ("x",)), {"z": Inner(1), "y": Inner(2, ("é",))})
    assert [c.name for c in codec.columns] == [
        "on",
        "name",
        "size",
        "one_count",
        "one_tags",
        "many",
    ]
    many = '{"y": {"count": 2, "tags": ["é"]}, "z": {"count": 1}}'
    assert codec.encode(full) == (0, "a", '"auto"', 0, '["x"]', many)
    assert codec.encode(Outer("b")) == (None, "b", None, None, None, None)
    assert all(codec.decode(codec.encode(value)) == value for value in (full, Outer("b", size=0)))


@pytest.mark.parametrize("hint", [bytes, set[str], tuple[int, str], Inner | Mapping[str, int]])
def test_a_field_that_no_column_can_hold_is_refused(hint):
    with pytest.raises(TypeError, match=r"no column is known|cannot tell"):
        Codec(make_dataclass("Odd", [("odd", hint)]))


def test_a_misspelt_field_and_a_column_named_twice_are_refused():
    with pytest.raises(TypeError, match="no field ones"):
        Codec(Outer, {"ones": ELSEWHERE})
    with pytest.raises(TypeError, match="same name"):
        Codec(Outer, {"one": spread(Inner, count="name")})
