"""Finding the coefficients that rest on measurements, without reading all the others."""

from registry.documents import Coefficient
from registry.documents.kinds import COEFFICIENT
from registry.domain.evidence import CITE_PREFIX
from registry.store.kinds.coefficient import COEFFICIENTS
from registry.store.snapshot import Snapshot


def citing_measurements(snapshot: Snapshot) -> list[Coefficient]:
    """Every coefficient that cites a measurement, and perhaps a few that only seem to."""
    return snapshot.entities(COEFFICIENT, COEFFICIENTS.c.sources.contains(CITE_PREFIX))
