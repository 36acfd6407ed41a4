"""The tables of keys in docs/formats.md. `python -m tests.key_reference` rewrites them."""

import re

from registry.documents.keys.containers import ListOf, MapOf, TextOrList, Unchecked
from registry.documents.keys.records import Record
from registry.documents.keys.scalars import Boolean, Choice, Integer, Number, Text
from registry.documents.kinds import KINDS
from registry.documents.kinds.coefficient_set import SET
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.kinds.package import FIGURES, Figure
from tests.support import PROJECT

PAGE = PROJECT / "docs/formats.md"
RECORDS = {kind.name: kind.record for kind in KINDS}
RECORDS |= {"set": SET, "figures": FIGURES, "figure": Record(Figure), **ROW_TYPES}
DESCRIBED_APART = ("FieldProvenance", "Figures", "output", *FIGURES.keys)
HEADER = ("Key", "Type", "Unit", "Required", "Meaning")
NOUNS = {
    Integer: "integer",
    Number: "number",
    Boolean: "boolean",
    Text: "text",
    TextOrList: "text or a list",
    Unchecked: "any",
    Record: "map",
    MapOf: "map",
    object: "list",
}


def type_text(held):
    if isinstance(held, Choice):
        return ", ".join(f"`{word}`" for word in held.words)
    if isinstance(held, ListOf):
        return f"list: {type_text(held.item)}"
    noun = next(noun for cls, noun in NOUNS.items() if isinstance(held, cls))
    return noun + {"refused": " > 0", "unset": " ≥ 0"}.get(getattr(held, "zero", None), "")


def rows(record, prefix=""):
    for name, key in record.keys.items():
        held = key.type.keys["value"].type if record is FIGURES else key.type
        yield f"`{prefix}{name}`", type_text(held), key.unit, "yes" * key.required, key.description
        inner = held.item if isinstance(held, ListOf) else held
        if isinstance(inner, Record) and name not in DESCRIBED_APART:
            yield from rows(inner, f"{name}{'[]' * (inner is not held)}.")


def up_to_date(text):
    def table(found):
        columns = zip(HEADER, ["---"] * len(HEADER), *rows(RECORDS[found[2]]), strict=True)
        used = (column for column in columns if any(column[2:]))
        lines = (f"| {' | '.join(c or '' for c in row)} |" for row in zip(*used, strict=True))
        return "\n".join([found[1], *lines, "<!-- end -->"])

    return re.sub(r"(<!-- keys of (\w+) -->).*?<!-- end -->", table, text, flags=re.DOTALL)


if __name__ == "__main__":
    PAGE.write_text(up_to_date(PAGE.read_text()))
