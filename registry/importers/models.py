"""A Hugging Face folder becomes `models/NAME/`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from registry import arguments
from registry.arguments import text
from registry.documents import Model
from registry.documents.credentials import redacted_file
from registry.documents.folders import PathLike
from registry.documents.kind import yaml_stem
from registry.documents.kinds import MODEL
from registry.documents.kinds.model_keys import ConfigPin, ModelSource
from registry.documents.model_config import SIDE_FILES, parse_config, read_checkpoint_files
from registry.documents.rewriting import entity_in, rewritten
from registry.domain.models import ModelSize, size_of
from registry.errors import UsageError
from registry.importers.loading import credentials_note
from registry.importers.writing import DocumentFolder, check_destination, document_folder
from registry.phrases import Phrase, parameter


@dataclass(frozen=True)
class ImportedModel:
    model: Model
    folder: Path
    files: tuple[str, ...]
    size: ModelSize
    notes: tuple[str, ...] = ()


def import_model(
    path: PathLike,
    *,
    into: PathLike,
    name: str,
    repo: str,
    revision: str,
    provider: str = "huggingface",
    force: bool = False,
) -> ImportedModel:
    """Write `models/NAME/` in the catalog `into`, from a config.json or its folder."""
    root, name = arguments.path("into", into), text("name", name)
    path, force = arguments.path("path", path), arguments.flag("force", force)
    source = ModelSource(
        provider=_one_line("provider", provider),
        repo=_one_line("repo", repo),
        revision=_one_line("revision", revision),
    )
    check_destination(root, MODEL, name, force)
    config, contents = read_checkpoint_files(path, "give a model's folder or its config.json")
    parse_config(contents["config.json"], str(config))  # so that an error names the user's file
    removed = []
    for file, data in contents.items():
        contents[file], redaction = redacted_file(data)
        removed += [credentials_note(file, redaction.found)] if redaction.found else []
    with document_folder(root, MODEL, name, force) as folder:
        main = folder.main_file()
        old = entity_in(MODEL, name, main) if main else Model(name=name, source=source)
        graphs = {file: folder.read(file) for file in folder.paths if yaml_stem(file) == "graph"}
        notes = [*removed, *_notes(folder, old, source, contents, graphs)]
        new = replace(
            old,
            source=replace(source, retrieved=old.source.retrieved, path=old.source.path),
            config=old.config and ConfigPin(sha256=sha256(contents["config.json"]).hexdigest()),
        )
        contents[folder.main_path] = rewritten(MODEL, main, new)
        model = folder.replace(graphs | contents)
    return ImportedModel(model, folder.path, tuple(sorted(contents)), size_of(model), tuple(notes))


def _notes(
    folder: DocumentFolder,
    old: Model,
    source: ModelSource,
    contents: Mapping[str, bytes],
    graphs: Iterable[str],
) -> Iterator[str]:
    """What a replaced model loses, and what it keeps that may no longer be true."""
    for file in SIDE_FILES:
        if file in folder.paths and file not in contents:
            yield f"removed {file}, which the imported checkpoint does not have"
    is_same = (old.source.repo, old.source.revision) == (source.repo, source.revision) and (
        "config.json" not in folder.paths or folder.read("config.json") == contents["config.json"]
    )
    keys = [key for key in ("licence", "shard_index", "headers", "sizes") if getattr(old, key)]
    keys += [f"source.{key}" for key in ("retrieved", "path") if getattr(old.source, key)]
    if not is_same and (kept := [*graphs, *keys]):
        yield f"kept {', '.join(kept)} from the earlier checkpoint; correct what has changed"


def _one_line(name: str, value: str) -> str:
    if not (stripped := text(name, value).strip()) or not stripped.isprintable():
        raise UsageError(Phrase("{option} must be one line of text", option=parameter(name)))
    return stripped
