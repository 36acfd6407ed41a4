"""Starting a catalog: the starter documents, and the editor's settings for them."""

import json
import os
from pathlib import Path

from registry.bundled import bundled
from registry.documents.folders import PathLike
from registry.documents.json_schema import json_schema
from registry.documents.kinds import KINDS
from registry.errors import RefusedError, system_faults
from registry.files import write_whole

_SCHEMAS = ".vscode/schemas"


def init(folder: PathLike) -> list[str]:
    """Copy the starter catalog to a new or empty folder; return the paths written."""
    target, starter = Path(folder), bundled("catalog")
    files = {
        file.relative_to(starter).as_posix(): file.read_bytes()
        for file in sorted(starter.rglob("*"))
        if file.is_file()
    } | _editor_files()
    with system_faults():
        # Hidden files may stay, so that a fresh clone or `git init` is as good as empty.
        visible = [p for p in os.listdir(target) if p[0] != "."] if target.is_dir() else []
        if visible or target.is_file() or any(os.path.lexists(target / path) for path in files):
            raise RefusedError(f"{target} is not empty; name a new folder")
        for path, data in files.items():
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            write_whole(target / path, data)
    return list(files)


def _editor_files() -> dict[str, bytes]:
    """A schema for each kind, and the YAML language server's mapping of folders to them."""
    content = {f"{_SCHEMAS}/{kind.name}.json": json_schema(kind.name) for kind in KINDS}
    mapping = {f"./{_SCHEMAS}/{kind.name}.json": kind.patterns() for kind in KINDS}
    content[".vscode/settings.json"] = {"yaml.schemas": mapping}
    return {path: f"{json.dumps(data, indent=2)}\n".encode() for path, data in content.items()}
