"""The manual leaves nothing out, and names nothing that is not there."""

import re

import pytest
import typer
import yaml

from registry import Registry, __version__
from registry.audit import RULES
from registry.cli import app
from registry.importers.formats import IMPORTERS
from registry.store import tables
from registry.store.views import VIEWS
from tests import key_reference
from tests.manual import PAGES, page
from tests.support import PROJECT

FORMATS = {importer.name for importer in IMPORTERS}
CHANGELOG = PROJECT / "CHANGELOG.md"


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(commands(typer.main.get_command(app)))


def words_in(*files):
    return sum(len(file.read_text().split()) for file in files)


def test_a_planning_job_takes_three_short_pages():
    pages = ("README.md", "docs/tutorial.md", "docs/planning.md")
    assert words_in(*(PROJECT / name for name in pages)) <= 3_000


def test_the_whole_manual_is_short():
    assert words_in(*PAGES) < 33_000


def test_the_changelog_opens_with_this_version():
    assert re.findall(r"^## (.*)", page("CHANGELOG.md"), re.M)[0] == __version__


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_help_and_stands_in_the_manual(name):
    command, (group, _, verb) = COMMANDS[name], name.partition(" ")
    assert all([command.help, *(parameter.help for parameter in command.params)])
    if group == "calc":
        assert f"\n### {verb}\n" in page("docs/calculations.md")
    elif verb in FORMATS:
        assert f"| `{verb}` |" in page("docs/measurements.md")
    else:
        assert re.search(rf"^\| `registry {name}\b", page("docs/commands.md"), re.M)


def test_a_command_that_is_quoted_has_the_options_that_it_is_given():
    text = "".join(file.read_text() for file in [*PAGES, CHANGELOG]).replace("\\\n", "")
    for name, command in COMMANDS.items():
        options = {"--help", *(option for p in command.params for option in p.opts)}
        for arguments in re.findall(rf"(?:`|registry ){name} ([^`|#\n]*)", text):
            assert set(re.findall(r"--[a-z][a-z-]*", arguments)) <= options, (name, arguments)


def test_every_view_stands_with_its_columns(db):
    db.upgrade()
    columns = {}
    for name in VIEWS:
        with db.stream(f"select * from {name}") as rows:
            columns[name] = ", ".join(rows.columns)
    groups = columns | {"event": "revision, changed_at, author, message, change"}
    described = {}
    for name, listed in re.findall(r"^\| `(\w+)` \| `(.*?)`", page("docs/sql.md"), re.M):
        expanded = re.sub(r"\[(\w+)]", lambda group: groups[group[1]], listed)
        described[name] = ", ".join(dict.fromkeys(expanded.split(", ")))
    assert described == columns


def test_every_rule_stands_with_its_severity():
    described = re.findall(r"^\| `([a-z-]+)` \| (\w+) \|", page("docs/auditing.md"), re.M)
    assert described == [(rule.name, rule.severity) for rule in RULES]


def test_every_method_stands_in_the_python_page():
    public = {name for name in dir(Registry) if not name.startswith("_")}
    assert public <= set(re.findall(r"`(\w+)[(`]", page("docs/python.md")))


def test_every_package_stands_in_the_architecture():
    packages = {file.parent.name for file in PROJECT.glob("registry/*/__init__.py")}
    assert set(re.findall(r"^\| `registry/(\w+)/`", page("docs/architecture.md"), re.M)) == packages


def test_the_tables_of_keys_are_up_to_date():
    text = "".join(page.read_text() for page in key_reference.PAGES)
    assert text == key_reference.up_to_date(text), "run python -m tests.key_reference"
    assert set(re.findall(r"keys of (\w+)", text)) == set(key_reference.RECORDS)


def test_datasette_hides_every_table():
    hidden = yaml.safe_load(page("docs/datasette.yaml"))["databases"]["published"]["tables"]
    assert set(hidden) == {"alembic_version", *tables.metadata.tables}


def test_the_readme_lists_every_page_and_every_link_leads_somewhere():
    assert all(f"(docs/{file.name})" in page("README.md") for file in PAGES[1:])
    for file in [*PAGES, CHANGELOG]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", file.read_text()):
            target = file.parent / path if path else file
            assert target.exists(), (file.name, path)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else [""]
            anchors = (re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings)
            assert anchor in anchors, (file.name, path, anchor)
