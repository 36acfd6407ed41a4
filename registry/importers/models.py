"""A Hugging Face folder becomes `models/NAME/`."""

from dataclasses import dataclass
from pathlib import Path

from registry import arguments
from registry.arguments import text
from registry.documents import Model
from registry.documents.folders import PathLike
from registry.documents.kinds import MODEL
from registry.documents.kinds.model_keys import ModelSource
from registry.documents.model_config import parse_config, read_checkpoint_files
from registry.domain.models import ModelSize, size_of
from registry.errors import UsageError
from registry.importers.writing import check_destination, write_document
from registry.phrases import Phrase, parameter


@dataclass(frozen=True)
class ImportedModel:
    model: Model
    folder: Path
    files: tuple[str, ...]
    size: ModelSize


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
    contents["model.yaml"] = MODEL.write(name, [Model(name=name, source=source)])
    model = write_document(root, MODEL, name, contents, force)
    return ImportedModel(model, root / MODEL.folder / name, tuple(sorted(contents)), size_of(model))


def _one_line(name: str, value: str) -> str:
    if not (stripped := text(name, value).strip()) or not stripped.isprintable():
        raise UsageError(Phrase("{option} must be one line of text", option=parameter(name)))
    return stripped
