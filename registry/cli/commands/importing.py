"""`registry import`: other tools' files become documents of a catalog."""

from dataclasses import replace
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from registry.cli.render import Output, print_object, say
from registry.cli.text import one_line, with_flags
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.problems import counted
from registry.errors import UsageError
from registry.importers.formats import IMPORTERS
from registry.importers.importer import FormatOption, Importer
from registry.phrases import as_flag

app = typer.Typer(
    help="Write a catalog's documents from other tools' files. It needs no database.",
    no_args_is_help=True,
)

Into = Annotated[
    Path, Option("--into", metavar="CATALOG", help="The catalog's root folder.", readable=False)
]
NewName = Annotated[str, Option("--name", help="The name of the document to write.")]
Force = Annotated[
    bool, Option("--force", help="Replace what was imported under that name; keep what you added.")
]
ResultFormat = Annotated[Output, Option("--format", help="How to print the result.")]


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
    append: Annotated[
        bool, Option("--append", help="Add the runs that a measurement of that name lacks.")
    ] = False,
    keep_doubtful: Annotated[
        bool,
        Option("--keep-doubtful", help="Import what only looks like no data, such as a repeat."),
    ] = False,
    output: ResultFormat = Output.table,
    **stated: Any,
) -> None:
    from registry.api.importing import import_measurement

    result = import_measurement(
        str(context.info_name),
        files,
        into=into,
        name=name,
        cite=cite,
        licence=licence,
        force=force,
        append=append,
        keep_doubtful=keep_doubtful,
        **stated,
    )
    measurement, notes = result.measurement, [with_flags(note) for note in result.notes]
    skipped = [replace(each, reason=with_flags(each.reason)) for each in result.skipped]
    if not output.is_for_people:
        head = {"name": name, "type": measurement.type, "folder": str(result.folder)}
        rows = {
            "rows": measurement.row_count,
            "added_rows": result.added_rows,
            "sha256": measurement.sha256,
        }
        print_object(head | rows | {"skipped": skipped, "notes": notes}, output)
        return
    for line in (*(str(each) for each in skipped), *(f"note: {note}" for note in notes)):
        say(one_line(line))
    written = counted(measurement.row_count, f"{measurement.type} row")
    done = f"Wrote {written} to {result.folder}"
    if result.added_rows < measurement.row_count:
        done = f"Added {counted(result.added_rows, 'row')} to {result.folder}, which has {written}"
    say(one_line(f"{done}. Next: registry ingest {into}"))


def _pairs(option: FormatOption, items: list[str] | None) -> dict[str, str]:
    pairs = {}
    for item in items or ():
        ours, _, theirs = item.partition("=")
        if not theirs or ours in pairs:
            rule = f"takes {option.metavar}, once for each column"
            raise UsageError(f"{as_flag(option.name)} {rule}, not {item!r}")
        pairs[ours] = theirs
    return pairs


def _option(name: str, values: Any, **settings: Any) -> Parameter:
    annotation = Annotated[values | None, Option(as_flag(name), **settings)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _options_of(importer: Importer) -> list[Parameter]:
    """The format's own, and one for each column. The help leaves out those that are measured."""
    own = [
        _option(o.name, list[str] if o.takes_pairs else str, metavar=o.metavar, help=o.help)
        for o in importer.options
    ]
    columns = {
        name: _option(name, str, metavar="VALUE", help=key.description, hidden=name in rows.results)
        for rows in (ROW_TYPES[type] for type in importer.types)
        for name, key in rows.keys.items()
    }
    return [*own, *columns.values()]


def _add_command(importer: Importer) -> None:
    def command(**arguments: Any) -> None:
        pairs = {o.name: _pairs(o, arguments[o.name]) for o in importer.options if o.takes_pairs}
        arguments.update(pairs)
        _import(**arguments)

    *common, _ = signature(_import).parameters.values()
    parameters = [*common, *_options_of(importer)]
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    app.command(importer.name, help=importer.summary)(command)


for _importer in IMPORTERS:
    _add_command(_importer)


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
        print_object(head | vars(result.size) | {"import_notes": result.notes}, output)
        return
    print_size(result.size, output)
    for note in result.notes:
        say(one_line(f"note: {note}"))
    files = ", ".join(result.files)
    say(one_line(f"Wrote {files} to {result.folder}. Next: registry ingest {into}"))
