"""Starting a catalog: the starter documents, and the editor's settings for them."""

import json
import os
from pathlib import Path

from registry.bundled import bundled
from registry.documents.folders import PathLike
from registry.documents.json_schema import json_schema
from registry.documents.kinds import KINDS
from registry.errors import RefusedError
from registry.writing import transaction
from registry.writing.git_attributes import ATTRIBUTES_FILE, protect_line_endings

_SCHEMAS = ".vscode/schemas"


def init(folder: PathLike) -> list[str]:
    """Copy the starter catalog to a new or empty folder; return the paths written."""
    target, starter = Path(folder), bundled("catalog")
    contents = {
        file.relative_to(starter).as_posix(): file.read_bytes()
        for file in sorted(starter.rglob("*"))
        if file.is_file()
    } | _editor_files()
    not_empty = RefusedError(f"{target} is not empty; name a new folder")
    if target.is_file():
        raise not_empty
    with transaction(target, "init") as files:
        # Hidden files may stay, so that a fresh clone or `git init` is as good as empty.
        visible = [name for name in os.listdir(target) if name[0] != "."]
        if visible or any(os.path.lexists(target / path) for path in contents):
            raise not_empty
        protect_line_endings(files)
        for path, data in contents.items():
            files.write(path, data)
    return [*contents, ATTRIBUTES_FILE]


def _editor_files() -> dict[str, bytes]:
    """A schema for each kind, and the YAML language server's mapping of folders to them."""
    content = {f"{_SCHEMAS}/{kind.name}.json": json_schema(kind.name) for kind in KINDS}
    mapping = {f"./{_SCHEMAS}/{kind.name}.json": kind.patterns() for kind in KINDS}
    content[".vscode/settings.json"] = {"yaml.schemas": mapping}
    return {path: f"{json.dumps(data, indent=2)}\n".encode() for path, data in content.items()}
