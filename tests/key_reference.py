"""The tables of keys in the docs. `python -m tests.key_reference` rewrites them."""

import re
from collections import defaultdict

from registry.documents.keys.containers import ListOf, MapOf, TextOrList, Unchecked
from registry.documents.keys.records import Record
from registry.documents.keys.scalars import Boolean, Choice, Integer, Number, Text
from registry.documents.kinds import KINDS
from registry.documents.kinds.coefficient_set import SET
from registry.documents.kinds.measurement_rows import ROW_TYPES
from registry.documents.kinds.package import FIGURES, Figure
from registry.documents.kinds.runs.engine import ENGINE
from registry.documents.kinds.runs.values import Bounded
from tests.support import PROJECT

PAGES = [PROJECT / "docs/formats.md", PROJECT / "docs/scenarios.md"]
RECORDS = {kind.name: kind.record for kind in KINDS}
RECORDS |= {"set": SET, "figures": FIGURES, "figure": Record(Figure), "engine": ENGINE, **ROW_TYPES}
DESCRIBED_APART = ("FieldProvenance", "Figures", "output", *FIGURES.keys)
SAME_AS_ANOTHER = (
    "pools[].offload",
    "pools[].pd_transfer",
    "speculative",
    "eplb",
    "dbo",
    "kv_events",
)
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
    if isinstance(held, Bounded):
        most = "" if held.most is None else f" to {held.most:,}"
        return f"{type_text(held.number).split()[0]} from {held.least}{most}"
    if held is ENGINE.keys["max_model_len"].type:
        return "integer or `auto`"
    noun = next(noun for cls, noun in NOUNS.items() if isinstance(held, cls))
    return noun + {"refused": " > 0", "unset": " ≥ 0"}.get(getattr(held, "zero", None), "")


def rows(record, prefix=""):
    for name, key in record.keys.items():
        held = key.type.keys["value"].type if record is FIGURES else key.type
        yield f"`{prefix}{name}`", type_text(held), key.unit, "yes" * key.required, key.description
        inner = held.item if isinstance(held, ListOf) else held
        is_apart = name in DESCRIBED_APART or inner is ENGINE or prefix + name in SAME_AS_ANOTHER
        if isinstance(inner, Record) and not is_apart:
            yield from rows(inner, f"{prefix}{name}{'' if inner is held else '[]'}.")


def rows_by_meaning(record):
    """An engine's many settings: those that are alike share a row."""
    names = defaultdict(list)
    for name, *rest in rows(record):
        names[*rest].append(name)
    return ((", ".join(alike), *rest) for rest, alike in names.items())


def up_to_date(text):
    def table(found):
        record = RECORDS[found[2]]
        body = rows_by_meaning(record) if record is ENGINE else rows(record)
        columns = zip(HEADER, ["---"] * len(HEADER), *body, strict=True)
        used = (column for column in columns if any(column[2:]))
        lines = (f"| {' | '.join(c or '' for c in row)} |" for row in zip(*used, strict=True))
        return "\n".join([found[1], *lines, "<!-- end -->"])

    return re.sub(r"(<!-- keys of (\w+) -->).*?<!-- end -->", table, text, flags=re.DOTALL)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(up_to_date(page.read_text()))
