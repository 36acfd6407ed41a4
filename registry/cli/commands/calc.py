"""`registry calc`. Each command is made from its question's declaration."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import typer

from registry.calc.calculator import QUESTIONS
from registry.calc.question import Question
from registry.calc.request import Parameter, parameters_of
from registry.cli.grouping import CommandsByJob, parser_of
from registry.cli.layouts.answers import print_answer
from registry.cli.options import At, Db, Format, reading
from registry.cli.render import Output
from registry.cli.text import with_flags
from registry.phrases import as_flag

_JOBS = {
    "Serving": ["plan", "serve", "scenario"],
    "Memory": ["fit", "shard", "offload"],
    "Bounds on speed": ["decode", "layer", "compare"],
}


class _Questions(CommandsByJob):
    def jobs(self) -> dict[str, list[str]]:
        placed = {name for names in _JOBS.values() for name in names}
        return _JOBS | {"Hardware": [name for name in QUESTIONS if name not in placed]}

    def parser(self, name: str) -> Any:
        return _parser(QUESTIONS[name])


app = typer.Typer(
    cls=_Questions,
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Size models and hardware, and show what each answer rests on.",
)


@cache
def _parser(question: Question[...]) -> Any:
    return parser_of(question.name, _command(question))


def _command(question: Question[...]) -> Callable[..., None]:
    def command(
        *, db: Db = None, at: At = None, format: Format = Output.table, **asked: Any
    ) -> None:
        with reading(db, at) as registry:
            print_answer(getattr(registry.calc, question.name)(**asked), format)

    declared = parameters_of(question.request)
    fields = inspect.signature(question.request).parameters.values()
    *shared, _ = inspect.signature(command).parameters.values()
    parameters = [*(_for_typer(field, declared[field.name]) for field in fields), *shared]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    command.__doc__ = question.function.__doc__
    return command


def _for_typer(field: inspect.Parameter, declared: Parameter) -> inspect.Parameter:
    help, typed_as = with_flags(declared.help), declared.accepts.typed_as
    if field.kind is not field.KEYWORD_ONLY:
        argument = typer.Argument(metavar=field.name.upper(), help=help)
        return field.replace(annotation=Annotated[typed_as, argument])
    option = typer.Option(
        as_flag(field.name), metavar=declared.metavar, help=help, rich_help_panel=declared.group
    )
    if field.default in (None, ()):
        return field.replace(annotation=Annotated[typed_as | None, option], default=None)
    return field.replace(annotation=Annotated[typed_as, option])
