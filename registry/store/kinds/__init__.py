"""How each kind is stored: `STORED`, in the module that has the kind's name."""

from importlib import import_module

from registry.documents.kind import Kind
from registry.documents.kinds import KINDS
from registry.store.stored_kind import StoredKind

STORED_KINDS: list[StoredKind] = [import_module(f"{__name__}.{k.name}").STORED for k in KINDS]
_BY_NAME = {each.kind.name: each for each in STORED_KINDS}


def stored(kind: Kind) -> StoredKind:
    return _BY_NAME[kind.name]


def stored_in(document_key: str) -> list[StoredKind]:
    """The kinds whose entities a document may hold: all those of its folder."""
    folder = document_key.partition("/")[0]
    return [each for each in STORED_KINDS if each.kind.folder == folder]
