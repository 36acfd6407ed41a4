"""The audit as a command and as a gate."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from registry import Query
from registry.audit.rivals import Rivals
from registry.documents.kinds import plausible
from registry.domain.resolution import resolve
from registry.store import clean_documents
from tests.support import CHIP, SOURCE, entry, measured, only, read, write, write_set

GATE = ("--since", "HEAD", "--fail-on", "warning")


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "root", "hardware/h100.yaml", CHIP + "_comment_sm: https://example.org")
    return tmp_path / "root"


def test_the_starter_catalog_has_no_warning(cli, catalog):
    assert cli("audit", catalog, "--fail-on", "warning").status == 0


@pytest.mark.blank_database
def test_a_folder_is_audited_without_making_a_registry(cli, db, root):
    write_set(root, measured(value=1.2))
    outcome = cli("audit", root, "--format", "json")
    finding = only(outcome.json)
    assert outcome.status == 1
    assert "1.2 is above 1" in finding.pop("message")
    assert finding == {
        "rule": "beats-datasheet",
        "severity": "error",
        "kind": "coefficient",
        "name": "hbm_derate",
        "set": "mine",
        "scope": {"hardware": ["h100"]},
        "revision": 1,
    }
    assert db.schema_version() is None


def test_fail_on_sets_the_exit_status(cli, db, root):
    write_set(root, measured(sources=None))
    db.ingest(root)
    levels = ("error", "warning", "info", "never")
    assert [cli("audit", "--fail-on", level).status for level in levels] == [0, 1, 1, 0]
    assert cli("audit").status == 0


def test_the_gate_passes_an_honest_refit_and_stops_a_silent_one(cli, db, root):
    old_fault = measured("uncited", sources=None)
    write_set(root, old_fault, measured(ci95=[0.79, 0.81]))
    db.ingest(root)
    write_set(root, old_fault, measured(value=0.7, sources=[SOURCE | {"cite": "A refit"}]))
    assert cli("audit", root, *GATE).status == 0
    write_set(root, old_fault, measured(value=0.7))
    silent = cli("audit", root, *GATE)
    assert (silent.status, "uncited" in silent.out) == (1, False)
    assert "changed-without-evidence" in silent.out
    assert db.revision == 1


def test_since_reports_a_group_that_gained_a_member_but_not_one_that_lost_one(db, root):
    a, b, c = (measured(name, sources=None) for name in "abc")
    write_set(root, a, b)
    db.ingest(root)
    write_set(root, a)
    assert db.audit(root, since="HEAD") == []
    write_set(root, a, b, c)
    assert "(new: c [hardware=h100])" in only(db.audit(root, since="HEAD")).message


def test_a_second_silent_change_is_new_again(db, root):
    for value in (0.8, 0.7):
        write_set(root, measured(value=value))
        db.ingest(root)
    write_set(root, measured(value=0.6))
    assert "0.7 → 0.6" in only(db.audit(root, since="HEAD")).message


def test_the_past_is_audited_as_it_stood(db, root):
    for value in (1.2, 0.8):
        write_set(root, measured(value=value, rationale=f"Run {value}."))
        db.ingest(root)
    assert (len(db.at(1).audit()), db.audit()) == (1, [])


def test_many_changes_with_one_cause_are_one_finding(db, root):
    for value in (0.8, 0.7):
        write_set(root, *(measured(f"term_{number}", value) for number in range(30)))
        db.ingest(root)
    finding = only(db.audit())
    assert (finding.set, finding.name) == ("mine", None)
    assert finding.message.startswith("30 entries in revision 2 moved")


def test_the_table_counts_info_unless_its_rule_is_asked_for(cli, db, root):
    write_set(root, entry("first_guess"), entry("second_guess"))
    db.ingest(root)
    assert "first_guess" not in cli("audit").out
    assert "first_guess" in cli("audit", "--rule", "unevidenced").out
    assert len(cli("audit", "--format", "json").json) == 2
    unknown = cli("audit", "--rule", "shadow")
    assert (unknown.status, "did you mean 'shadowed'" in unknown.err) == (2, True)


VALUES = {"hardware": ["a", "b"], "model": ["m", "n"], "tp": [1, 2]}
SCOPES = st.fixed_dictionaries(
    {},
    optional={name: st.sampled_from([v[:1], v[1:], v]) for name, v in VALUES.items()},
).filter(bool)


@settings(max_examples=200)
@given(st.lists(SCOPES, min_size=2, max_size=7, unique_by=lambda s: str(sorted(s.items()))))
def test_an_entry_is_shadowed_exactly_when_it_wins_no_query(tmp_path_factory, scopes):
    root = tmp_path_factory.mktemp("set")
    file = write_set(root, *(entry(scope=scope) for scope in scopes))
    entries = read(root, "coefficients/mine.yaml", file.read_bytes())
    queries = product(*([*values, None] for values in VALUES.values()))
    winners = {
        resolution.winner.position
        for query in queries
        for resolution in resolve(entries, Query(**dict(zip(VALUES, query, strict=True))))
    }
    index = Rivals(entries)
    for rank, held in enumerate(index.entries):
        shadowed = index.covering(index.regions[rank], index.above(rank))
        assert bool(shadowed) == (held.position not in winners)


def wide_then_narrow(root, *narrow):
    """One entry with 16 values in each of six dimensions, then entries with a part of that."""
    wide = {name: [f"v{n}" for n in range(16)] for name in ("hardware", "model", "fabric")}
    wide |= {name: [*range(1, 17)] for name in ("tp", "ep", "nodes_spanned")}
    scopes = [
        wide,
        *(wide | {name: [wide[name][n] for n in part[name]] for name in part} for part in narrow),
    ]
    return write_set(root, *(entry(scope=scope) for scope in scopes)).parents[1]


def test_a_wide_entry_under_many_narrow_ones_is_decided_within_the_limit_of_steps(tmp_path):
    dimensions = ("hardware", "model", "fabric", "tp", "ep", "nodes_spanned")
    for values, is_covered in ((16, True), (15, False)):
        narrow = [{name: [n]} for name in dimensions for n in range(values)]
        root = wide_then_narrow(tmp_path, *narrow)
        entries = read(
            root, "coefficients/mine.yaml", (root / "coefficients/mine.yaml").read_bytes()
        )
        index = Rivals(entries)
        covers = [
            index.covering(region, index.above(rank)) for rank, region in enumerate(index.regions)
        ]
        assert (None in covers, bool(covers[0])) == (False, is_covered)


def test_an_entry_that_is_too_intricate_to_decide_is_a_finding(db, tmp_path, monkeypatch):
    monkeypatch.setattr("registry.domain.scopes.COVER_STEPS", 0)
    monkeypatch.setattr("registry.domain.scopes.COVER_STEPS_PER_SCOPE", 0)
    wide_then_narrow(tmp_path, {"tp": range(8)}, {"tp": range(8, 16)})
    assert "may never apply" in only(db.audit(tmp_path, rules="shadowed")).message


def test_no_findings_says_what_was_not_checked(cli, db, root, tmp_path):
    write_set(tmp_path / "sets", measured("ours", scope={"model": ["m"], "fabric": ["f"]}))
    report = cli("audit", tmp_path / "sets").out
    assert report.startswith("No findings.\n\nnot checked\n")
    for words in (
        "no earlier revision",
        "no chip",
        "the models",
        "the fabrics",
        "1 coefficient name",
    ):
        assert words in report
    as_json = cli("audit", tmp_path / "sets", "--rule", "shadowed", "--format", "json")
    assert (as_json.json, "which were not asked for" in as_json.err) == ([], True)
    for value in (0.8, 0.7):
        write_set(root, measured(value=value, rationale=f"Run {value}."))
        db.ingest(root)
    assert db.audit().not_checked == ["whether a figure is what its source says"]
    assert "already found at revision 1" in db.audit(since=1).not_checked[0]


def test_validates_warnings_are_findings_and_are_new_only_once(db, root):
    chip = (root / "hardware/h100.yaml").read_text().replace("80", "22888")
    write(root, "hardware/h100.yaml", chip)
    write(root, "hardware/old/h200.yaml", chip)
    subjects = [finding.subject for finding in db.audit(root)]
    assert subjects == ["chip/h100", "file/hardware/old/h200.yaml"]
    db.ingest(root)
    assert only(db.audit()).message.startswith("hardware/h100.yaml:4: MemoryGiB is 22888 GiB")
    write(root, "hardware/h100.yaml", f"# Lower down.\n{chip}")
    later = db.audit(root, since="HEAD")
    assert (later, "not read" in later.not_checked[1]) == ([], True)


def test_a_clean_file_is_read_again_only_by_a_release_that_reads_differently(db, root, monkeypatch):
    db.ingest(root)
    monkeypatch.setitem(plausible._RANGES, "MemoryGiB", plausible._Range(1, 2))
    assert db.audit(rules=["file-warning"]) == []
    monkeypatch.setattr(clean_documents, "_reader", lambda: "a later release")
    assert "chip/h100" in {finding.subject for finding in db.audit(rules=["file-warning"])}


def test_the_public_catalogs_names_and_units_raise_nothing(db, shared):
    rules = "file-warning misspelled-term wrong-units unusable-term impossible-layout tied"
    rules += " unknown-model unknown-fabric unknown-engine"
    assert db.audit(shared / "blis-registry", rules=rules.split()) == []
    assert db.audit(shared / "substrate", rules=["beats-datasheet", *rules.split()[1:5]]) == []
