import pytest
import sqlalchemy as sa

from registry import RefusedError, UsageError
from tests.support import edit


def test_a_snapshot_keeps_its_revision_and_reads_each_figure_once(db, catalog):
    def decode(reader, batch):
        return reader.calc.decode("llama-3.1-70b", "h100", batch=batch, chips=8, corrected=True)

    db.ingest(catalog)
    statements = []
    with db.snapshot() as snapshot:
        edit(catalog, "hardware/h100.yaml", "BwPeakTBs: 3.35", "BwPeakTBs: 3")
        db.ingest(catalog)
        assert (snapshot.revision, snapshot.chip("h100").bw_peak_tb_s) == (1, 3.35)
        assert decode(snapshot, 1) == decode(db.at(1), 1) != decode(db, 1)

        def count(*arguments):
            statements.append(arguments)

        sa.event.listen(sa.Engine, "before_cursor_execute", count)
        try:
            held = decode(snapshot, 2)
            assert statements == []
            assert held == decode(db.at(1), 2)
            assert statements
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", count)
    with db.at(1).snapshot() as past:
        assert decode(past, 2) == held
    with pytest.raises(UsageError, match="closed"):
        decode(snapshot, 1)


def test_a_failure_within_a_snapshot_harms_nothing_else(db, starter):
    with db.snapshot() as snapshot:
        with pytest.raises(RefusedError):
            snapshot.sql("select nothing from chips")
        with snapshot.stream("select name from chips") as rows:
            with pytest.raises(UsageError, match="one query at a time"):
                snapshot.sql("select 1")
            assert all(snapshot.chip(row.name) for row in rows)
        assert snapshot.sql("select 1", timeout=5) == [(1,)]
        assert snapshot.calc.ratio("h100", "ib-400g").result == {"intra_to_inter_ratio": 9}
    with pytest.raises(FileNotFoundError), db.snapshot():
        (starter / "absent").read_text()
