"""JSON Schema for editors, from the same declarations that validate."""

from typing import Any

from registry.documents.kinds import kind_named


def json_schema(kind: str) -> dict[str, Any]:
    """The schema of a kind's YAML file. Rules that span keys are `validate`'s alone."""
    found = kind_named(kind)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"registry {found.name}",
        "description": f"A {found.name} document: {found.layout}.",
        **found.schema(),
    }
