"""Models: `models/NAME/`, with `model.yaml`, `config.json` and perhaps some further files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from registry.documents.keys.containers import ListOf, as_data
from registry.documents.keys.records import Key, Record, key, keys_of
from registry.documents.keys.scalars import Text
from registry.documents.kind import Entity, File, Kind, Parsed, yaml_stem
from registry.documents.kinds.model_keys import (
    CONFIG_PIN,
    FILE_PIN,
    SIZES,
    SOURCE,
    SPECULATOR,
    ConfigPin,
    FilePin,
    Licence,
    ModelSource,
    StatedSizes,
    check_licence,
)
from registry.documents.model_config import (
    SIDE_FILE_BYTES,
    SIDE_FILES,
    pattern_order,
    read_config,
    read_side_file,
)
from registry.documents.problems import Problem, Severity, has_errors
from registry.documents.yaml.nodes import Checker, Node, is_null, shown
from registry.documents.yaml.parser import read_yaml

_many = partial(ListOf, may_be_empty=True)


@dataclass(frozen=True, kw_only=True)
class Model(Entity):
    """A model: where it came from, and its Hugging Face configuration."""

    source: ModelSource = key(SOURCE, "Where the configuration came from.")
    licence: Licence | None = key(Record(Licence), "The model's licence.", default=None)
    config: ConfigPin | None = key(CONFIG_PIN, "A pin of config.json.", default=None)
    config_json: dict[str, Any] | None = field(default=None, hash=False, repr=False)
    graph_digest: str | None = None
    """A hash of graph.yaml's content, whatever its layout."""
    shard_index: FilePin | None = key(FILE_PIN, "A pin of the safetensors index.", default=None)
    headers: tuple[FilePin, ...] = key(_many(FILE_PIN), "A pin of each shard's header.", default=())
    drafters: tuple[str, ...] = key(
        _many(Text()), "The models that draft for it, or `speculator`.", default=()
    )
    targets: tuple[str, ...] = key(_many(Text()), "The models that it drafts for.", default=())
    sizes: StatedSizes | None = key(
        SIZES, "Your own figures, used only where config.json gives none.", default=None
    )
    side_files: dict[str, dict[str, Any] | str] | None = field(default=None, hash=False, repr=False)
    """What each file that declares formats holds, or why it is unreadable."""
    pattern_order: tuple[str, ...] = ()
    """The order of those files' patterns where it matters, as a stored map's keys are sorted."""


def _role(path: str) -> str | None:
    """Which of a model's files this is."""
    name = PurePosixPath(path).name
    if name == "config.json":
        return "config"
    if name in SIDE_FILES:
        return name
    return stem if (stem := yaml_stem(name)) in ("model", "graph") else None


def _check_name(folder: str, node: Any, check: Checker) -> None:
    if isinstance(node, str) and node != folder:
        check.error(node, "name", f"name is {shown(node)}, but must be the folder's, {folder!r}")


def _digest_graph(folder: str, models: Sequence[Any], node: Node, check: Checker) -> str:
    if not isinstance(node, dict) or not isinstance(node.get("name"), str):
        check.error(node, "name", f"a graph must be a map whose name is the folder's, {folder!r}")
        return ""
    _check_name(folder, node["name"], check)
    if isinstance(node.get(SPECULATOR), dict) and any(SPECULATOR not in m.drafters for m in models):
        message = f"BLIS refuses a {SPECULATOR} that the drafters of model.yaml do not list"
        check.warn(node[SPECULATOR], SPECULATOR, message)
    return sha256(json.dumps(as_data(node)).encode()).hexdigest()


class _ModelKind(Kind):
    def document_name(self, path: str) -> str | None:
        parts = PurePosixPath(path).parts
        return parts[0] if len(parts) == 2 and _role(path) else None

    def is_main_file(self, path: str) -> bool:
        return _role(path) == "model"

    def byte_limit(self, path: str) -> int:
        return SIDE_FILE_BYTES if _role(path) in SIDE_FILES else super().byte_limit(path)

    def interpret(self, name: str, node: Node, check: Checker) -> Sequence[Entity]:
        draft = self.record.draft(node, "", check)
        if draft and "name" in draft.values:
            _check_name(name, draft.node["name"], check)
        return () if draft is None or check.errors else [self.record.build(draft)]

    def read(self, name: str, files: Sequence[File]) -> Parsed:
        by_role = {_role(file.path): file for file in files}
        main, config, graph = map(by_role.get, ("model", "config", "graph"))
        if main:
            parsed = super().read(name, [main])
        else:
            message = f"the model {name!r} has no model.yaml; add one that names its source"
            severity: Severity = "error" if config or graph else "warning"
            parsed = Parsed((), [Problem.of_file(files[0].shown, message, severity)])
        problems, config_json, graph_digest = parsed.problems, None, None
        if config:
            config_json, found = read_config(config.data, config.shown)
            problems += found
        if graph:
            graph_digest, found = read_yaml(
                graph.data, graph.shown, partial(_digest_graph, name, parsed.entities)
            )
            problems += found
        side_files = {}
        for role in filter(by_role.get, SIDE_FILES):
            side_files[role], found = read_side_file(by_role[role].data, by_role[role].shown)
            problems += found
        if main:
            problems += _check_pin(main, config)
        if has_errors(problems) or not main:
            return Parsed((), problems)
        model: Any = parsed.entities[0]
        whole = replace(
            model,
            config_json=config_json,
            graph_digest=graph_digest,
            side_files=side_files or None,
            pattern_order=pattern_order(config_json, *side_files.values()),
        )
        return Parsed([whole], problems, unchecked=int(graph is not None))

    def content(self, name: str, entities: Sequence[Any]) -> Any:
        return self.record.plain(entities[0])

    def describe(self, entity: Any) -> dict[str, Any]:
        files = {"config.json": entity.config_json, "graph.yaml": entity.graph_digest}
        files |= {**(entity.side_files or {}), "pattern_order": list(entity.pattern_order)}
        return self.record.plain(entity) | {name: held for name, held in files.items() if held}


def _check_pin(main: File, config: File | None) -> list[Problem]:
    """Reads model.yaml on its own, so that a missing config.json shows beside other errors."""
    node, _ = read_yaml(main.data, main.shown, lambda node, _: node)
    if not isinstance(node, dict):
        return []
    pin = node["config"].get("sha256") if isinstance(node.get("config"), dict) else None
    if config is None and pin is None and is_null(node.get("sizes", "")):
        message = "config.json is missing; add it to the folder, or pin it with config.sha256"
        return [Problem.of_file(main.shown, message)]
    if config and isinstance(pin, str) and pin.lower() != sha256(config.data).hexdigest():
        message = "its SHA-256 is not the config.sha256 that model.yaml pins"
        return [Problem.of_file(config.shown, message, "warning")]
    return []


_NAME = Key("name", "name", Text(), "The folder's name.", required=True)

MODEL = _ModelKind(
    "model",
    "models",
    "models/NAME/model.yaml, config.json and graph.yaml",
    Record(Model, [_NAME, *keys_of(Model)], rules=check_licence),
)
