"""Updating a set's file changes the entries that were given, and nothing else."""

import json
from dataclasses import replace

import pytest
import yaml

from registry import InvalidDocumentsError, RefusedError, Scope, UsageError
from registry.documents.set_file import SetFile
from tests.support import write

KEYS = "units: tokens, method: assumed, fitted: false, rationale: Guessed., scope: {tp: [1]}"
BLOCK = f"""\
# Größen für µ
coefficients:
  # above a
  - a: {{value: 1, {KEYS}}}  # after a
  -  # on the dash
    b:
      value: 2  # inside b
      units: tokens
      method: assumed
      fitted: false
      scope: {{tp: [1]}}
      rationale: >-
        Not a #comment.

  # above c
  - c: {{value: 3, {KEYS}}}  # after c
# below
kind: CoefficientSet
name: lab
"""
FLOW = f"""\
{{kind: CoefficientSet, name: lab, coefficients: [  # opening
  {{a: {{value: 1, {KEYS}}}}},  # after a
  {{b: {{value: 2,  # inside b
       {KEYS}}}}},
  {{c: {{value: 3, {KEYS}}}}},
]}}
"""
DATA = yaml.safe_load(BLOCK)
LAYOUTS = {
    "block": BLOCK,
    "windows": "\ufeff" + BLOCK.replace("\n", "\r\n"),
    "carriage-returns": BLOCK.replace("\n", "\r"),
    "unindented": yaml.safe_dump(DATA, sort_keys=False),
    "unended": yaml.safe_dump(dict(reversed(DATA.items())), sort_keys=False).rstrip(),
    "flow": FLOW,
    "json": json.dumps(DATA, indent=2),
}


def comments(text):
    return sorted(line.partition("# ")[2] for line in text.splitlines() if "# " in line)


@pytest.mark.parametrize("layout", ["block", "flow"])
def test_any_character_of_a_new_entry_is_kept(tmp_path, layout):
    write(tmp_path, "coefficients/lab.yaml", LAYOUTS[layout])
    file = SetFile.find(tmp_path, "lab")
    new = replace(file.entries[0], rationale="é 🚀 \x7f \x85 \u2028 \ufeff \uffff \U000e0001 .")
    file.path.write_bytes(file.updated([new]))
    assert SetFile.find(tmp_path, "lab").entries[0] == new


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("changed", range(3))
def test_other_entries_and_all_comments_are_kept(tmp_path, layout, changed):
    text = LAYOUTS[layout]
    path = write(tmp_path, "coefficients/lab.yml", text)
    file = SetFile.find(tmp_path, "lab")
    assert file.updated(file.entries) == text.encode()

    new = replace(file.entries[changed], value=9.5, rationale="A long reason: " + "word " * 40)
    added, removed = replace(new, scope=Scope(tp=(2,))), file.entries[changed - 1]
    file.path.write_bytes(file.updated([new, added], [removed]))
    kept = [new if old.name == new.name else old for old in file.entries if old != removed]
    assert SetFile.find(tmp_path, "lab").entries == [*kept, added]
    written = path.read_bytes().decode()
    assert comments(written) == comments(text)
    assert (written[0], written.count("\r\n") in (0, written.count("\n"))) == (text[0], True)


def test_a_file_that_cannot_be_updated_safely_is_left_alone(tmp_path):
    anchored = BLOCK.replace("{tp: [1]}", "&one {tp: [1]}", 1).replace(": {tp: [1]}", ": *one")
    write(tmp_path, "coefficients/lab.yaml", anchored)
    file = SetFile.find(tmp_path, "lab")
    with pytest.raises(RefusedError, match="anchors"):
        file.updated([replace(file.entries[0], value=2)])

    write(tmp_path, "coefficients/lab.yaml", BLOCK.replace("value: 2", "value: x"))
    with pytest.raises(InvalidDocumentsError, match=r"(?s)lab.yaml:7:.*Nothing was written"):
        SetFile.find(tmp_path, "lab")

    (tmp_path / "coefficients/link.yaml").symlink_to("lab.yaml")
    with pytest.raises(RefusedError, match="is a link"):
        SetFile.find(tmp_path, "link")
    for name in ("", "/etc/x", "../x", "a//b", ".hidden", "lab.yaml", "a\nb"):
        with pytest.raises(UsageError, match="must be a name"):
            SetFile.find(tmp_path, name)
