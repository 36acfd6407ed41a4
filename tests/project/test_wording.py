"""The library's messages are read in notebooks too, where there are no flags."""

import ast
import re

from tests.compatibility.interface import commands
from tests.support import PROJECT

FLAGS = {flag for command in commands().values() for flag in command["flags"]}
# What a sentence quotes as a whole command is meant for a shell.
COMMAND = re.compile(r"`(registry|git|pip) [^`]*`?")
WRITE_COMMANDS = ("cli", "impact/saved.py", "serving/planning/servers.py")


def flags_in_messages(source):
    """A text with no space is no message, but an argument for another program."""
    tree = ast.parse(source)
    passed = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}  # docstrings
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) and node not in passed else None
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "re.compile":
            passed |= {*node.args}
        if isinstance(node, ast.JoinedStr):
            passed |= {*node.values}
            text = "…".join(part.value for part in node.values if isinstance(part, ast.Constant))
        if isinstance(text, str) and " " in text:
            words = re.findall(r"--[a-z][a-z-]*", COMMAND.sub("", text))
            yield from ((node.lineno, word) for word in words if word in FLAGS)


def test_a_flag_in_a_message_is_noticed():
    source = 'raise Refused(f"{path} is full; pass --force")\nrun("git", "--force")'
    assert list(flags_in_messages(source)) == [(1, "--force")]


def test_no_error_or_note_of_the_library_names_a_flag():
    library = PROJECT / "registry"
    files = (
        file
        for file in library.rglob("*.py")
        if not any(file.is_relative_to(library / path) for path in WRITE_COMMANDS)
    )
    found = [
        f"{file.relative_to(PROJECT)}:{line}: {flag}"
        for file in files
        for line, flag in flags_in_messages(file.read_text())
    ]
    assert not found, "name the parameter in a registry.phrases.Phrase:\n" + "\n".join(found)
