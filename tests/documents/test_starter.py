"""The starter catalog's parts can be compared with one another."""

from registry import Chip, Package
from registry.documents.folders import scan
from registry.domain.figures import stated_figures
from tests.support import PROJECT


def figures_of(entity):
    """A chip's MemoryGiB is the same label as its package's MemoryGB."""
    return {figure.key.replace("GiB", "GB"): figure for figure in stated_figures(entity)}


def test_each_chip_has_a_package_that_gives_its_figures_the_same_provenance():
    documents = scan([PROJECT / "catalog"]).documents.values()
    entities = [entity for document in documents for entity in document.parse().entities]
    packages = {each.name: figures_of(each) for each in entities if isinstance(each, Package)}
    for chip in (each for each in entities if isinstance(each, Chip)):
        ours, theirs = figures_of(chip), packages[chip.name]
        both = ours.keys() & theirs.keys()
        assert both >= {"MemoryGB", "BwPeakTBs", "TFlopsPeak", "IntraNodeBwGBps"}
        assert {k: ours[k].provenance for k in both} == {k: theirs[k].provenance for k in both}
