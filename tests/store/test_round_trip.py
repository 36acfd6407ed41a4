"""Every key of every kind survives the tables and both exports."""

import sqlalchemy as sa

from registry import validate
from registry.documents.folders import scan
from registry.documents.keys.containers import ListOf, MapOf
from registry.documents.keys.records import Record
from registry.documents.kinds import KINDS
from registry.store import tables
from registry.store.database import Database
from tests.support import files_in
from tests.tampering import SAMPLES


def entities_in(root, kind):
    found = (e for document in scan([root]).documents.values() for e in document.parse().entities)
    return [entity for entity in found if type(entity) is kind.entity]


def declared(held):
    """Each key at any depth, as its model and its name: a record used twice needs one sample."""
    if isinstance(held, ListOf | MapOf):
        yield from declared(held.item)
    for name, key in held.keys.items() if isinstance(held, Record) else ():
        yield held.model.__name__, name
        yield from declared(key.type)


def test_the_samples_have_every_key(monkeypatch):
    stated, read = set(), Record.draft

    def noting(record, *arguments, **keywords):
        draft = read(record, *arguments, **keywords)
        stated.update((record.model.__name__, name) for name in draft.values)
        return draft

    monkeypatch.setattr(Record, "draft", noting)
    assert validate(SAMPLES) == []
    lacking = {kind.name: sorted(set(declared(kind.record)) - stated) for kind in KINDS}
    assert not any(lacking.values()), "state these in a file of tests/samples"


def test_the_samples_come_back_as_they_went_in(db, tmp_path):
    db.ingest(SAMPLES)
    db.export(tmp_path / "bytes")
    db.export(tmp_path / "canonical", canonical=True)
    assert files_in(tmp_path / "bytes") == files_in(SAMPLES)
    for kind in KINDS:
        sides = (
            entities_in(SAMPLES, kind),
            db.list(kind.name),
            entities_in(tmp_path / "canonical", kind),
        )
        given, held, exported = ({e.identity: (e, e.notes) for e in side} for side in sides)
        assert given, f"tests/samples has no {kind.name}"
        assert given == held == exported
    again = db.ingest(tmp_path / "canonical")
    assert (again.added, again.changed, again.removed, again.reordered) == (0, 0, 0, 0)


def test_the_migrations_have_each_column_in_the_order_that_digests_take(db, url):
    """If a new key comes before released ones in its record, name those in `first`."""
    db.upgrade()
    with Database(url).reading() as head:
        migrated = sa.inspect(head.connection).get_multi_columns()
    for name, table in tables.metadata.tables.items():
        columns = [(column["name"], column["nullable"]) for column in migrated[None, name]]
        assert columns == [(column.name, column.nullable) for column in table.c], name
