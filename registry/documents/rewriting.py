"""Changing some keys of a YAML file that people also edit, so that their comments stay."""

from contextlib import suppress
from typing import Any

from registry.documents.kind import Entity, File, Kind
from registry.documents.problems import InvalidDocumentsError
from registry.documents.yaml.splicing import comments_in, splice_map
from registry.errors import RefusedError


def entity_in(kind: Kind, name: str, file: File) -> Any:
    """What a document's main file says by itself. An invalid one cannot be carried over."""
    parsed = Kind.read(kind, name, [file])
    if not parsed.entities:
        raise InvalidDocumentsError(parsed.problems, "Nothing was written.")
    return parsed.entities[0]


def rewritten(kind: Kind, file: File | None, new: Entity) -> bytes:
    """A main file that describes `new`, with the comments and at best the layout of `file`."""
    plain = kind.write(new.name, [new])
    if file is None:
        return plain
    try:
        text = file.data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RefusedError(f"{file.shown} is not UTF-8", "save it as that") from None
    before, after = (kind.content(new.name, [e]) for e in (entity_in(kind, new.name, file), new))
    spliced = File(file.path, file.shown, splice_map(text, before, after).encode())
    with suppress(InvalidDocumentsError):  # As where an anchor was replaced.
        if kind.content(new.name, [entity_in(kind, new.name, spliced)]) == after:
            return spliced.data
    return "".join(f"{comment}\n" for comment in comments_in(text)).encode() + plain
