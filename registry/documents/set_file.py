"""Putting entries into a coefficient set's file, which keeps its other entries and its comments."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Self

from registry.destinations import check_files, check_folder
from registry.documents.folders import read_file
from registry.documents.keys.scalars import name_fault
from registry.documents.kind import File, yaml_stem
from registry.documents.kinds import COEFFICIENT
from registry.documents.kinds.coefficient import Coefficient
from registry.documents.problems import InvalidDocumentsError, has_errors
from registry.documents.tree import UnreadableError
from registry.documents.yaml.splicing import splice_list
from registry.documents.yaml.writer import write_yaml
from registry.errors import RefusedError, UsageError
from registry.phrases import Phrase
from registry.writing import Transaction

_LIST = "coefficients"
_BOM = "\ufeff"


@dataclass(frozen=True)
class SetFile:
    catalog: Path
    name: str
    path: Path
    data: bytes | None
    """None if there is no such file yet."""
    entries: Sequence[Coefficient]

    @classmethod
    def find(cls, catalog: Path, name: str, files: Transaction | None = None) -> Self:
        """`files` is the transaction that will rewrite it, if any."""
        path = _path_of(catalog, name)
        if files:
            files.watch(path.relative_to(catalog).as_posix())
        if not os.path.lexists(path):
            return cls(catalog, name, path, None, ())
        try:
            data = read_file(path)
        except UnreadableError as error:
            raise RefusedError(f"{path}: {error}") from None
        parsed = COEFFICIENT.read(name, [File(path.name, str(path), data)])
        if has_errors(parsed.problems):
            raise InvalidDocumentsError(parsed.problems, "Nothing was written.")
        entries: Sequence[Any] = parsed.entities
        return cls(catalog, name, path, data, entries)

    @property
    def path_in_catalog(self) -> str:
        return self.path.relative_to(self.catalog).as_posix()

    def counterpart(self, entry: Coefficient) -> Coefficient | None:
        """The entry that this one would replace: of its name and scope, and at best its method."""
        rivals = [
            old
            for old in self.entries
            if old.name == entry.name
            and old.scope.folded() == entry.scope.folded()
            and not old.kernel_impls
        ]
        return max(rivals, key=lambda old: (old.method == entry.method, old.position), default=None)

    def updated(self, entries: Sequence[Coefficient], removed: Sequence[Coefficient] = ()) -> bytes:
        """The file with each entry in place of its counterpart, or else at the end."""
        changed: dict[int, Coefficient | None] = {old.position - 1: None for old in removed}
        added = []
        for entry in entries:
            if not (old := self.counterpart(entry)):
                added.append(entry)
            elif old != entry:
                changed[old.position - 1] = entry
        data = self._spliced(changed, added) if self.data else self._new(added)
        kept = (changed.get(index, old) for index, old in enumerate(self.entries))
        self._check_holds(data, [*filter(None, kept), *added])
        return data

    def _new(self, entries: Sequence[Coefficient]) -> bytes:
        head = write_yaml(COEFFICIENT.content(self.name, ())).replace(" []\n", "\n  - first\n")
        first, *others = map(_item, entries)
        return splice_list(head, _LIST, {0: first}, others).encode()

    def _spliced(
        self, changed: Mapping[int, Coefficient | None], added: Sequence[Coefficient]
    ) -> bytes:
        try:
            text = (self.data or b"").decode()
        except UnicodeDecodeError:
            raise RefusedError(f"{self.path} is not UTF-8", "save it as that") from None
        if not (changed or added):
            return text.encode()
        body = text.removeprefix(_BOM)
        replaced = {index: entry and _item(entry) for index, entry in changed.items()}
        spliced = splice_list(body, _LIST, replaced, list(map(_item, added)))
        return (text.removesuffix(body) + spliced).encode()

    def _check_holds(self, data: bytes, expected: list[Coefficient]) -> None:
        parsed = COEFFICIENT.read(self.name, [File(self.path.name, str(self.path), data)])
        if list(parsed.entities) != expected:
            errors = [problem.message for problem in parsed.problems if problem.severity == "error"]
            cause = f"it would be invalid ({errors[0]})" if errors else "other entries would change"
            hint = "write out what its entries share through YAML anchors, or choose another set"
            raise RefusedError(f"{self.path} cannot be updated: {cause}", hint if self.data else "")


def _item(entry: Coefficient) -> dict[str, Any]:
    return {entry.name: whole_numbers(COEFFICIENT.describe(entry))}


def whole_numbers(data: Any) -> Any:
    """131 rather than 131.0, as a person would write it."""
    if isinstance(data, dict):
        return {key: whole_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(whole_numbers, data))
    return int(data) if isinstance(data, float) and data % 1 == 0 and abs(data) < 1e15 else data


def _path_of(catalog: Path, name: str) -> Path:
    """The set's file as it is spelled already, or else NAME.yaml."""
    steps = name.split("/")
    is_plain = name.isprintable() and "\\" not in name and not yaml_stem(name)
    if not is_plain or any(step.startswith(".") or name_fault(step) for step in steps):
        template = "{set} must be a name such as ours or lab/h100, with no extension, not {name!r}"
        raise UsageError(Phrase(template, name=name))
    inner = PurePosixPath(COEFFICIENT.folder, f"{name}.yaml")
    check_folder(catalog, inner.parents[:-1], force=True, command="calibrate", purpose="")
    folder = catalog / inner.parent
    held = sorted(file for file in folder.glob("*") if yaml_stem(file.name) == steps[-1])
    path = held[0] if held else catalog / inner
    check_files(folder, [path.name])
    if path.is_symlink():
        raise RefusedError(f"{path} is a link, and calibrate never writes through one")
    return path
