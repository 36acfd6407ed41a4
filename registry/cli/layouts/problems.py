"""What `validate` prints."""

from collections.abc import Sequence
from enum import StrEnum

from registry.cli.render import Output, print_line, print_records, say
from registry.documents import Problem
from registry.documents.problems import counted, summarize
from registry.documents.validation import Validation
from registry.plain_text import spelled_out


class ProblemOutput(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    markdown = "markdown"
    github = "github"


def print_problems(problems: Sequence[Problem], output: ProblemOutput) -> None:
    if output is ProblemOutput.table:
        for problem in problems:
            print_line(str(problem))
    elif output is ProblemOutput.github:
        for problem in problems:
            print(_annotation(problem))
    else:
        print_records(Problem, problems, Output(output))


def print_validation(validation: Validation, output: ProblemOutput) -> None:
    problems = validation.problems
    print_problems(problems, output)
    verdict = summarize(problems) if problems else "no problems"
    if problems and validation.valid:
        verdict = f"valid, with {counted(len(problems), 'warning')}"
    unchecked = f" Kept {counted(validation.unchecked, 'part')} unchecked." * bool(
        validation.unchecked
    )
    say(f"Checked {counted(validation.documents, 'document')}: {verdict}.{unchecked}")


def _annotation(problem: Problem) -> str:
    """A GitHub Actions workflow command."""
    file = _escaped(problem.file).replace(":", "%3A").replace(",", "%2C")
    place = f"file={file},line={problem.line},col={problem.column}"
    return f"::{problem.severity} {place}::{_escaped(problem.message)}"


def _escaped(text: str) -> str:
    return spelled_out(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
