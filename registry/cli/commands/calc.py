"""`registry calc`. A command's parameters are named as those of its method of `Registry.calc`."""

from typing import Any

import typer

from registry.cli import calc_options as opt
from registry.cli.options import At, Db, Format, Sets, open_registry
from registry.cli.render import Output

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Size models and hardware, and show what each answer rests on.",
)


def _answer(
    calculation: str, /, *, db: str | None, at: str | None, format: Output, **arguments: Any
) -> None:
    from registry.cli.layouts.answers import print_answer

    with open_registry(db) as registry:
        print_answer(getattr(registry.at(at).calc, calculation)(**arguments), format)


@app.command()
def ratio(
    chip: opt.Chip, fabric: opt.Fabric, db: Db = None, at: At = None, format: Format = Output.table
) -> None:
    """How many times faster a chip's on-node link is than a fabric."""
    _answer("ratio", **locals())


@app.command()
def derate(
    chip: opt.Chip, sms: opt.Sms = None, db: Db = None, at: At = None, format: Format = Output.table
) -> None:
    """The share of a chip's SMs that a KV fetch withholds."""
    _answer("derate", **locals())


@app.command()
def offload(
    storage: opt.Storage,
    bytes: opt.Bytes = None,
    model: opt.CachedModel = None,
    tokens: opt.Tokens = None,
    dtype: opt.Dtype = None,
    kv_dtype: opt.KvDtype = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """The time to move bytes or a KV cache to and from storage."""
    _answer("offload", **locals())


@app.command()
def ridge(
    part: opt.Part,
    dtype: opt.Dtype = None,
    corrected: opt.Corrected = False,
    sets: Sets = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """The flops a byte at which a part becomes compute-bound."""
    _answer("ridge", **locals())


@app.command()
def fit(
    model: opt.ModelOrCount,
    part: opt.Part,
    dtype: opt.Dtype = None,
    memory_fraction: opt.MemoryFraction = None,
    corrected: opt.Corrected = False,
    sets: Sets = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """How many chips hold a model's weights."""
    _answer("fit", **locals())


@app.command()
def shard(
    model: opt.Model,
    tp: opt.Tp,
    rank: opt.Rank = 0,
    replicate_kv: opt.ReplicateKv = False,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """What each tensor-parallel rank holds of a model."""
    _answer("shard", **locals())


@app.command()
def decode(
    model: opt.Model,
    part: opt.Part,
    chips: opt.FewestChips = None,
    dtype: opt.Dtype = None,
    kv_dtype: opt.KvDtype = None,
    batch: opt.Batch = None,
    context: opt.Context = None,
    workload: opt.Workload = None,
    memory_fraction: opt.MemoryFraction = None,
    fabric: opt.Network = None,
    gpus_per_node: opt.GpusPerNode = None,
    corrected: opt.Corrected = False,
    sets: Sets = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """The time, memory and energy of one decode step."""
    _answer("decode", **locals())


@app.command()
def layer(
    model: opt.Model,
    part: opt.Part,
    chips: opt.Chips,
    dtype: opt.Dtype = None,
    kv_dtype: opt.KvDtype = None,
    batch: opt.Batch = None,
    context: opt.Context = None,
    workload: opt.Workload = None,
    fabric: opt.Network = None,
    gpus_per_node: opt.GpusPerNode = None,
    corrected: opt.Corrected = False,
    sets: Sets = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """The time of one layer, with its all-reduces."""
    _answer("layer", **locals())


@app.command()
def compare(
    model: opt.Model,
    dtype: opt.Dtype = None,
    kv_dtype: opt.KvDtype = None,
    batch: opt.Batch = None,
    context: opt.Context = None,
    workload: opt.Workload = None,
    memory_fraction: opt.MemoryFraction = None,
    fabric: opt.Network = None,
    gpus_per_node: opt.GpusPerNode = None,
    corrected: opt.Corrected = False,
    sets: Sets = None,
    db: Db = None,
    at: At = None,
    format: Format = Output.table,
) -> None:
    """For every part, the fewest chips that serve a batch."""
    _answer("compare", **locals())
