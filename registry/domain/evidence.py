"""The link from a coefficient to the measurements that it cites."""

from collections.abc import Mapping
from dataclasses import dataclass

from registry.documents import Coefficient
from registry.documents.kinds.measurement import Measurement

CITE_PREFIX = "measurement:"
HASH_DIGITS = 64


@dataclass(frozen=True)
class Evidence:
    """A source of the form `measurement:NAME@SHA256`, and how it stands."""

    measurement: str
    sha256: str
    """Of the rows as they were cited."""
    role: str
    held: bool
    """Whether the registry has a measurement of that name."""
    current: bool
    """Whether its rows are still those that were cited."""

    @property
    def standing(self) -> str:
        if not self.held:
            return "not held"
        return "held, as cited" if self.current else "held, but changed since"


def cited_measurement(cite: str) -> tuple[str, str] | None:
    """The name and the hash, if that is what a source cites."""
    name, _, sha256 = cite.removeprefix(CITE_PREFIX).rpartition("@")
    is_citation = cite.startswith(CITE_PREFIX) and name and len(sha256) == HASH_DIGITS
    return (name, sha256.lower()) if is_citation else None


def evidence_of(entry: Coefficient, held: Mapping[str, Measurement]) -> list[Evidence]:
    found = []
    for source in entry.sources:
        if cited := cited_measurement(source.cite):
            name, sha256 = cited
            current = name in held and held[name].sha256 == sha256
            found.append(Evidence(name, sha256, source.role, name in held, current))
    return found
