"""The keys and methods of blis-substrate's coefficients."""

import pytest

from registry import validate
from tests.support import SOURCE, entry, only, write_set

KERNEL = {"library": "flashinfer", "variant": "fa3", "code_hash": "0123456789ab"}
SPAN = {"dim": "tokens", "low": 1, "high": 8}
MEASURES = {"time": "device", "execution": "eager", "harness": "A script"}
MEASURED = {"method": "measured"}
RATE = {"units": "bytes_per_us"}
TRANSFERRED = {
    "method": "transferred",
    "transferred_from": "hardware=h100",
    "transfer_rule": "Same",
}


@pytest.mark.parametrize(
    "keys",
    [
        TRANSFERRED | {"fit_range": [SPAN | {"dim": "anything", "low": 8}]},
        TRANSFERRED | {"kernel_impls": [KERNEL], "measured_on": [KERNEL]},
        {"method": "roofline", "sources": [SOURCE], "kernel_impls": [KERNEL]},
        MEASURED | RATE | {"rate_basis": "memory", "rationale": None, "measures": MEASURES},
        RATE | {"rate_basis": "work", "fit_range": [], "kernel_impls": []},
        {"units": "bytes_per_token", "scope": {"engine": ["vllm"]}},
    ],
)
def test_valid_entries(tmp_path, keys):
    assert validate(write_set(tmp_path, entry(**keys))) == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (TRANSFERRED | {"transferred_from": " "}, "needs 'transferred_from'"),
        (TRANSFERRED | {"transfer_rule": None}, "needs 'transfer_rule'"),
        (TRANSFERRED | {"fitted": True}, "only if measured or calibrated"),
        (TRANSFERRED | {"kernel_impls": [KERNEL]}, "needs 'measured_on'"),
        (TRANSFERRED | {"measures": MEASURES}, "takes no 'measures'"),
        ({"method": "roofline"}, "needs 'sources'"),
        ({"transferred_from": "a"}, "takes no 'transferred_from'"),
        ({"transfer_rule": "a"}, "takes no 'transfer_rule'"),
        ({"fit_range": [SPAN]}, "it is for measured, calibrated, transferred"),
        ({"kernel_impls": [KERNEL]}, "takes no 'kernel_impls'"),
        (MEASURED | {"measured_on": [KERNEL]}, "takes no 'measured_on'"),
        (MEASURED | {"fit_range": [SPAN, SPAN | {"high": 9}]}, "'tokens' more than once"),
        (MEASURED | {"fit_range": [SPAN | {"low": 9}]}, "low (9) is above high (8)"),
        (MEASURED | {"fit_range": [SPAN | {"high": float("inf")}]}, "not finite"),
        (MEASURED | {"fit_range": [SPAN | {"step": 1}]}, "unknown key 'step'"),
        (MEASURED | {"kernel_impls": [KERNEL, dict(KERNEL)]}, "more than once"),
        (MEASURED | {"kernel_impls": [KERNEL | {"code_hash": "0123456789AB"}]}, "lower-case"),
        (MEASURED | {"kernel_impls": [KERNEL | {"code_hash": "abc"}]}, "at least 12"),
        (MEASURED | {"measures": MEASURES | {"time": "host"}}, "device, device_and_host"),
        (MEASURED | {"measures": MEASURES | {"harness": " "}}, "harness has no value"),
        ({"rate_basis": "memory"}, "only for units of bytes_per_us"),
        (MEASURED | RATE | {"rate_basis": "work", "rationale": None}, "needs a 'rationale'"),
    ],
)
def test_rules(tmp_path, keys, words):
    problem = only(validate(write_set(tmp_path, entry(**keys))))
    assert (problem.severity, words in problem.message) == ("error", True), problem


def test_a_repeated_fabric_is_only_a_warning(tmp_path):
    file = write_set(tmp_path, entry(scope={"fabric": ["ib", "IB"]}))
    assert only(validate(file)).severity == "warning"
