"""The commands that start a plan's server and test it."""

from typing import TypedDict


class Launch(TypedDict):
    server: str | None
    benchmark: str
    notes: list[str]
