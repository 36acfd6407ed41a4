"""The command line. Each command is a few lines over the public API."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from registry import __version__
from registry.cli import calc
from registry.cli.commands import audit, database, files, history, ingest, query, resolve
from registry.cli.render import say
from registry.documents import InvalidDocumentsError
from registry.errors import RegistryError, system_faults

_INTERRUPTED = 130
_PIPE_CLOSED = 141

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"registry {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def registry(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A versioned SQL registry of datasheet figures and measured coefficients."""


for command in (
    *(files.init, files.validate, ingest.ingest, query.sql),
    *(query.list_entities, query.show, history.log, history.history, history.diff, history.blame),
    *(history.tag, ingest.restore, resolve.resolve, resolve.pin, audit.audit, database.verify),
    *(files.export, files.report, files.schema),
):
    app.command(command.__name__.removesuffix("_entities"))(command)
app.add_typer(calc.app, name="calc")
app.add_typer(database.app, name="db")


def main(arguments: Sequence[str]) -> int:
    """Run one command; return its exit status."""
    try:
        with system_faults():
            status = typer.main.get_command(app).main(arguments, "registry", standalone_mode=False)
            sys.stdout.flush()
    except BrokenPipeError:
        _discard_output()
        return _PIPE_CLOSED
    except typer.TyperException as error:
        return _report_usage(error)
    except RegistryError as error:
        _flush_or_discard_output()
        say(str(error) if isinstance(error, InvalidDocumentsError) else f"error: {error}")
        return error.exit_status
    if status == _INTERRUPTED:
        raise KeyboardInterrupt
    return int(status or 0)


def _report_usage(error: typer.TyperException) -> int:
    message = error.format_message()
    context = getattr(error, "ctx", None)
    if not message.startswith("Usage:"):
        hint = f" See `{context.command_path} --help`." if context else ""
        message = f"error: {message}{hint}"
    say(message)
    return error.exit_code


def _flush_or_discard_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()


def _discard_output() -> None:
    """Otherwise Python tries again as it exits, and prints a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
