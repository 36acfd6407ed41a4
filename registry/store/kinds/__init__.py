"""How each kind is stored: `STORED`, in the module that has the kind's name."""

from importlib import import_module

from registry.documents.kind import Kind
from registry.documents.kinds import BY_ENTITY, KINDS
from registry.documents.table.kind import TableEntity
from registry.store.selects import Select
from registry.store.stored_kind import StoredKind
from registry.store.stored_table import StoredTable

STORED_KINDS: list[StoredKind] = [import_module(f"{__name__}.{k.name}").STORED for k in KINDS]
_BY_NAME = {each.kind.name: each for each in STORED_KINDS}


def stored(kind: Kind) -> StoredKind:
    return _BY_NAME[kind.name]


def stored_in(document_key: str) -> list[StoredKind]:
    """The kinds whose entities a document may hold: all those of its folder."""
    folder = document_key.partition("/")[0]
    return [each for each in STORED_KINDS if each.kind.folder == folder]


def stored_table(entity: TableEntity) -> StoredTable:
    held = stored(BY_ENTITY[type(entity)])
    assert isinstance(held, StoredTable)
    return held


def rows_query(entity: TableEntity, revision: int) -> Select:
    """A table document's rows at a revision, each led by its number."""
    held = stored_table(entity)
    return held.rows_at(f"{held.kind.folder}/{entity.name}", entity.type, revision)
