"""Commands and options listed under headings in `--help`, and loaded only when they are used.

typer has headings only in its rich layout, which is slow to import and draws boxes into a pipe.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from registry.cli.plain_values import PassesPlainValues


class CommandsByJob(PassesPlainValues, TyperGroup):
    """A group of commands that builds only the one that is run."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _OnDemand(self)  # type: ignore[assignment]

    def jobs(self) -> dict[str, list[str]]:
        """The commands' names, under their headings."""
        raise NotImplementedError

    def parser(self, name: str) -> Any:
        raise NotImplementedError

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        widest = max(map(len, self.commands))
        for job, names in self.jobs().items():
            with formatter.section(job):
                formatter.write_dl(
                    [
                        (name.ljust(widest), self.parser(name).get_short_help_str(200))
                        for name in names
                    ]
                )


class _OnDemand(Mapping[str, Any]):
    def __init__(self, group: CommandsByJob) -> None:
        self._parser = group.parser
        self._names = [name for names in group.jobs().values() for name in names]

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._parser(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class _OptionsByJob(PassesPlainValues, TyperCommand):
    """A command that lists each option under its `rich_help_panel`, and the others last."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str | None, list[tuple[str, str]]] = {"Arguments": []}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                is_argument = parameter.param_type_name == "argument"
                job = "Arguments" if is_argument else getattr(parameter, "rich_help_panel", None)
                sections.setdefault(job, []).append(record)
        others = sections.pop(None, [])
        sections["Other options" if len(sections) > 1 else "Options"] = others
        for heading, records in sections.items():
            if records:
                with formatter.section(heading):
                    formatter.write_dl(records)


def parser_of(name: str, command: Callable[..., None] | typer.Typer) -> Any:
    """The parser of a command's function, or of a Typer of further commands."""
    parent = typer.Typer(rich_markup_mode=None, add_completion=False)
    if isinstance(command, typer.Typer):
        parent.add_typer(command, name=name)
    else:
        parent.command(name, cls=_OptionsByJob)(command)
    return typer.main.get_group(parent).commands[name]
