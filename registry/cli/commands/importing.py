"""`registry import`: other tools' files become documents of a catalog."""

from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from registry.cli.render import Output, print_object, say
from registry.cli.text import one_line, with_flags
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.problems import counted
from registry.errors import UsageError
from registry.phrases import as_flag

app = typer.Typer(
    help="Write a catalog's documents from other tools' files. It needs no database.",
    no_args_is_help=True,
)

Into = Annotated[
    Path, Option("--into", metavar="CATALOG", help="The catalog's root folder.", readable=False)
]
NewName = Annotated[str, Option("--name", help="The name of the document to write.")]
Force = Annotated[bool, Option("--force", help="Replace a document of that name.")]
ResultFormat = Annotated[Output, Option("--format", help="How to print the result.")]

_FORMATS = {
    "nccl-tests": ("Import the logs of nccl-tests or rccl-tests.", ["collective"]),
    "vllm-bench": ("Import the results of vLLM's or SGLang's serving benchmark.", ["serving"]),
    "aiconfigurator": (
        "Import aiconfigurator's GEMM or collective tables.",
        ["gemm", "collective"],
    ),
    "csv": ("Import any CSV, as a spreadsheet saves it.", list(ROW_TYPES)),
}
_FOR_CSV = ("type", "map")


def _import(
    context: typer.Context,
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="The benchmark's output.", readable=False)
    ],
    into: Into,
    name: NewName,
    cite: Annotated[
        str | None, Option("--cite", help="Who measured it, or where it is published.")
    ] = None,
    licence: Annotated[str | None, Option("--licence", help="The licence of the data.")] = None,
    force: Force = False,
    output: ResultFormat = Output.table,
    type: Annotated[str | None, Option("--type", help=f"One of {', '.join(ROW_TYPES)}.")] = None,
    map: Annotated[
        list[str] | None,
        Option("--map", metavar="COLUMN=THEIRS", help="The file's name for a column. Repeat it."),
    ] = None,
    **columns: Any,
) -> None:
    from registry.importers.measurements import import_measurement

    result = import_measurement(
        str(context.info_name),
        files,
        into=into,
        name=name,
        cite=cite,
        licence=licence,
        type=type,
        map=_pairs(map or []),
        force=force,
        **columns,
    )
    measurement, notes = result.measurement, [with_flags(note) for note in result.notes]
    if not output.is_for_people:
        head = {"name": name, "type": measurement.type, "folder": str(result.folder)}
        rows = {"rows": measurement.row_count, "sha256": measurement.sha256}
        print_object(head | rows | {"skipped": result.skipped, "notes": notes}, output)
        return
    for line in (*(str(each) for each in result.skipped), *(f"note: {note}" for note in notes)):
        say(one_line(line))
    written = counted(measurement.row_count, f"{measurement.type} row")
    say(one_line(f"Wrote {written} to {result.folder}. Next: registry ingest {into}"))


def _pairs(items: list[str]) -> dict[str, str]:
    pairs = {}
    for item in items:
        ours, _, theirs = item.partition("=")
        if not theirs or ours in pairs:
            raise UsageError(f"--map takes COLUMN=THEIRS, once for each column, not {item!r}")
        pairs[ours] = theirs
    return pairs


def _column_options(types: list[str]) -> list[Parameter]:
    """An option for each column of these types of row, except what was measured."""
    columns = {
        name: column
        for row_type in (ROW_TYPES[type] for type in types)
        for name, column in row_type.keys.items()
        if name not in row_type.results
    }
    return [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[
                str | None,
                Option(as_flag(name), metavar="VALUE", help=column.description),
            ],
        )
        for name, column in columns.items()
    ]


def _add_command(format: str, summary: str, types: list[str]) -> None:
    def command(**arguments: Any) -> None:
        _import(**arguments)

    common = signature(_import)
    left_out = ("columns",) if format == "csv" else ("columns", *_FOR_CSV)
    kept = [each for name, each in common.parameters.items() if name not in left_out]
    parameters = [*kept, *_column_options(types)]
    vars(command)["__signature__"] = common.replace(parameters=parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    app.command(format, help=summary)(command)


for _format, (_summary, _types) in _FORMATS.items():
    _add_command(_format, _summary, _types)


@app.command("model")
def model(
    path: Annotated[
        Path, Argument(help="A Hugging Face folder, or its config.json.", readable=False)
    ],
    into: Into,
    name: NewName,
    repo: Annotated[str, Option("--repo", help="Its repository, such as Qwen/Qwen3-8B.")],
    revision: Annotated[str, Option("--revision", help="The commit in that repository.")],
    provider: Annotated[str, Option("--provider", help="Who hosts it.")] = "huggingface",
    force: Force = False,
    output: ResultFormat = Output.table,
) -> None:
    """Import a model's config.json, with the files that declare its quantization."""
    from registry.cli.layouts.models import print_size
    from registry.importers.models import import_model

    result = import_model(
        path, into=into, name=name, repo=repo, revision=revision, provider=provider, force=force
    )
    if not output.is_for_people:
        head = {"name": name, "folder": str(result.folder), "files": result.files}
        print_object(head | vars(result.size), output)
        return
    print_size(result.size, output)
    files = ", ".join(result.files)
    say(one_line(f"Wrote {files} to {result.folder}. Next: registry ingest {into}"))
