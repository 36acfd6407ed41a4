"""A Hugging Face folder becomes `models/NAME/`."""

from dataclasses import dataclass, replace
from pathlib import Path

from registry.architectures import UnsupportedArchitectureError, as_stored
from registry.arguments import text
from registry.documents import Model
from registry.documents.folders import PathLike
from registry.documents.kinds import MODEL
from registry.documents.kinds.model_keys import ModelSource
from registry.documents.model_config import parse_config, read_checkpoint_files
from registry.domain.models import architecture_of
from registry.errors import UsageError
from registry.importers.writing import check_destination, write_document
from registry.phrases import Phrase, parameter


@dataclass(frozen=True)
class ImportedModel:
    """A size is None where it cannot be worked out, and a note then says why."""

    model: Model
    folder: Path
    files: tuple[str, ...]
    parameters: int | None = None
    stored_bytes: int | None = None
    stored_format: str | None = None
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
    root, name = Path(into), text("name", name)
    source = ModelSource(
        provider=_one_line("provider", provider),
        repo=_one_line("repo", repo),
        revision=_one_line("revision", revision),
    )
    check_destination(root, MODEL, name, force)
    config, contents = read_checkpoint_files(Path(path), "give a model's folder or its config.json")
    parse_config(contents["config.json"], str(config))  # so that an error names the user's file
    contents["model.yaml"] = MODEL.write(name, [Model(name=name, source=source)])
    model = write_document(root, MODEL, name, contents, force)
    return _with_sizes(ImportedModel(model, root / MODEL.folder / name, tuple(sorted(contents))))


def _one_line(name: str, value: str) -> str:
    if not (stripped := text(name, value).strip()) or not stripped.isprintable():
        raise UsageError(Phrase("{option} must be one line of text", option=parameter(name)))
    return stripped


def _with_sizes(imported: ImportedModel) -> ImportedModel:
    try:
        architecture = architecture_of(imported.model)
        imported = replace(imported, parameters=architecture.parameters)
        stored = as_stored(architecture)
    except UnsupportedArchitectureError as error:
        return replace(imported, notes=(str(error),))
    return replace(
        imported,
        stored_bytes=stored.stored_bytes,
        stored_format=stored.main_format.dtype,
        notes=stored.notes,
    )
