"""The command line. Each command is a few lines over the public API."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer

from registry import __version__
from registry.cli.grouping import CommandsByJob, parser_of
from registry.cli.render import discard, say
from registry.cli.text import one_line, with_flags
from registry.documents.problems import InvalidDocumentsError
from registry.errors import FaultError, RegistryError, system_faults

_INTERRUPTED = 130
_PIPE_CLOSED = 141

# Each command is a function, or a Typer of further commands, in a module of `commands/`.
_JOBS = {
    "Size and plan": {"calc": "calc.app", "track": "track.track"},
    "Keep a catalog": {
        "init": "files.init",
        "validate": "files.validate",
        "ingest": "ingest.ingest",
        "schema": "files.schema",
    },
    "Look up": {
        "list": "query.list_entities",
        "show": "query.show",
        "sql": "query.sql",
        "resolve": "resolve.resolve",
    },
    "Measure and fit": {
        "import": "importing.app",
        "calibrate": "calibrate.calibrate",
        "backtest": "backtest.backtest",
    },
    "Check": {"audit": "audit.audit", "accept": "audit.accept", "verify": "database.verify"},
    "Follow the history": {
        "log": "history.log",
        "history": "history.history",
        "diff": "history.diff",
        "blame": "history.blame",
        "tag": "history.tag",
        "pin": "resolve.pin",
        "restore": "ingest.restore",
    },
    "Publish and maintain": {
        "report": "files.report",
        "export": "files.export",
        "db": "database.app",
    },
}
_HOMES = {name: home for commands in _JOBS.values() for name, home in commands.items()}


@cache
def _parser(name: str) -> Any:
    module, attribute = _HOMES[name].split(".")
    return parser_of(name, getattr(import_module(f"registry.cli.commands.{module}"), attribute))


class _Commands(CommandsByJob):
    def jobs(self) -> dict[str, list[str]]:
        return {job: list(commands) for job, commands in _JOBS.items()}

    def parser(self, name: str) -> Any:
        return _parser(name)


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)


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


def main(arguments: Sequence[str]) -> int:
    """Run one command; return its exit status."""
    try:
        with system_faults():
            status = _root().main(arguments, "registry", standalone_mode=False)
            sys.stdout.flush()
    except (Exception, SystemExit) as error:
        status = _report(error)
    if status == _INTERRUPTED:
        _flush_or_discard_output()
        raise KeyboardInterrupt
    return int(status or 0)


@cache
def _root() -> Any:
    return typer.main.get_command(app)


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
