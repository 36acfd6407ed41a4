"""A corrected answer says what it lacked, stretched or passed over, and is ranked accordingly."""

import csv

from pytest import approx  # noqa: PT013

from registry.domain.terms import all_reduce_terms
from tests.support import CHIP, entry, measured, write, write_set

FLOOR = all_reduce_terms("b200", 2)[0]


def test_an_answer_lists_what_it_lacked_stretched_and_passed_over(db, catalog):
    fitted = [{"dim": "tokens", "low": 2, "high": 64}, {"dim": "other", "low": 0, "high": 1}]
    db.ingest(catalog)
    by_repo = {"model": [db.model("llama-3.1-70b").source.repo]}
    write_set(
        catalog,
        measured("gemm_eps_max_bf16", 0.7, ["b200"], fit_range=fitted),
        entry("hbm_derrate", 0.8, ["b200"]),
        entry("hbm_deratee", 0.8, ["l4"]),
        entry("gemm_m_half_bf16", 9, units="tokens", scope=by_repo),
        entry(FLOOR.name, 5, ["b200"], units=FLOOR.units),
        entry("mfu_decode", 0.5, ["b200"]),
    )
    db.ingest(catalog)

    def decode(**options):
        return db.calc.decode("llama-3.1-70b", "b200", chips=2, **options)

    answer = decode(corrected=True, sets=["mine"])
    rates = [term.name for term in all_reduce_terms("b200", 2)[1:]]
    assert answer.missing_terms == [*rates, "hbm_derate", "gemm_m_half_bf16"]
    assert answer.unused_coefficients == [FLOOR.name, "hbm_derrate", "gemm_m_half_bf16"]
    assert answer.extrapolated == ["tokens"]
    assert decode(corrected=True, batch=64).extrapolated == []
    plain = decode()
    assert plain.missing_terms == plain.extrapolated == plain.unused_coefficients == []


def test_each_of_many_parts_is_told_of_its_own_near_misses(db, starter):
    parts = [f"Chip{number}" for number in range(60)]
    for part in parts:
        write(starter, f"hardware/{part}.yaml", CHIP)
    write_set(starter, entry("hbm_derrate", hardware=parts[::2]))
    db.ingest(starter)
    with db.snapshot() as held:
        answers = [held.calc.decode("llama-3.1-8b", part, corrected=True) for part in parts]
    assert [answer.unused_coefficients for answer in answers] == [["hbm_derrate"], []] * 30


def test_a_scope_with_a_hugging_face_id_is_named_wherever_the_config_came_from(db, catalog):
    ids = ("meta-llama/Meta-Llama-3.1-70B-Instruct", "meta-llama/Llama-3.1-8B")
    write_set(catalog, *(entry(scope={"model": [name]}) for name in ids))
    db.ingest(catalog)
    answer = db.calc.decode("llama-3.1-70b", "h100", chips=2, corrected=True)
    assert [ids[0] in note for note in answer.notes if "was not used" in note] == [True]


def test_prefer_chooses_the_coefficient(db, catalog):
    write_set(catalog, measured(value=0.9), name="a-lab")
    write_set(catalog, entry(value=0.5), name="z-guess")
    db.ingest(catalog)
    for prefer, derate in ((None, 0.5), ("evidence", 0.9)):
        answer = db.calc.fit("8B", "h100", corrected=True, prefer=prefer)
        assert answer.result["read_ms"] / answer.corrected["read_ms"] == approx(derate)
        assert any("`prefer`" in note for note in answer.notes)


def test_corrected_answers_use_the_memory_that_the_device_reports(db, catalog):
    write_set(catalog, entry("device_memory_bytes", 60e9, units="bytes_per_rank"))
    db.ingest(catalog)
    options = {"dtype": "fp8", "corrected": True}
    fit = db.calc.fit("llama-3.1-70b", "h100", **options)
    assert (fit.result["chips"], fit.corrected["chips"], fit.corrected["legal_tp"]) == (1, 2, 2)
    decode = db.calc.decode("llama-3.1-70b", "h100", **options)
    assert (decode.corrected["max_batch"], decode.missing_terms) == (0, [])
    assert any("does not fit" in note for note in decode.notes)
    compare = db.calc.compare("llama-3.1-70b", parts=["h100"], **options)
    assert [side["rows"][0]["chips"] for side in (compare.result, compare.corrected)] == [1, 2]
    assert db.calc.ridge("h100", corrected=True).corrected["stack_gb"] == 12
    l40s = db.calc.fit("8B", "l40s", corrected=True).corrected
    assert l40s["fill"] == approx(16e9 / (46068 * 2**20))


def test_compare_ranks_only_wholly_corrected_steps_together(db, catalog, cli):
    write_set(catalog, entry("hbm_derate", 0.3, ["h200"]), entry("hbm_derate", 0.9, ["b300"]))
    db.ingest(catalog)
    request = ["calc", "compare", "llama-3.1-8b", "--corrected"]
    answer = cli(*request, "--format", "json").json
    rows = [row for row in answer["corrected"]["rows"] if row["step_ms"]]
    whole = [row for row in rows if not row["missing_terms"]]
    assert rows[: len(whole)] == sorted(whole, key=lambda row: row["step_ms"])
    parts = [row["part"] for row in rows]
    assert parts.index("h100") < parts.index("h200") < parts.index("b300") < parts.index("rubin")
    assert answer["result"]["rows"][0]["part"] == "rubin"

    lines = cli(*request).out.splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines[: 3 + len(parts)])) <= 80
    assert [line.split()[0] for line in lines[3 : 3 + len(parts)]] == parts
    assert "partly" in lines[3 + parts.index("b300")]
    assert "The figures of rubin are preliminary." in "\n".join(lines)

    chosen = [*request, "--part", "h200", "--part", "H100"]
    assert "rests on" in cli(*chosen).out
    flat = csv.DictReader(cli(*chosen, "--format", "csv").out.splitlines())
    assert [(row["part"], row["corrected.part"]) for row in flat] == [("h100",) * 2, ("h200",) * 2]
    assert "did you mean" in cli(*request, "--part", "h101").err
