"""`registry calc`. Each command is made from its question's declaration."""

import inspect
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from registry.cli.options import At, Db, Format, reading
from registry.cli.render import Output
from registry.cli.text import with_flags
from registry.phrases import as_flag

if TYPE_CHECKING:
    from registry.calc.question import Question
    from registry.calc.request import Parameter


class _Questions(TyperGroup):
    """Imports the calculations only when one is asked for, so that other commands start quickly."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        del self.commands

    @cached_property
    def commands(self) -> Any:  # type: ignore[override]
        from registry.calc.calculator import QUESTIONS

        return {name: _parser(question) for name, question in QUESTIONS.items()}

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from registry.calc.calculator import QUESTIONS

        return _parser(QUESTIONS[cmd_name]) if cmd_name in QUESTIONS else None


app = typer.Typer(
    cls=_Questions,
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Size models and hardware, and show what each answer rests on.",
)


@cache
def _parser(question: "Question[...]") -> Any:
    alone = typer.Typer(rich_markup_mode=None, add_completion=False)
    alone.command(question.name, help=question.function.__doc__)(_command(question))
    return typer.main.get_command(alone)


def _command(question: "Question[...]") -> Callable[..., None]:
    from registry.calc.request import parameters_of

    def command(
        *, db: Db = None, at: At = None, format: Format = Output.table, **asked: Any
    ) -> None:
        from registry.cli.layouts.answers import print_answer

        with reading(db, at) as registry:
            print_answer(getattr(registry.calc, question.name)(**asked), format)

    declared = parameters_of(question.request)
    fields = inspect.signature(question.request).parameters.values()
    *shared, _ = inspect.signature(command).parameters.values()
    parameters = [*(_for_typer(field, declared[field.name]) for field in fields), *shared]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def _for_typer(field: inspect.Parameter, declared: "Parameter") -> inspect.Parameter:
    help, typed_as = with_flags(declared.help), declared.accepts.typed_as
    if field.kind is not field.KEYWORD_ONLY:
        argument = typer.Argument(metavar=field.name.upper(), help=help)
        return field.replace(annotation=Annotated[typed_as, argument])
    option = typer.Option(as_flag(field.name), metavar=declared.metavar, help=help)
    if field.default in (None, ()):
        return field.replace(annotation=Annotated[typed_as | None, option], default=None)
    return field.replace(annotation=Annotated[typed_as, option])
