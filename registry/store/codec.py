"""How a dataclass becomes a row, and comes back. Columns follow from its fields and their types."""

import dataclasses
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter, itemgetter
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import sqlalchemy as sa

from registry.documents.keys.records import constructor
from registry.store.backends.base import Values
from registry.store.tables import TEXT

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode

_SCALARS: dict[Any, Any] = {str: TEXT, int: sa.BigInteger, float: sa.Double, bool: sa.Boolean}
_EMPTY: tuple[Any, ...] = (None, (), {})
_declared_fields: Callable[[Any], tuple[dataclasses.Field[Any], ...]] = cache(dataclasses.fields)


class StoredColumn(NamedTuple):
    name: str
    type: Any
    nullable: bool = True


@dataclass(frozen=True)
class Field:
    """The columns that hold one attribute. An unset one is NULL in all of them."""

    columns: list[StoredColumn]
    encode: Callable[[Any], Any] | None = None
    """To the column's value, or to a tuple for several columns. None leaves it as it is."""
    decode: Callable[[Any], Any] | None = None


ELSEWHERE = Field([])
"""For an attribute that another table holds."""


class Computed(NamedTuple):
    """A column that is only written, for the views' sake."""

    column: StoredColumn
    value: Callable[[Any], Any]


class Codec:
    """A text, number or boolean gets a column of its name; anything nested, a column of JSON.

    `fields` replaces that for some attributes. `first` names the columns that lead, in their order;
    the others follow as they are declared. Digests depend on the order.
    """

    def __init__(
        self,
        model: type,
        fields: Mapping[str, Field] | None = None,
        computed: Collection[Computed] = (),
        first: str = "",
    ) -> None:
        self._fields = _fields_of(model, fields or {})
        self._computed = [item.value for item in computed]
        self._construct = constructor(model)
        self._without_default = {
            item.name: None
            for item in dataclasses.fields(model)
            if item.default is item.default_factory is dataclasses.MISSING
        }
        declared = [column for field in self._fields.values() for column in field.columns]
        declared += [item.column for item in computed]
        by_name = {column.name: column for column in declared}
        if len(by_name) < len(declared):
            raise TypeError(f"two fields of {model.__name__} have a column of the same name")
        self.columns = [by_name[name] for name in dict.fromkeys([*first.split(), *by_name])]
        self._attributes = _picker(attrgetter, list(self._fields))
        self._in_order = _picker(itemgetter, [declared.index(column) for column in self.columns])
        self._encoders = [
            (place, field.encode, len(field.columns), all(c.nullable for c in field.columns))
            for place, field in enumerate(self._fields.values())
            if field.encode
        ][::-1]
        self._decoders = [
            (name, itemgetter(*places), field.decode, (None,) * len(places) if places[1:] else None)
            for name, field in self._fields.items()
            if (places := [self.columns.index(column) for column in field.columns])
        ]

    def encode(self, entity: Any) -> Values:
        row = list(self._attributes(entity))
        # From the last, since a field of several columns moves those that follow it.
        for place, encode, width, may_be_null in self._encoders:
            is_unset = may_be_null and row[place] in _EMPTY
            if width == 1:
                row[place] = None if is_unset else encode(row[place])
            else:
                row[place : place + 1] = (None,) * width if is_unset else encode(row[place])
        for value in self._computed:
            row.append(value(entity))
        return self._in_order(row)

    def decode(self, row: Values, **more: Any) -> Any:
        """The entity in a row of `columns`. `more` gives the attributes that are held elsewhere."""
        for name, held_in, decode, unset in self._decoders:
            if (held := held_in(row)) != unset:
                more[name] = decode(held) if decode else held
        return self._construct(self._without_default | more)


def _picker(getter: Any, keys: Sequence[object]) -> Callable[[Any], Values]:
    """An `attrgetter` or `itemgetter` that gives a tuple even for one key."""
    pick: Callable[[Any], Any] = getter(*keys)
    return pick if len(keys) > 1 else lambda held: (pick(held),)


