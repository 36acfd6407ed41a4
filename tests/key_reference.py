"""The tables of keys in the docs. `python -m tests.key_reference` rewrites them."""

import re
import textwrap
from collections import defaultdict

from registry.documents.keys.containers import ListOf, MapOf, TextOrList, Unchecked
from registry.documents.keys.records import Record, keys_of
from registry.documents.keys.scalars import Boolean, Choice, Integer, Number, Text
from registry.documents.kinds import KINDS
from registry.documents.kinds.coefficient_set import SET
from registry.documents.kinds.measurement_rows import ROW_TYPES, MemoryRow
from registry.documents.kinds.package import FIGURES, Figure
from registry.documents.kinds.plan import SavedPlan
from registry.documents.kinds.run_fields import RunFields
from registry.documents.kinds.runs.engine import ENGINE
from registry.documents.kinds.runs.values import Bounded
from tests.support import PROJECT

PAGES = [PROJECT / "docs/formats.md", PROJECT / "docs/scenarios.md"]
RECORDS = {kind.name: kind.record for kind in KINDS}
RECORDS |= {"set": SET, "figures": FIGURES, "figure": Record(Figure), "engine": ENGINE, **ROW_TYPES}
OF_BLIS_RUNS = ("scenario", "deployment", "engine", "evaluation")
"""Listed by name. Their types and meanings are left to `registry schema`."""
DESCRIBED_APART = ("FieldProvenance", "Figures", *FIGURES.keys)
OF_A_RUN = {key.description for key in keys_of(RunFields)}
"""Listed with serving rows, and only named where another record takes them."""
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
        noun = type_text(held.number).split()[0]
        if held.most is None:
            return f"{noun} ≥{held.least}"
        return f"{noun} {held.least:,}–{held.most:,}".removesuffix(".0")
    noun = next(noun for cls, noun in NOUNS.items() if isinstance(held, cls))
    return noun + {"allowed": " ±", "unset": " ≥0"}.get(getattr(held, "zero", None), "")


def rows(record, seen, prefix=""):
    """Each key's name, type and meaning. A record that is used again refers to its first use."""
    for name, key in record.keys.items():
        held = key.type.keys["value"].type if record is FIGURES else key.type
        inner = held.item if isinstance(held, ListOf) else held
        shown = f"**`{prefix}{name}`**" if key.required else f"`{prefix}{name}`"
        adds_unit = key.unit and key.unit.lower() not in name.lower()
        typed = type_text(held) + (f" ({key.unit})" if adds_unit else "")
        if record.model in (SavedPlan, MemoryRow) and key.description in OF_A_RUN:
            yield shown, "", "As in [a serving row](#serving-rows)."
        elif not isinstance(inner, Record) or name in DESCRIBED_APART:
            yield shown, typed, key.description
        elif first := seen.get(tuple(inner.keys)):
            yield shown, typed, f"{key.description} It has the keys of `{first}`."
        else:
            seen[tuple(inner.keys)] = prefix + name
            yield shown, typed, key.description
            yield from rows(inner, seen, f"{prefix}{name}{'' if inner is held else '[]'}.")


def table_of(record):
    """Keys that are alike share a row."""
    names = defaultdict(list)
    for name, *rest in rows(record, {}):
        names[*rest].append(name)
    body = (f"| {', '.join(alike)} | {' | '.join(rest)} |" for rest, alike in names.items())
    return ["| Key | Type | Meaning |", "|---|---|---|", *body]


def names_of(record):
    """The keys alone, with those of a map in brackets at its first use."""

    def listed(record):
        for name, key in record.keys.items():
            inner = key.type.item if isinstance(key.type, ListOf) else key.type
            shown = f"`{name}{'[]' * isinstance(key.type, ListOf)}`"
            shown = f"**{shown}**" if key.required else shown
            if isinstance(inner, Record) and inner is not ENGINE and inner not in seen:
                seen.append(inner)
                shown += f" ({', '.join(listed(inner))})"
            yield shown

    seen = []
    return textwrap.wrap(", ".join(listed(record)) + ".", 100, break_long_words=False)


def up_to_date(text):
    def table(found):
        layout = names_of if found[2] in OF_BLIS_RUNS else table_of
        return "\n".join([found[1], *layout(RECORDS[found[2]]), "<!-- end -->"])

    return re.sub(r"(<!-- keys of (\w+) -->).*?<!-- end -->", table, text, flags=re.DOTALL)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(up_to_date(page.read_text()))
