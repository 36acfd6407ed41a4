"""Which of the catalog's models a name means: its own, or one that it has on Hugging Face."""

import re
from collections import defaultdict
from collections.abc import Iterable

from registry.documents import Model
from registry.errors import RefusedError, UnknownNameError

_PREFIX = "model/"
# Words that tell apart checkpoints of one shape and one format. Any other word makes another model.
_SAME_SHAPE = {"meta", "instruct", "chat", "it", "base", "hf", "v0.1"}
_FORMAT = re.compile(
    r"(mx|nv)?fp[48]|int[48]|w\d+a(fp)?\d+|awq|gptq|gguf|bnb|nf4|mlx|\dbit|quantized.*|autoround"
)
_OF_A_FORMAT = {"dynamic", "static", "block", "kv"}


class ModelNames:
    """The one rule for questions, scenarios, measured rows and importers. It opens no file."""

    def __init__(self, models: Iterable[Model]) -> None:
        self._names: set[str] = set()
        self._spellings: dict[tuple[str, str], set[str]] = defaultdict(set)
        for model in models:
            self._names.add(model.name)
            repo = model.name if _is_a_copy(model) else model.source.repo
            spellings = [("name", model.name.casefold()), *_repo_spellings(repo)]
            if _is_a_copy(model) and (original := hub_id(model)):
                spellings += ((f"copy's {kind}", text) for kind, text in _repo_spellings(original))
            for spelling in spellings:
                self._spellings[spelling].add(model.name)

    def find(self, stated: str, quantization: str | None = None) -> str | None:
        """The catalog's name for a model, or None if the name fits none or several.

        A name that ends in a format, as `-FP8`, means the plain model only if `quantization` is
        that format, so that the caller sizes it so.
        """
        found = self._candidates(stated)
        if not found and quantization:
            plain, formats = _without_formats(stated)
            found = self._candidates(plain) if formats == [quantization.casefold()] else []
        return found[0] if len(found) == 1 else None

    def require(self, stated: str, quantization: str | None = None) -> str:
        """The catalog's name for a model, or a refusal that says why there is none."""
        if name := self.find(stated, quantization):
            return name
        if several := self._candidates(stated):
            raise RefusedError(f"{stated!r} fits several models", f"give {_either(several)}")
        if plain := self._candidates(_without_formats(stated)[0]):
            raise RefusedError(
                f"no model named {stated!r}, which is a quantized checkpoint",
                f"import its config.json, or give {_either(plain)} with its quantization",
            )
        raise UnknownNameError("model", stated, self._names)

    def _candidates(self, stated: str) -> list[str]:
        """The models that fit the closest spelling that any fits."""
        name = stated.removeprefix(_PREFIX)
        if name in self._names:
            return [name]
        whole, last, shape = _repo_spellings(name)
        closest_first = [("name", whole[1]), whole, ("name", last[1]), last]
        closest_first += ("copy's last", last[1]), shape, ("copy's shape", shape[1])
        return next((sorted(self._spellings[s]) for s in closest_first if s in self._spellings), [])


def hub_id(model: Model) -> str | None:
    """Its id on Hugging Face. A checkpoint's own `_name_or_path` often names its base instead."""
    found = model.source.repo if model.source.provider.casefold() == "huggingface" else None
    if _is_a_copy(model):
        found = (model.config_json or {}).get("_name_or_path")
    return found if isinstance(found, str) and found[:1].isalnum() else None


def _is_a_copy(model: Model) -> bool:
    """On GitHub a repository holds a copy of the config, and is not the model's name."""
    return model.source.provider.casefold() == "github"


def _repo_spellings(repo: str) -> list[tuple[str, str]]:
    """A repository's id: whole, without its organisation, and as the words that give its shape."""
    whole = repo.casefold().rstrip("/")
    shape = "-".join(word for word in _words(whole) if word not in _SAME_SHAPE)
    return [("repo", whole), ("last", whole.rpartition("/")[2]), ("shape", shape or whole)]


def _without_formats(stated: str) -> tuple[str, list[str]]:
    """The name without its words for formats, and those words."""
    words = _words(stated)
    formats = [word for word in words if _FORMAT.fullmatch(word)]
    if not formats:
        return stated, []
    return "-".join(w for w in words if w not in formats and w not in _OF_A_FORMAT), formats


def _words(stated: str) -> list[str]:
    return re.split("[-_ ]", stated.casefold().rstrip("/").rpartition("/")[2])


def _either(names: list[str]) -> str:
    return " or ".join(map(repr, names))
