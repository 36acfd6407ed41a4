"""The rules of chips, fabrics, storage classes and packages."""

import pytest

from tests.support import CHIP, only, problems_in, read

FABRIC = "Provenance: vendor_spec\nInterNodeBwGBps: 50\n"
CLASS = "{read_bandwidth_mb_s: 7.0e3, write_bandwidth_mb_s: 5.0e3, base_latency_us: 80"
PACKAGE = "Title: Part\nSources:\n  page: {kind: datasheet, cite: a page}\nFigures:\n"


@pytest.mark.parametrize(
    ("more", "severity", "words"),
    [
        ("TFlopsFP8: 989.5", "error", "must be above TFlopsPeak"),
        ("TFlopsFP8: -1", "error", "negative"),
        ("TFlopsFP8: 3958", "warning", "4 times TFlopsPeak; is it the sparse figure?"),
        ("TFlopsFP8: 1979\nTFlopsNVFP4: 7916", "warning", "sparse"),
        ("TFlopsFP8: 1979\nTFlopsNVFP4: 1979", "warning", "not above TFlopsFP8"),
        ("GPUsPerNode: 8\nGPUsPerRack: 36", "error", "multiple of GPUsPerNode"),
        ("IntraRackBwGBps: 900\nGPUsPerRack: 0", "error", "needs GPUsPerRack"),
        *(
            (f"ComputeCapability: {v}", "error", "major.minor")
            for v in ("9", "sm90", "0.0", "09.0")
        ),
        ("name: h100", "error", "file's name"),
        ("mfuDecode: 0.3", "error", "belongs in coefficients/"),
        ("_mfu: 0.3", "error", "unknown key '_mfu'"),
        ("_commentary: a", "error", "did you mean '_comment'?"),
        ("GPUsPerNod: 8", "error", "did you mean 'GPUsPerNode'?"),
        ("FieldProvenance: {TFlopsFP8: datasheet}", "error", "does not state"),
        ("FieldProvenance: {Memory: datasheet}", "error", "unknown key 'Memory'"),
        ("FieldProvenance: {BwPeakTBs: 'measured:H100'}", "error", "is a coefficient"),
        ("FieldProvenance: {MemoryGiB: measured}", "error", "measured:<device>"),
        ("FieldProvenance: {MemoryGiB: 'measured: '}", "error", "measured:<device>"),
        ("FieldProvenance: {MemoryGiB: }", "error", "no label"),
    ],
)
def test_chip_rules(tmp_path, more, severity, words):
    problem = only(problems_in(tmp_path, "hardware/h100.yaml", f"{CHIP}{more}\n"))
    assert problem.severity == severity
    assert words in problem.message


def test_measured_is_no_provenance(tmp_path):
    problem = only(
        problems_in(tmp_path, "hardware/a.yaml", CHIP.replace("vendor_spec", "measured"))
    )
    assert "vendor_spec, derived" in problem.message
    assert "coefficients/" in problem.message


def test_a_bandwidth_in_gigabytes_gets_a_warning(tmp_path):
    problem = only(problems_in(tmp_path, "hardware/a.yaml", CHIP.replace("3.35", "3350")))
    assert (problem.severity, problem.key) == ("warning", "BwPeakTBs")


def test_each_figure_has_its_own_provenance(tmp_path):
    labels = "FieldProvenance: {MemoryGiB: 'measured:H100 SXM', SMCount: published}\n"
    chip = only(read(tmp_path, "hardware/a.yaml", CHIP + labels))
    assert chip.provenance_of("MemoryGiB") == "measured:H100 SXM"
    assert chip.provenance_of("BwPeakTBs") == "vendor_spec"
    assert chip.measured_keys == ("MemoryGiB",)


@pytest.mark.parametrize(
    ("name", "warnings"),
    [("ib-400g", 0), ("ib-200g", 1), ("ethernet-100gbe", 1), ("efa", 0), ("ib-2x200g", 0)],
)
def test_a_fabric_named_for_a_line_rate_should_have_an_eighth_of_it(tmp_path, name, warnings):
    problems = problems_in(tmp_path, f"networks/{name}.yaml", FABRIC)
    assert [problem.severity for problem in problems] == ["warning"] * warnings


def test_a_storage_class_takes_notes_and_ignores_a_name(tmp_path):
    found = only(
        read(tmp_path, "devices/storage.yaml", f"nvme: {CLASS}, name: x, _comment: hi}}\n")
    )
    assert (found.name, found.read_bandwidth_mb_s, found.notes) == (
        "nvme",
        7000,
        {"_comment": "hi"},
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{}", "at least one"),
        ("nvme:", "no value"),
        ("nvme: 5", "must be a map"),
        (f"_comment: a\nnvme: {CLASS}}}", "every top-level key is a storage class"),
        (f"nvme: {CLASS}}}\nNVMe: {CLASS}}}", "only in case"),
        (f"{'n' * 201}: {CLASS}}}", "200 characters"),
        (f"nvme: {CLASS},5}}", "comma"),
    ],
)
def test_storage_rules(tmp_path, text, words):
    assert words in only(problems_in(tmp_path, "devices/storage.yaml", text)).message


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        ("PowerW: {value: 1, status: measured, source: page}", "belongs in coefficients/"),
        ("PowerW: {value: 1, status: derived, source: page}", "needs a note"),
        ("PowerW: {value: 1, status: undisclosed, source: page}", "has no value"),
        ("PowerW: {status: vendor_spec, source: page}", "needs a value"),
        ("PowerW: {value: 0, status: vendor_spec, source: page}", "greater than 0"),
        ("PowerW: {value: 1, status: vendor_spec, source: pag}", "did you mean 'page'?"),
        ("Power: {value: 1, status: vendor_spec, source: page}", "did you mean 'PowerW'?"),
        ("Cores: {value: 1.5, status: vendor_spec, source: page}", "whole"),
        ("IntraNodeTopology: {value: mesh, status: vendor_spec, source: page}", "GPUsPerNode"),
        ("IntraNodeTopology: {value: ring, status: vendor_spec, source: page}", "switch, mesh"),
    ],
)
def test_package_rules(tmp_path, figure, words):
    assert words in only(problems_in(tmp_path, "packages/p.yaml", f"{PACKAGE}  {figure}\n")).message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CHIP.replace("SMCount: 132\n", ""), "has none belongs in packages/"),
        (CHIP.replace("132", "0"), "has none belongs in packages/"),
        (CHIP + "TFlopsFP8: 989.5\n", "no faster belongs in packages/"),
        (CHIP + "TFlopsMXFP4: 4000\n", "belongs in packages/"),
        (CHIP + "TFlopsINT8: 1979\n", "belongs in packages/, as TOpsINT8"),
        (CHIP + "Topology: mesh\n", "belongs in packages/, as IntraNodeTopology"),
        (CHIP + "CUCount: 304\n", "belongs in packages/, as Cores"),
    ],
)
def test_a_chip_that_cannot_say_it_is_pointed_to_packages(tmp_path, text, words):
    message = only(problems_in(tmp_path, "hardware/a.yaml", text)).message
    assert words in message
    assert "did you mean" not in message
