"""A preview copies only the present, and an audit reads only the recent past. Neither may show."""

import random

from registry import Registry
from registry.api.preview import preview
from registry.audit import RULES, audited, run_audit
from registry.history.changes import diff
from registry.runtime import no_progress
from registry.store import tables
from registry.store.backends.sqlite import SQLite
from registry.store.database import Database
from registry.store.stored_kind import StoredKind
from registry.store.versions import versions
from tests.support import CHIP, SOURCE, entry, measured, write, write_set

OF_THE_PAST = [rule for rule in RULES if rule.check.__module__.endswith(".changes")]


def random_catalog(root, chance):
    """From few choices, so that values, scopes and notes often return to what they were."""

    def some(*choices):
        return chance.choices(choices, [4, *[1] * len(choices[1:])])[0]

    entries = [
        some(measured, entry)(
            name,
            chance.choice([0.5, 0.6, 0.7, 0.8, 0.9]),
            some(["h100"], ["h100", "h200"]),
            sources=[SOURCE | {"cite": some("A", "B")}],
        )
        for name in "abcdef"
        if some(True, False)
    ]
    write_set(root, *entries, measured("steady"))
    note = some("", "_comment: One.\n", "_comment: Two.\n")
    write(root, "hardware/h100.yaml", CHIP.replace("3.35", some("3.35", "3.4", "3.5")) + note)


def answers(earlier, now):
    return run_audit(now, OF_THE_PAST), run_audit(now, OF_THE_PAST, earlier), diff(earlier, now)


def test_a_preview_says_what_the_whole_history_says_after_the_ingest(
    db, url, tmp_path, monkeypatch
):
    chance, rules = random.Random(3), set()
    random_catalog(tmp_path, chance)
    db.ingest(tmp_path)
    for head in range(1, 7):
        random_catalog(tmp_path, chance)
        since = chance.randint(1, head)
        with preview(Database(url), [tmp_path], False, False, no_progress) as (before, after):
            previewed = answers(before.at(since), after)
        db.ingest(tmp_path)
        with Database(url).reading() as after, monkeypatch.context() as patch:
            assert run_audit(after, OF_THE_PAST) == previewed[0]
            patch.setattr(audited, "versions_with_a_past", versions)
            assert answers(after.at(since), after) == previewed
        rules |= {finding.rule for finding in previewed[0]}
    assert {"changed-without-evidence", "datasheet-moved", "scope-widened"} <= rules


def test_a_return_to_a_value_of_long_ago_is_still_no_finding(db, tmp_path):
    rules = ["changed-without-evidence"]
    for value in (0.5, 0.6, 0.7):
        write_set(tmp_path, entry(value=value))
        db.ingest(tmp_path)
    assert db.audit(rules=rules)
    write_set(tmp_path, entry(value=0.5))
    assert db.audit(tmp_path, rules=rules) == []
    db.ingest(tmp_path)
    assert db.audit(rules=rules) == []


def test_a_preview_reads_no_more_rows_of_a_long_history_than_of_a_short(tmp_path, monkeypatch):
    def rows_read(db):
        copied, decoded = [], []
        with monkeypatch.context() as patch:
            patch.setattr(SQLite, "insert", noting(SQLite.insert, copied))
            patch.setattr(StoredKind, "entity_in", noting(StoredKind.entity_in, decoded))
            db.audit(tmp_path)
        kept = [rows for _, _, table, _, rows in copied if table is not tables.revisions]
        return sum(map(len, kept)), len(decoded)

    with Registry(tmp_path / "registry.db") as db:
        counts = []
        for revision in range(1, 7):
            write_set(tmp_path, entry(value=revision / 100), entry("edited"))
            db.ingest(tmp_path)
            write_set(tmp_path, entry(value=revision / 100), entry("edited", 0.1))
            if revision in (2, 6):
                counts.append(rows_read(db))
    assert counts[0] == counts[1] > (0, 0)


def noting(function, calls):
    def noted(*arguments, **keywords):
        calls.append(arguments)
        return function(*arguments, **keywords)

    return noted
