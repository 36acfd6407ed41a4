"""Other tools' words for parts, models and collectives, as ours."""

import re
from functools import cache, cached_property
from pathlib import Path

from registry.documents import Model
from registry.documents.folders import find_entries
from registry.documents.kind import Kind
from registry.documents.kinds import CHIP, MODEL, PACKAGE
from registry.documents.tree import Tree
from registry.domain.model_names import ModelNames
from registry.domain.models import size_of

ELEMENT_BYTES = {"int8": 1, "uint8": 1, "fp8": 1, "fp16": 2, "bf16": 2, "fp32": 4, "fp64": 8}
ELEMENT_BYTES |= {"int32": 4, "uint32": 4, "int64": 8, "uint64": 8}

_OPERATIONS = {"allreduce": "all_reduce", "allgather": "all_gather", "alltoall": "all_to_all"}
_OPERATIONS |= {"reducescatter": "reduce_scatter", "sendrecv": "sendrecv"}
# What drivers and people call the SXM parts that the starter catalog has under shorter names.
_DEVICES = {
    r"h100 (?:80 ?gb (?:hbm3|sxm5?)|sxm5?(?: 80 ?gb)?)": "h100",
    r"h200 (?:141 ?gb(?: hbm3e| sxm5?)?|sxm5?(?: 141 ?gb)?)": "h200",
    r"a100 (?:sxm4? 80 ?gb|80 ?gb sxm4?)": "a100-sxm",
}
_VENDOR = re.compile(r"^(nvidia|amd instinct|amd) ")
_BARE_PART = re.compile(r"[a-z]{1,2}[0-9]{1,3}[a-z]?")


def operation_name(word: str) -> str:
    return _OPERATIONS.get(re.sub(r"[-_ ]", "", word.lower()), word.lower())


def repository_in(path: str) -> str | None:
    """The name of a checkpoint that lies in the cache of Hugging Face or of ModelScope."""
    if found := re.search(r"models--([^/]+?)--([^/]+)", path):
        return f"{found[1]}/{found[2]}"
    found = re.search(r"modelscope/hub/(?:models/)?([^/]+/[^/]+)", path)
    return found[1].replace("___", ".") if found else None


def part_name(device: str) -> str | None:
    """None if the device's name says more than a part's: an H100 PCIe is no h100."""
    bare = _VENDOR.sub("", " ".join(device.lower().split()))
    spaced = re.sub("[-_]", " ", bare)
    known = (part for names, part in _DEVICES.items() if re.fullmatch(names, spaced))
    return next(known, bare if _BARE_PART.fullmatch(bare) else None)


class CatalogNames:
    """The parts and models of the catalog that is imported into."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.stored_format = cache(self._stored_format)

    @cached_property
    def parts(self) -> set[str]:
        return {d.name.casefold() for d in self._tree(CHIP, PACKAGE).documents.values()}

    @cached_property
    def models(self) -> set[str]:
        return {document.name.casefold() for document in self._tree(MODEL).documents.values()}

    def model(self, stated: str, quantization: str | None = None) -> str:
        """The catalog's name for a model, or the stated one if it has none."""
        return self._model_names.find(stated, quantization) or stated

    def _stored_format(self, name: str) -> str | None:
        """The main format of a model's weights, if the catalog has it and can size it."""
        return size_of(self._by_name[name]).stored_format if name in self._by_name else None

    @cached_property
    def _by_name(self) -> dict[str, Model]:
        documents = self._tree(MODEL).documents.values()
        return {e.name: e for d in documents for e in d.parse().entities if isinstance(e, Model)}

    @cached_property
    def _model_names(self) -> ModelNames:
        return ModelNames(self._by_name.values())

    def _tree(self, *kinds: Kind) -> Tree:
        return Tree(find_entries(self._root, [], [kind.folder for kind in kinds]))
