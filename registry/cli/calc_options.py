"""The arguments and options of `registry calc`. The calculations check their values."""

from typing import Annotated

from typer import Argument, Option

from registry.domain.dtypes import BYTES_PER_ELEMENT

_DTYPES = "|".join(BYTES_PER_ELEMENT)
_MODEL = "A model in the catalog, or the path of a config.json"

Chip = Annotated[str, Argument(metavar="CHIP", help="A chip, such as h100.")]
Fabric = Annotated[str, Argument(metavar="FABRIC", help="A fabric, such as ib-400g.")]
Storage = Annotated[str, Argument(metavar="STORAGE", help="A storage class, such as nvme_gen4.")]
Part = Annotated[str, Argument(metavar="PART", help="A chip or package, such as h100.")]
Model = Annotated[str, Argument(metavar="MODEL", help=f"{_MODEL}.")]
ModelOrCount = Annotated[str, Argument(metavar="MODEL", help=f"{_MODEL}, or a count like 405B.")]

Sms = Annotated[int | None, Option("--sms", help="SMs that the fetch occupies. Default: 12.")]
Bytes = Annotated[float | None, Option("--bytes", help="Bytes to move, such as 1e9.")]
CachedModel = Annotated[str | None, Option("--model", help=f"{_MODEL}, whose cache is moved.")]
Tokens = Annotated[int | None, Option("--tokens", help="Tokens in that model's cache.")]
Tp = Annotated[int, Option("--tp", help="The tensor-parallel size.")]
Rank = Annotated[int, Option("--rank", help="The rank, from 0.")]
ReplicateKv = Annotated[
    bool, Option("--replicate-kv", help="Allow a size that is a multiple of the KV heads.")
]
Chips = Annotated[int, Option("--chips", help="Chips that share the model.")]
FewestChips = Annotated[
    int | None, Option("--chips", help="Chips that share the model. Default: the fewest that fit.")
]
Dtype = Annotated[
    str | None,
    Option("--dtype", metavar=_DTYPES, help="Of the weights. Default: the config's, else bf16."),
]
KvDtype = Annotated[
    str | None,
    Option("--kv-dtype", metavar=_DTYPES, help="Of the cache. Default: --dtype, at least fp8."),
]
Batch = Annotated[int | None, Option("--batch", help="Sequences decoded together. Default: 1.")]
Context = Annotated[int | None, Option("--context", help="Tokens a sequence. Default: 1024.")]
Workload = Annotated[
    str | None,
    Option("--workload", help="Take the context from this workload's prompt and output."),
]
MemoryFraction = Annotated[
    float | None,
    Option("--memory-fraction", help="Share of capacity for weights and cache. Default: 1."),
]
Network = Annotated[str | None, Option("--fabric", help="The network, if the chips span nodes.")]
GpusPerNode = Annotated[
    int | None, Option("--gpus-per-node", help="Chips in a node. Default: the chip's GPUsPerNode.")
]
Corrected = Annotated[
    bool, Option("--corrected", help="Show beside the answer what coefficients make of it.")
]
