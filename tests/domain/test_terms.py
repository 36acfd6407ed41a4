import pytest

from registry.documents.vocabulary import UNITS
from registry.domain.terms import TERMS, all_reduce_terms, blanks_of, near_miss, term_of

FLOOR = "collective_floor_all_reduce_fp16_8rank_a100_sxm"


def test_a_name_leads_back_to_its_row_and_blanks():
    for row in TERMS:
        name = row.of(dtype="fp8_block", ranks=8, part="h100", number=2).name
        assert (term_of(name), near_miss(name)) == (row, None)
        assert row.units in UNITS
    assert all_reduce_terms("A100-SXM", 8)[0].name == FLOOR
    assert blanks_of(FLOOR) == {"ranks": "8", "part": "a100_sxm"}


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("hbm_derrate", "hbm_derate"),
        ("hbm_deraet", "hbm_derate"),
        ("hbm_derating", "hbm_derate"),
        ("HBM-Derate", "hbm_derate"),
        ("gemm_eps_max_fp16", "gemm_eps_max_bf16"),
        ("gemm_eps_max", "gemm_eps_max_bf16"),
        ("gemm_mhalf_fp4", "gemm_m_half_nvfp4"),
        ("fabric_bandwith_eficiency", "fabric_bandwidth_efficiency"),
        (FLOOR.replace("fp16", "bf16"), FLOOR),
        (FLOOR.replace("all_reduce", "allreduce"), FLOOR),
        (FLOOR.replace("rank", "ranks"), FLOOR),
        (FLOOR.replace("fp16", "half"), FLOOR),
        (FLOOR.replace("_8", "_08"), FLOOR),
        (FLOOR.removesuffix("_a100_sxm"), FLOOR.replace("a100_sxm", "PART")),
        (FLOOR.replace("_sxm", "-sxm"), FLOOR),
    ],
)
def test_a_slip_is_a_near_miss(slip, meant):
    assert near_miss(slip) == meant


def test_someone_elses_name_is_no_near_miss():
    names = ["gemm_n_half_bf16", "gemm_eps_max_w8a16_mxfp8", "gemm_eps_max_int4", "sm_derate"]
    names += ["hbm_derate_kv", "host_link_bandwidth", FLOOR.replace("reduce", "gather")]
    names += [
        "collective_floor_all_gather_fp16_8rank",
        "sm_derating",
        FLOOR.replace("fp16", "int8"),
    ]
    assert [name for name in names if near_miss(name) or term_of(name)] == []