def _fields_of(model: type, given: Mapping[str, Field]) -> dict[str, Field]:
    hints = get_type_hints(model)
    if unknown := given.keys() - hints.keys():
        raise TypeError(f"{model.__name__} has no field {', '.join(sorted(unknown))}")
    fields = {
        item.name: given.get(item.name) or field_for(item.name, hints[item.name], _may_lack(item))
        for item in dataclasses.fields(model)
    }
    return {name: field for name, field in fields.items() if field.columns}


def _may_lack(item: dataclasses.Field[Any]) -> bool:
    return item.default in _EMPTY or item.default_factory is not dataclasses.MISSING


def field_for(name: str, hint: Any, nullable: bool) -> Field:
    """One column for a value of this type."""
    first, *others = _alternatives(hint)
    nullable = nullable or NoneType in get_args(hint)
    if first in _SCALARS and not others:
        column = StoredColumn(name, _SCALARS[first], nullable)
        return Field([column], int, bool) if first is bool else Field([column])
    revive = _reviver(hint)
    return Field(
        [StoredColumn(name, TEXT, nullable)],
        lambda value: to_json(_as_data(value)),
        lambda text: revive(json.loads(text)),
    )


def spread(model: type, prefix: str = "", *, required: bool = False, **renamed: str) -> Field:
    """A nested record as a column for each of its fields, rather than as JSON."""
    codec = Codec(model)
    columns = [
        StoredColumn(renamed.get(name, prefix + name), type, nullable or not required)
        for name, type, nullable in codec.columns
    ]
    if len(columns) > 1:
        return Field(columns, codec.encode, codec.decode)
    return Field(columns, lambda value: codec.encode(value)[0], lambda held: codec.decode((held,)))


def _as_data(value: Any) -> Any:
    """A value as JSON data, the same for equal values: maps sorted, and unset fields left out."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (tuple, list)):
        return [_as_data(item) for item in value]
    if not dataclasses.is_dataclass(value):
        return {key: _as_data(value[key]) for key in sorted(value)}
    return {
        item.name: held if type(held) is str else _as_data(held)
        for item in _declared_fields(type(value))
        if (held := getattr(value, item.name)) not in _EMPTY
        or not (held == item.default or item.default_factory is dict)
    }


def _reviver(hint: Any) -> Callable[[Any], Any]:
    """A function from JSON data to a value of this type. In a union, the data's type chooses."""
    if hint is Any:
        return _with_tuples
    by_data_type: dict[type, Callable[[Any], Any]] = {}
    for option in _alternatives(hint):
        if option in _SCALARS:
            continue
        data_type, revive = _container_reviver(option)
        if by_data_type.setdefault(data_type, revive) is not revive:
            raise TypeError(f"JSON cannot tell the alternatives of {hint} apart")
    return lambda data: by_data_type[type(data)](data) if type(data) in by_data_type else data


def _with_tuples(data: Any) -> Any:
    """JSON data with a tuple for each list, as documents are read."""
    if isinstance(data, dict):
        return {key: _with_tuples(held) for key, held in data.items()}
    return tuple(map(_with_tuples, data)) if isinstance(data, list) else data


def _container_reviver(hint: Any) -> tuple[type, Callable[[Any], Any]]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (tuple, list) and len(set(arguments) - {...}) == 1:
        item = _reviver(arguments[0])
        return list, lambda data: origin(map(item, data))
    if origin in (dict, Mapping) and arguments[0] is str:
        member = _reviver(arguments[1])
        return dict, lambda data: {key: member(held) for key, held in data.items()}
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        members = {name: _reviver(each) for name, each in get_type_hints(hint).items()}
        return dict, lambda data: hint(**{name: members[name](data[name]) for name in data})
    raise TypeError(f"no column is known for a {hint}; give the stored kind a Field for it")


def _alternatives(hint: Any) -> list[Any]:
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return [option for option in options if option is not NoneType]
