"""What speaks against a measured row."""

from typing import NamedTuple

UNSTATED_SPEEDUP = "replicas or chips left out, a narrower format, or speculation that is unstated"


class Objection(NamedTuple):
    what: str
    """It names no figure, so that the rows with one fault can be counted."""
    cause: str
    """The likely ones."""
    figures: str
    time: str | None = "tpot"
    """For a serving run that is too fast: the time that its cause shortens.

    None if the cause would rule out any run that had it.
    """

    @property
    def reason(self) -> str:
        return f"{self.what}; likely {self.cause}"

    def __str__(self) -> str:
        return f"{self.what} ({self.figures}); likely {self.cause}"
