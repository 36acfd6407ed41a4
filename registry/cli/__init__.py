"""The command line. Each command is a few lines over the public API."""

import sys
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from registry import __version__
from registry.cli.commands import (
    audit,
    backtest,
    calc,
    calibrate,
    database,
    files,
    history,
    importing,
    ingest,
    query,
    resolve,
    track,
)
from registry.cli.render import discard, say
from registry.cli.text import one_line, with_flags
from registry.documents import InvalidDocumentsError
from registry.errors import FaultError, RegistryError, system_faults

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
    *(
        history.tag,
        ingest.restore,
        resolve.resolve,
        resolve.pin,
        audit.audit,
        audit.accept,
        database.verify,
    ),
    *(files.export, files.report, files.schema, calibrate.calibrate, backtest.backtest),
    track.track,
):
    app.command(command.__name__.removesuffix("_entities"))(command)
app.add_typer(importing.app, name="import")
app.add_typer(calc.app, name="calc")
app.add_typer(database.app, name="db")


def main(arguments: Sequence[str]) -> int:
    """Run one command; return its exit status."""
    try:
        with system_faults():
            parser = _parser_for(*arguments[:1])
            status = parser.main(arguments, "registry", standalone_mode=False)
            sys.stdout.flush()
    except (Exception, SystemExit) as error:
        status = _report(error)
    if status == _INTERRUPTED:
        _flush_or_discard_output()
        raise KeyboardInterrupt
    return int(status or 0)


@lru_cache
def _parser_for(first_word: str = "") -> TyperGroup:
    """With only the command of that name, if there is one: typer is slow to read them all."""
    named = copy(app)
    named.registered_commands = [c for c in app.registered_commands if c.name == first_word]
    named.registered_groups = [g for g in app.registered_groups if g.name == first_word]
    if named.registered_commands or named.registered_groups:
        return typer.main.get_group(named)
    return cast(TyperGroup, typer.main.get_command(app))


def _report(error: BaseException) -> int:
    """Say what went wrong, and return the exit status. A bug is raised again."""
    _flush_or_discard_output()
    causes = list(_causes(error))
    # Tidying up after Ctrl-C can fail in turn, and typer turns a closed pipe into an exit.
    if any(isinstance(cause, KeyboardInterrupt) for cause in causes):
        return _INTERRUPTED
    if isinstance(error.__context__ if isinstance(error, SystemExit) else error, BrokenPipeError):
        return _PIPE_CLOSED
    if isinstance(error, MemoryError):
        # The frames hold what filled the memory.
        for cause in causes:
            cause.__traceback__ = None
        error = FaultError("out of memory")
    if isinstance(error, typer.TyperException):
        return _report_usage(error)
    if isinstance(error, InvalidDocumentsError):
        say("\n".join([*(one_line(str(problem)) for problem in error.problems), error.summary]))
    elif isinstance(error, RegistryError):
        say(one_line(f"error: {with_flags(error.message)}"))
    else:
        raise error
    return error.exit_status


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def _report_usage(error: typer.TyperException) -> int:
    message = error.format_message()
    context = getattr(error, "ctx", None)
    if not message.startswith("Usage:"):
        hint = f" See `{context.command_path} --help`." if context else ""
        message = one_line(f"error: {message}{hint}")
    say(message)
    return error.exit_code


def _flush_or_discard_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
