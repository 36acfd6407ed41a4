"""The library's messages are read in notebooks too, where there are no flags."""

import ast
import re

from tests.compatibility.interface import commands
from tests.support import PROJECT

FLAGS = {flag for command in commands().values() for flag in command["flags"]}
# What a sentence quotes as a whole command is meant for a shell.
COMMAND = re.compile(r"`(registry|git|pip) [^`]*`?")


def flags_in_messages(source):
    """A text with no space is no message, but an argument for another program."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) and node not in docstrings else None
        if isinstance(text, str) and " " in text:
            words = re.findall(r"--[a-z][a-z-]*", COMMAND.sub("", text))
            yield from ((node.lineno, word) for word in words if word in FLAGS)


def test_a_flag_in_a_message_is_noticed():
    source = 'raise Refused(f"{path} is full; pass --force")\nrun("git", "--force")'
    assert list(flags_in_messages(source)) == [(1, "--force")]


def test_no_error_or_note_of_the_library_names_a_flag():
    files = (
        f for f in PROJECT.glob("registry/**/*.py") if PROJECT / "registry/cli" not in f.parents
    )
    found = [
        f"{file.relative_to(PROJECT)}:{line}: {flag}"
        for file in files
        for line, flag in flags_in_messages(file.read_text())
    ]
    assert not found, "name the parameter in a registry.phrases.Phrase:\n" + "\n".join(found)
