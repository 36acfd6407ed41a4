"""What nobody measured never looks faster than what somebody did."""

import random
from itertools import product

from pytest import approx  # noqa: PT013

from registry.domain.terms import all_reduce_terms
from tests.support import entry, write_set

WIDTHS = (2, 4, 8, 16, 32)


def collective(part, ranks, values, **keys):
    terms = zip(all_reduce_terms(part, ranks), values, strict=True)
    return [entry(term.name, value, [part], units=term.units, **keys) for term, value in terms]


def random_set(rng, part):
    """Some widths, each measured within a node, at values that need not grow with the width."""
    measured = rng.sample(WIDTHS, rng.randint(1, 3))
    entries = [entry("fabric_bandwidth_efficiency", rng.uniform(0.2, 1), [part])]
    for ranks in measured:
        values = rng.uniform(0, 50), 10 ** rng.uniform(3, 6), 10 ** rng.uniform(3, 6)
        scope = {"hardware": [part]} | rng.choice([{}, {"nodes_spanned": [1]}, {"tp": [ranks]}])
        entries += collective(part, ranks, values, scope=scope)
    return measured, entries


def test_no_width_or_node_is_free_for_want_of_a_measurement(db, catalog):
    rng, sets = random.Random(3), {}
    for index, part in enumerate(["h100", "l40s"] * 6):  # An L40S's link is slower than the fabric.
        measured, entries = random_set(rng, part)
        write_set(catalog, *entries, name=f"set{index}")
        sets[f"set{index}"] = part, measured, rng.choice([1, 64, 4096])
    db.ingest(catalog)
    with db.snapshot() as snapshot:
        for name, (part, measured, batch) in sets.items():
            options = {"batch": batch, "fabric": "ib-400g", "corrected": True, "sets": [name]}
            answers = {
                (chips, node): snapshot.calc.layer(
                    "llama-3.1-70b", part, chips=chips, gpus_per_node=node, **options
                )
                for chips, node in product(WIDTHS, (2, 8, 32))
            }
            us = {key: answer.corrected["all_reduce_us"] for key, answer in answers.items()}
            for (chips, node), answer in answers.items():
                assert us[chips, node] >= us[chips, 32]
                assert answer.result["all_reduce_us"] >= answers[chips, 32].result["all_reduce_us"]
                if chips not in measured or chips > node:
                    assert all(us[chips, node] >= us[n, 32] for n in measured if n < chips)
                if chips not in measured:
                    assert all_reduce_terms(part, chips)[0].name in answer.missing_terms


def test_each_all_reduce_is_timed_by_what_is_known_of_it(db, catalog, cli):
    across = {"hardware": ["h200"], "nodes_spanned": [2]}
    ranged = {"method": "measured", "fit_range": [{"dim": "bytes", "low": 1, "high": 1e5}]}
    write_set(
        catalog,
        *collective("h200", 8, (10, 1e9, 1e9), **ranged),
        *collective("h200", 16, (50, 1e9, 1e9), scope=across),
    )
    db.ingest(catalog)

    def ask(part, chips, **options):
        options |= {"chips": chips, "fabric": "ib-400g", "corrected": True}
        return db.calc.layer("llama-3.1-70b", part, **options)

    def one_us(*arguments, **options):
        return approx(ask(*arguments, **options).corrected["all_reduce_us"] / 2, rel=1e-4)

    assert one_us("h200", 16) == 50
    assert one_us("h200", 32) == 50
    assert one_us("h200", 12, gpus_per_node=12) == 10
    assert one_us("h200", 8, gpus_per_node=4) == 10 * (1 + 8 / 7)
    assert (ask("h200", 8).extrapolated, ask("h200", 8, batch=64).extrapolated) == ([], ["bytes"])

    assert ask("h200", 16).missing_terms == []
    no_fabric = db.calc.decode("llama-3.1-70b", "h200", chips=8, gpus_per_node=4, corrected=True)
    assert no_fabric.missing_terms == ["fabric_bandwidth_efficiency"]

    ring_us = 2 * 1 / 2 * 16384 / (db.package("mi300x").figures["IntraNodeBwGBps"].value * 1e3)
    assert one_us("mi300x", 2) == 7 * ring_us  # One of the mesh's seven links.

    request = "calc decode llama-3.1-70b h100 --dtype fp8 --batch 16 --corrected --fabric ib-400g"
    headings = [cli(*request.split(), "--chips", n).out.splitlines()[2].split() for n in (8, 16)]
    assert [words[:2] for words in headings] == [
        ["datasheet", "corrected"],
        ["datasheet", "partly"],
    ]
