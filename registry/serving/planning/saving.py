"""Writing a plan's question into a catalog."""

from pathlib import Path
from typing import Any

from registry.documents.keys.scalars import name_fault
from registry.documents.kind import File
from registry.documents.kinds.plan import KIND, PLAN, SavedPlan
from registry.documents.rewriting import entity_in, rewritten
from registry.documents.tree import claim
from registry.errors import RefusedError
from registry.phrases import Phrase
from registry.writing import transaction


def is_plan_name(name: str) -> bool:
    """Whether a file of that name would be read back as that plan."""
    is_plain = name == name.strip() and name.isprintable() and not {*name} & {*"/\\"}
    return is_plain and not name_fault(name) and claim(f"{PLAN.folder}/{name}.yaml") == (PLAN, name)


def save_plan(root: Path, name: str, question: dict[str, Any], force: bool) -> Path:
    """A plan that is replaced keeps its description and its comments."""
    with transaction(root, "calc plan") as files:
        paths = [f"{PLAN.folder}/{name}.{extension}" for extension in ("yaml", "yml")]
        for path in paths:
            files.watch(path)
        path = next((path for path in paths if (root / path).exists()), paths[0])
        old, kept = None, {}
        if (root / path).exists():
            if not force:
                raise RefusedError(f"{root / path} exists", Phrase("pass {force} to replace it"))
            old = File(path, str(root / path), (root / path).read_bytes())
            before = entity_in(PLAN, name, old)
            kept = {"description": before.description, "notes": before.notes}
        data = rewritten(PLAN, old, SavedPlan(name=name, kind=KIND, **kept, **question))
        entity_in(PLAN, name, File(path, str(root / path), data))
        files.write(path, data)
    return root / path
