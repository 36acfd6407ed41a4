"""The formats that can be imported."""

from registry.errors import UsageError, did_you_mean
from registry.importers import (
    aiconfigurator,
    aiperf,
    any_csv,
    guidellm,
    inference_perf,
    inferencex,
    nccl_tests,
    vllm_bench,
    vllm_log,
)
from registry.importers.importer import Importer

IMPORTERS = (
    nccl_tests.IMPORTER,
    vllm_bench.IMPORTER,
    aiperf.IMPORTER,
    guidellm.IMPORTER,
    inference_perf.IMPORTER,
    inferencex.IMPORTER,
    vllm_log.IMPORTER,
    aiconfigurator.IMPORTER,
    any_csv.IMPORTER,  # Last, since it takes what no other recognizes.
)


def importer_named(name: str) -> Importer:
    by_name = {importer.name: importer for importer in IMPORTERS}
    if name not in by_name:
        hint = did_you_mean(name, by_name)
        raise UsageError(f"{name!r} is not a format ({', '.join(by_name)}){hint}")
    return by_name[name]


def better_importer(chosen: Importer, text: str) -> Importer | None:
    """The importer of a file that `chosen` could not read, if that is another."""
    if chosen is not IMPORTERS[-1] and chosen.recognizes(text):
        return None
    first = next((importer for importer in IMPORTERS if importer.recognizes(text)), None)
    return None if first is chosen else first
