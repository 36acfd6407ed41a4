"""`--help` lists commands and options by job."""

import re
from typing import Annotated

from typer import Option

from registry.cli import main
from registry.cli.grouping import parser_of


def sections(text):
    found = re.findall(r"^(\w[\w ]*):\n((?:  .*\n)+)", text, re.M)
    return {heading: re.findall(r"^  (\S+)", body, re.M) for heading, body in found}


def test_commands_stand_under_their_jobs(capsys):
    assert main(["--help"]) == 0
    assert sections(capsys.readouterr().out)["Check"] == ["audit", "accept", "verify"]
    assert main(["calc", "--help"]) == 0
    assert "ridge" in sections(capsys.readouterr().out)["Hardware"]


def test_options_stand_under_their_groups_and_the_rest_last(capsys):
    def command(db: str = "", rate: Annotated[int, Option(rich_help_panel="Traffic")] = 0):
        pass

    parser_of("run", command).main(["--help"], "run", standalone_mode=False)
    listed = sections(capsys.readouterr().out)
    assert list(listed.items()) == [("Traffic", ["--rate"]), ("Other options", ["--db", "--help"])]


def test_a_misspelt_command_gets_a_hint(capsys):
    assert main(["injest"]) == 2
    assert "Did you mean 'ingest'" in capsys.readouterr().err


def test_serving_questions_leave_only_the_common_options_without_a_job(capsys):
    for question in ("serve", "plan", "scenario"):
        main(["calc", question, "--help"])
        others = sections(capsys.readouterr().out)["Other options"]
        assert others == ["--db", "--at", "--format", "-h,"]
