"""Each rule where it fires, and near misses where it must not."""

import json

import pytest
import yaml

from registry.audit import RULES
from registry.documents.folders import scan
from tests.calibration.sweeps import all_reduces, gemms, write_measurement
from tests.runs import deployment, pool, scenario, write_run
from tests.serving import write_lab, write_runs
from tests.support import CHIP, SOURCE, entry, measured, only, write, write_set

REFIT = [SOURCE | {"cite": "A second report"}]
RATE = {"units": "bytes_per_us"}
DEVICE = CHIP + "FieldProvenance: {MemoryGiB: '%s'}\n"
FASTER = CHIP.replace("3.35", "3.5")


LLAMA = {"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 64, "vocab_size": 100}
LLAMA |= {"num_attention_heads": 32, "intermediate_size": 128}
MODEL = {
    "models/llama-8b/model.yaml": "name: llama-8b\n"
    "source: {provider: p, repo: Meta/L-8B, revision: v}",
    "models/llama-8b/config.json": json.dumps(LLAMA),
}
FABRIC = {"networks/ib.yaml": "Provenance: vendor_spec\nInterNodeBwGBps: 50"}
STORAGE = {
    "devices/storage.yaml": "nvme: "
    "{read_bandwidth_mb_s: 7000, write_bandwidth_mb_s: 5000, base_latency_us: 80}"
}
FLOOR = {"value": 5, "units": "us_per_transfer"}
KERNELS = [{"library": "a", "variant": "b", "code_hash": "abcdef012345"}]


def state(*entries, other=(), package=None, files=None, **chips):
    """A catalog: an H100 and more chips, the sets `mine` and `other`, and the H100's package."""

    def write_to(root):
        for name, text in ({"h100": CHIP} | chips).items():
            if text:
                write(root, f"hardware/{name}.yaml", text)
        for path, text in (files or {}).items():
            write(root, path, text)
        for name, held in (("mine", entries), ("other", other)):
            if held:
                write_set(root, *held, name=name)
        if package:
            figures = {
                key: {"value": value, "status": "vendor_spec", "source": "page"}
                for key, value in package.items()
            }
            sources = {"page": {"kind": "datasheet", "cite": "A page"}}
            content = {"Title": "H100", "Sources": sources, "Figures": figures}
            write(root, "packages/h100.yaml", yaml.safe_dump(content))

    return write_to


def copied(value, origin, name="hbm_derate", hardware=("h200",)):
    return entry(name, value, hardware, method="copied", copied_from=origin)


def model(more, *left_out, graph=False):
    """MODEL, with more in its model.yaml."""
    files = {path: text for path, text in MODEL.items() if not path.endswith(left_out)}
    files["models/llama-8b/model.yaml"] += f"\n{more}"
    return state(files=files | ({"models/llama-8b/graph.yaml": "name: llama-8b"} if graph else {}))


def by_tp(*sizes, **keys):
    return entry(scope={"hardware": ["h100"], "tp": [*sizes]}, **keys)


def scoped(files=None, **scope):
    return state(entry(scope=scope), files=files, h100=CHIP + "GPUsPerNode: 8")


def floor(suffix, **keys):
    return state(entry(f"collective_floor_all_reduce_{suffix}", **FLOOR, **keys))


def run_on(chip, *documents):
    def write_to(root):
        write(root, "hardware/h100.yaml", chip)
        write_run(root, *documents)

    return write_to


def lone_beside(*documents):
    def write_to(root):
        write_run(root, *documents)
        write_run(root, deployment(), path="lone")

    return write_to


def with_data(rows, *entries, cite=None):
    """The measurement `sweep`. With `cite`, an entry has that source, and {} is the rows' hash."""

    def write_to(root):
        write_measurement(root, "sweep", rows)
        sha256 = scan([root]).documents["measurements/sweep"].parse().entities[0].sha256
        citing = [measured("a", sources=[SOURCE | {"cite": cite.format(sha256)}])] if cite else []
        state(*entries, *citing)(root)

    return write_to


def peak_rate(value, **scope):
    name = "collective_peak_rate_all_reduce_fp16_8rank_h100"
    return entry(name, value, scope={"hardware": ["H100"], **scope}, **RATE)


TWO_KERNELS = all_reduces() + all_reduces(peak=150e3, kernel="tree")
OFFLOADED = deployment(offload={"tiers": [{"tier": "tape", "bytes": 1}]})
ANY_NODE = scenario(cluster={"gpus_per_node": None})
SIZES = "sizes: {parameters: 9e6, layers: 4, hidden_size: 64, num_heads: 4, num_kv_heads: 2, "
SIZES += "vocab_size: 100}"
LICENCE = "licence: {id: MIT, evidence: 'https://example.org/v'}"


# For each rule: words of its finding, and the catalogs that lead to it, oldest first.
def served(**cells):
    def write_to(root):
        if not (root / "models").exists():
            write_lab(root)
        run = {"model": "llama-3.1-8b", "hardware": "h100", "tp": 1, "concurrency": 8}
        run |= {"input_tokens": 1000, "output_tokens": 250, "ttft_ms": 100, "tpot_ms": 8}
        write_runs(root, "ours", [run | cells])

    return write_to


def fabric(gb_s):
    return state(files={path: text.replace("50", str(gb_s)) for path, text in FABRIC.items()})


def fitted_elsewhere(part):
    cites = f"measurement:theirs@{'0' * 64}", "calibrate:{}"
    return state(measured(hardware=[part], sources=[SOURCE | {"cite": cite} for cite in cites]))


FIRES = [
    ("fabric-of-a-node", "divide it by the node's GPUs", fabric(400)),
    ("implausible-run", "likely a warm prefix cache", served(ttft_ms=5)),
    ("implausible-run", "faster than its link", with_data(all_reduces(1, 1e9, 1e9, [2**30]))),
    ("suspect-run", "likely a cold start", served(ttft_ms=11_000)),
    ("unknown-hardware", "did you mean 'h100'", fitted_elsewhere("h-100")),
    ("unsized-model", "only pins", model(f"config: {{sha256: {'a' * 64}}}", "config.json")),
    ("stated-sizes", "nothing checks them", model(SIZES, "config.json")),
    ("stated-sizes", "are not used", model(SIZES)),
    ("drafter-mismatch", "is no model", model("drafters: [llama-1b]")),
    ("drafter-mismatch", "does not list it in targets", model("drafters: [llama-8b]")),
    ("incomplete-for-blis", "no graph.yaml", model(LICENCE)),
    ("cited-data-changed", "1 entry (a)", with_data(gemms(), cite=f"measurement:sweep@{'0' * 64}")),
    ("cited-data-not-held", "mean 'sweep'", with_data(gemms(), cite="measurement:sweeps@{}")),
    ("cited-data-not-held", "NAME@SHA256", with_data(gemms(), cite="measurement:sweep@3fa")),
    ("contradicts-data", "-26.0% from the nearest", with_data(TWO_KERNELS, peak_rate(111e3))),
    (
        "contradicts-data",
        "100 from sweep",
        with_data(gemms(), entry("gemm_m_half_bf16", 126, units="tokens")),
    ),
    ("unknown-reference", "no storage class named 'tape'", run_on(CHIP, OFFLOADED)),
    ("unused-deployment", "no scenario has its name", run_on(CHIP, deployment())),
    ("unused-deployment", "has its own deployment", lone_beside(scenario(), deployment(name="b"))),
    ("unusable-term", "only storage classes", state(entry(hardware=["NVMe"]), files=STORAGE)),
    ("cluster-mismatch", "add gpus_per_node", run_on(CHIP, ANY_NODE)),
    ("beats-datasheet", "1.01 is above 1", state(entry(value=1.01))),
    ("beats-datasheet", "above 1", state(entry("gemm_eps_max_fp8", 1.2))),
    ("beats-datasheet", "above 1", state(entry("fabric_bandwidth_efficiency", 2))),
    (
        "beats-datasheet",
        "3.35 TB/s",
        state(entry("attention_decode_rate", 3.36e6, ["H100"], **RATE)),
    ),
    ("beats-datasheet", "3.35 TB/s", state(entry("attention_prefill_rate_mla", 3.5e6, **RATE))),
    ("beats-datasheet", "450 GB/s", state(entry("peak_rate_all_reduce_fp16", 451e3, **RATE))),
    ("mixed-units", "but tokens in other", state(entry(), other=[entry(units="tokens")])),
    (
        "measured-without-source",
        "2 measured entries: a, b",
        state(measured("a", sources=None), measured("b", sources=None), measured("c")),
    ),
    (
        "unknown-hardware",
        "2 entries of mine: a, b",
        state(entry("a", hardware=["h101"]), entry("b", hardware=["H101"])),
    ),
    ("unknown-hardware", "did you mean 'h100'", state(entry(hardware=["h-100"]))),
    ("file-warning", "h100.yaml:4: MemoryGiB is 22888", state(h100=CHIP.replace("80", "22888"))),
    ("misspelled-term", "did you mean 'hbm_derate'", state(entry("hbm_derrate"))),
    ("misspelled-term", "all_reduce_fp16_8rank_h100'", floor("bf16_8rank_h100")),
    ("wrong-units", "calculations read it in dimensionless", state(entry(units="tokens"))),
    ("wrong-units", "BLIS reads it in bytes_per_us", state(entry("host_link_bandwidth"))),
    ("unusable-term", "must be above 0", state(entry(value=-0.8))),
    ("unusable-term", "h200, which its scope leaves out", floor("fp16_8rank_h200")),
    ("unusable-term", "which is no chip", floor("fp16_8rank_h101", scope={"tp": [8]})),
    ("unknown-model", "did you mean 'llama-8b'", scoped(MODEL, model=["meta/l-8b"])),
    ("unknown-model", "'llama-9b' is no model", scoped(MODEL, model=["llama-9b"])),
    ("unknown-model", "a repository's id", scoped(model=["meta/l-8b"])),
    ("unknown-fabric", "'roce' is no fabric", scoped(FABRIC, fabric=["roce"])),
    ("unknown-fabric", "did you mean 'ib'", scoped(FABRIC, fabric=["networks/ib.yaml"])),
    ("unknown-fabric", "is a path", scoped(fabric=["ib.yaml"])),
    ("unknown-engine", "did you mean 'vllm'", scoped(engine=["vLLM-0.19.0"])),
    ("unknown-engine", "did you mean 'trtllm'", scoped(engine=["TensorRT-LLM"])),
    ("impossible-layout", "tp=64 does not", scoped(MODEL, model=["llama-8b"], tp=[8, 64])),
    ("impossible-layout", "heads of any model", scoped(MODEL, tp=[7])),
    ("impossible-layout", "ep=8 is more", scoped(MODEL, model=["llama-8b"], ep=[1, 8])),
    ("impossible-layout", "=1 is too few", scoped(hardware=["h100"], tp=[16], nodes_spanned=[1])),
    (
        "tied",
        "mine [hardware=h100], other [",
        state(entry(), other=[entry(hardware=["a", "H100"])]),
    ),
    ("shadowed", "unless evidence is preferred", state(measured(), entry())),
    ("shadowed", "never applies:", state(measured(kernel_impls=KERNELS), measured())),
    ("unevidenced", "roofline", state(entry(method="roofline", sources=[SOURCE]))),
    (
        "datasheet-moved",
        "BwPeakTBs moved 3 → 4",
        *(state(measured(), package={"BwPeakTBs": n}, h100=None) for n in (3, 4)),
    ),
    ("shadowed", "0.7 never applies", state(by_tp(2, value=0.7), entry())),
    ("shadowed", "0.7 never applies", state(by_tp(2, 4, value=0.7), by_tp(2), by_tp(4))),
    ("measurement-overridden", "assumed 0.7", state(measured(), other=[entry(value=0.7)])),
    ("copy-drifted", "is 0.7, but", state(entry(), copied(0.7, "hardware=h100"))),
    ("copy-drifted", "is 0.7, but", state(entry("a"), copied(0.7, "a", "b", ["h100"]))),
    ("package-disagrees", "3.35 TB/s in the chip but 3.4", state(package={"BwPeakTBs": 3.4})),
    (
        "coverage-gap",
        "2 of 3 chips; add an entry for b",
        state(entry(hardware=["H100", "a"]), a=CHIP, b=CHIP),
    ),
    ("sm-count-uncited", "132", state()),
    ("sm-count-uncited", "132", state(h100=CHIP + "_comment_sm: From the whitepaper.")),
    ("device-reported", "MemoryGiB 80 is measured:X", state(h100=DEVICE % "measured:X")),
    ("unevidenced", "0.8 is assumed", state(entry())),
    ("unevidenced", "copied from elsewhere", state(copied(0.8, "elsewhere"))),
    (
        "changed-without-evidence",
        "0.8 → 0.6 (-25.0%)",
        state(measured()),
        state(measured(value=0.6)),
    ),
    ("changed-without-evidence", "BwPeakTBs moved 3.35 → 3.5", state(), state(h100=FASTER)),
    ("evidence-downgraded", "was measured", state(measured()), state(entry())),
    (
        "outside-interval",
        "[0.7, 0.9]",
        state(measured(ci95=[0.7, 0.9])),
        state(measured(value=0.91, sources=REFIT)),
    ),
    (
        "scope-widened",
        "hardware=h200",
        state(measured()),
        state(measured(hardware=["h100", "h200"])),
    ),
    (
        "scope-widened",
        "any tp",
        state(measured(scope={"hardware": ["h100"], "tp": [2]})),
        state(measured()),
    ),
    (
        "datasheet-moved",
        "after 2 measured entries",
        state(measured("a"), measured("b")),
        state(measured("a"), measured("b"), h100=FASTER),
    ),
    ("datasheet-moved", "3.35 → 3.5", state(measured()), state(measured(), h100=None, H100=FASTER)),
    (
        "datasheet-moved",
        "3 → 3.35",
        state(measured(), package={"BwPeakTBs": 3}, h100=None),
        state(measured(), package={"BwPeakTBs": 3}),
    ),
    (
        "datasheet-moved",
        "3.35 → 3",
        state(measured(), package={"BwPeakTBs": 3}),
        state(measured(), package={"BwPeakTBs": 3}, h100=None),
    ),
    (
        "datasheet-moved",
        "3.35 → 3.5",
        *(
            state(measured(), h100=chip)
            for chip in (CHIP, FASTER, CHIP.replace("3.35", "5"), FASTER)
        ),
    ),
    ("units-changed", "from dimensionless to tokens", state(entry()), state(entry(units="tokens"))),
]

NEAR_MISSES = [
    ("fabric-of-a-node", fabric(100)),
    ("implausible-run", served(ttft_ms=11_000)),
    ("suspect-run", served(ttft_ms=None, tpot_ms=9)),
    ("unknown-hardware", fitted_elsewhere("a40")),
    ("unsized-model", model(SIZES, "config.json")),
    ("stated-sizes", model("")),
    ("drafter-mismatch", model("drafters: [speculator, llama-8b]\ntargets: [llama-8b]")),
    ("incomplete-for-blis", model(LICENCE, graph=True)),
    ("cited-data-changed", with_data(gemms(), cite="measurement:sweep@{}")),
    ("cited-data-not-held", with_data(gemms(), cite="measurement: a run in our lab")),
    ("contradicts-data", with_data(TWO_KERNELS, peak_rate(112.5e3))),
    ("contradicts-data", with_data(TWO_KERNELS, peak_rate(50e3, nodes_spanned=[2]))),
    ("contradicts-data", with_data(gemms(), entry("gemm_eps_max_bf16", 0.3, ["h200"]))),
    ("unknown-reference", run_on(CHIP, deployment())),
    ("unused-deployment", lone_beside(scenario())),
    ("unused-deployment", run_on(CHIP, scenario(), deployment(name="b"))),
    ("unusable-term", state(entry(hardware=["nvme", "h100"]), files=STORAGE)),
    ("unusable-term", state(entry("our_own", hardware=["nvme"]), files=STORAGE)),
    ("cluster-mismatch", run_on(CHIP + "GPUsPerNode: 8\n", ANY_NODE, deployment(pool(8)))),
    ("beats-datasheet", state(entry(value=1), entry("gemm_m_half_bf16", 90))),
    ("beats-datasheet", state(entry("attention_decode_rate", 3.35e6, **RATE))),
    ("beats-datasheet", state(entry("peak_rate_all_gather_fp16", 451e3, **RATE))),
    ("mixed-units", state(entry(), other=[entry(value=0.7), entry("another", units="tokens")])),
    ("measured-without-source", state(measured("a"), entry("b"))),
    ("unknown-hardware", state(entry(hardware=["H100"]))),
    (
        "beats-datasheet",
        state(
            measured("attention_decode_rate", 4e6, rate_basis="work", rationale="Flops.", **RATE)
        ),
    ),
    ("file-warning", state(entry(), files=MODEL | FABRIC)),
    ("misspelled-term", state(entry(), entry("mfu_decode"), entry("hbm_derate_prefill"))),
    ("wrong-units", state(entry(), entry("our_own", units="tokens"))),
    ("unusable-term", floor("fp16_8rank_a100_sxm", hardware=["A100-SXM"])),
    ("unknown-model", scoped(MODEL, model=["LLAMA-8B"])),
    ("unknown-model", scoped(model=["kept-elsewhere"])),
    ("unknown-fabric", scoped(FABRIC, fabric=["IB"])),
    ("unknown-engine", scoped(engine=["vLLM", "tgi", "our-vllm-fork"])),
    ("impossible-layout", scoped(MODEL, hardware=["h100"], tp=[8, 64], ep=[8], nodes_spanned=[1])),
    ("tied", state(entry(), by_tp(2), by_tp(4), other=[measured()])),
    ("shadowed", state(measured(), measured(kernel_impls=KERNELS))),
    ("datasheet-moved", *(state(measured(), package={"BwPeakTBs": n}) for n in (3, 4))),
    ("shadowed", state(entry(), by_tp(2))),
    ("shadowed", state(by_tp(2, 4), by_tp(2))),
    ("shadowed", state(entry(scope={"hardware": ["h100"], "model": ["m"]}), entry())),
    ("shadowed", state(entry(), other=[entry()])),
    ("measurement-overridden", state(entry(), other=[measured()])),
    ("measurement-overridden", state(measured(), other=[entry(hardware=["h200"])])),
    ("copy-drifted", state(entry(), copied(0.8, "hardware=h100"))),
    ("copy-drifted", state(entry(), copied(0.7, "an old notebook"))),
    ("package-disagrees", state(package={"BwPeakTBs": 3.38, "TFlopsFP8": 5000})),
    ("coverage-gap", state(entry(), a=CHIP)),
    ("coverage-gap", state(entry(hardware=["h100", "a"]), a=CHIP)),
    ("sm-count-uncited", state(h100=CHIP + "_comment_sm: https://example.org/whitepaper")),
    ("device-reported", state(h100=DEVICE % "published")),
    ("unevidenced", state(measured(), entry("free", 0, method="not_charged"))),
    ("changed-without-evidence", state(measured()), state(measured(value=0.6, sources=REFIT))),
    ("changed-without-evidence", state(), state(h100=FASTER + "_comment: A newer datasheet.")),
    # Evidence added since, and a return to an earlier version.
    (
        "changed-without-evidence",
        state(measured()),
        state(measured(value=0.6)),
        state(measured(value=0.6, rationale="The first run was throttled.")),
    ),
    ("changed-without-evidence", state(measured()), state(measured(value=0.6)), state(measured())),
    ("changed-without-evidence", state(), state(h100=FASTER), state()),
    ("evidence-downgraded", state(entry()), state(measured())),
    ("outside-interval", state(measured(ci95=[0.7, 0.9])), state(measured(value=0.9))),
    ("scope-widened", state(measured(hardware=["h100", "h200"])), state(measured())),
    ("scope-widened", state(entry()), state(entry(hardware=["h100", "h200"]))),
    ("scope-widened", state(measured()), state(measured(hardware=["h100", "h200"], sources=REFIT))),
    ("datasheet-moved", state(entry()), state(entry(), h100=FASTER)),
    ("datasheet-moved", state(measured(), h100=None), state(measured())),
    (
        "datasheet-moved",
        state(measured()),
        state(measured(rationale="It still holds."), h100=FASTER),
        state(measured()),
    ),
    ("datasheet-moved", state(measured()), state(measured(value=0.7), h100=FASTER)),
    ("datasheet-moved", state(measured()), state(measured(), h100=CHIP.replace("80", "94"))),
    ("units-changed", state(entry()), state(entry(value=0.7))),
]


def findings_after(db, root, rule, states):
    for number, write_to in enumerate(states):
        write_to(root / str(number))
        db.ingest(root / str(number), prune=True)
    return db.audit(rules=[rule])


@pytest.mark.parametrize("case", FIRES, ids=lambda case: case[0])
def test_a_rule_fires(db, tmp_path, case):
    rule, words, *states = case
    finding = only(findings_after(db, tmp_path, rule, states))
    assert (finding.rule, finding.revision) == (rule, len(states))
    assert words in finding.message


@pytest.mark.parametrize("rule", ["datasheet-moved", "changed-without-evidence"])
def test_a_figure_that_is_added_later_hides_no_move(db, tmp_path, rule):
    states = (state(measured(), h100=chip) for chip in (CHIP, FASTER, FASTER + "TFlopsFP8: 1979\n"))
    finding = only(findings_after(db, tmp_path, rule, states))
    assert (finding.revision, "BwPeakTBs moved 3.35 → 3.5 " in finding.message) == (2, True)


SHEETS = {
    "hardware": CHIP,
    "networks": "Provenance: vendor_spec\nInterNodeBwGBps: 3.35\n",
    "devices": "NAME:\n  read_bandwidth_mb_s: 3.35\n  write_bandwidth_mb_s: 1\n"
    "  base_latency_us: 1\n  ",
    "packages": "Title: A\nSources: {page: {kind: datasheet, cite: A page}}\n"
    "Figures: {BwPeakTBs: {value: 3.35, status: vendor_spec, source: page}}\n",
}


def sheet(name, figure, note="An old note.", folder="hardware"):
    text = SHEETS[folder].replace("3.35", str(figure)) + f"_comment: {note}"
    stem = "storage" if folder == "devices" else name
    return state(h100=None, files={f"{folder}/{stem}.yaml": text.replace("NAME", name)})


@pytest.mark.parametrize("folder", SHEETS)
def test_a_rename_in_letter_case_hides_no_move(db, tmp_path, folder):
    rule = "changed-without-evidence"
    assert findings_after(db, tmp_path, rule, [sheet("ab", 3, folder=folder)]) == []
    sheet("AB", 4, folder=folder)(renamed := tmp_path / "renamed")
    previewed = db.audit(renamed, prune=True, rules=rule)
    db.ingest(renamed, prune=True)
    finding = only(db.audit(rules=rule))
    assert (previewed, finding.name, finding.revision) == ([finding], "AB", 2)
    assert "moved 3 → 4 " in finding.message


def test_a_later_rename_in_letter_case_neither_clears_a_move_nor_makes_it_new(db, tmp_path):
    rule = "changed-without-evidence"
    states = [sheet("ab", 3), sheet("ab", 4), sheet("AB", 4)]
    assert only(findings_after(db, tmp_path, rule, states)).revision == 2
    assert db.audit(rules=rule, since=2) == []


@pytest.mark.parametrize(
    "later",
    [[sheet("AB", 3)], [sheet("AB", 4, "A new datasheet.")], [sheet("AB", 4), sheet("AB", 3)]],
    ids=["unmoved", "explained", "returned"],
)
def test_a_rename_in_letter_case_is_no_finding_in_itself(db, tmp_path, later):
    assert findings_after(db, tmp_path, "changed-without-evidence", [sheet("ab", 3), *later]) == []


@pytest.mark.parametrize("case", NEAR_MISSES, ids=lambda case: case[0])
def test_a_near_miss_does_not(db, tmp_path, case):
    rule, *states = case
    assert findings_after(db, tmp_path, rule, states) == []


def test_every_rule_has_both_cases():
    # The rule that fires without numpy is tested with the calibration, and the one that needs an
    # earlier release's ingest with the importers.
    names = {rule.name for rule in RULES} - {"data-not-compared", "credential-stored"}
    assert {case[0] for case in FIRES} == {case[0] for case in NEAR_MISSES} == names
