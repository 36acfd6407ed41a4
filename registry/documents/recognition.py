"""How a kind tells its files from other people's, in a folder that it shares with them."""

from collections.abc import Callable
from dataclasses import dataclass

from registry.documents.yaml.nodes import shown
from registry.documents.yaml.outline import Outline
from registry.errors import did_you_mean


@dataclass(frozen=True)
class NotOurs:
    """A file that is left alone."""

    reason: str = ""
    """For a warning. With none, the file is passed over in silence."""


Recognizer = Callable[[Outline], NotOurs | None]
"""Gives None for a file that is plainly ours, which is then checked in full."""


def by_kind(*words: str) -> Recognizer:
    """Ours are the files whose `kind` is one of these. Those of a wholly other kind are no news."""

    def recognize(keys: Outline) -> NotOurs | None:
        stated = keys.get("kind")
        if "apiVersion" in keys:  # Kubernetes has a Deployment too.
            return NotOurs()
        if not stated:
            return NotOurs(f"it does not say 'kind: {words[0]}'")
        if stated in words:
            return None
        hint = did_you_mean(stated, words)
        return NotOurs(hint and f"its kind is {shown(stated)}{hint}")

    return recognize
