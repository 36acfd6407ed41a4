"""The measurements that a revision holds: who cites them, and what their fits say."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from registry.calc.inputs.catalog import Catalog
from registry.calibration.fitting import Estimate
from registry.documents import Coefficient
from registry.documents.kinds.measurement import Measurement
from registry.domain import terms
from registry.domain.evidence import CITE_PREFIX
from registry.serving.plausibility import Plausibility
from registry.serving.plausibility.screening import Screening, screen
from registry.store.snapshot import Snapshot

_QUANTITIES = {
    "gemm": (terms.GEMM_EPS_MAX, terms.GEMM_M_HALF, terms.HBM_DERATE),
    "collective": terms.ALL_REDUCE_TERMS,
}
"""What each type measures directly. A serving fit's terms overlap, so one alone means little."""


class HeldFit(NamedTuple):
    estimate: Estimate
    measurement: Measurement
    kernel: str | None


class Measured:
    def __init__(self, snapshot: Snapshot, by_name: Mapping[str, Sequence[Coefficient]]) -> None:
        self._snapshot = snapshot
        self._by_name = by_name
        self.revision = snapshot.revision

    @cached_property
    def held(self) -> dict[str, Measurement]:
        return {measurement.name: measurement for measurement in self._snapshot.all(Measurement)}

    @cached_property
    def citing(self) -> list[Coefficient]:
        return [
            entry
            for entries in self._by_name.values()
            for entry in entries
            if any(source.cite.startswith(CITE_PREFIX) for source in entry.sources)
        ]

    @cached_property
    def comparable(self) -> list[Measurement]:
        """The measurements whose type measures some coefficient of the catalog."""
        stated = set(map(terms.term_of, self._by_name)) if self.held else set()
        return [m for m in self.held.values() if stated.intersection(_QUANTITIES.get(m.type, ()))]

    @cached_property
    def screenings(self) -> list[tuple[Measurement, Screening]]:
        """What the check of plausibility says of each measurement's rows."""
        check, rows = Plausibility(Catalog(self._snapshot)), self._snapshot.each_table_row
        return [(m, screen(check, partial(rows, m))) for m in self.held.values()]

    @cached_property
    def fits(self) -> dict[str, list[HeldFit]]:
        """The measurements' fits, by the coefficient's name. Fitting any needs numpy."""
        found: dict[str, list[HeldFit]] = {}
        for measurement in self.comparable:
            from registry.calibration.fits import fits_of

            for fit in fits_of(self._snapshot, measurement):
                for estimate in fit.estimates:
                    held = HeldFit(estimate, measurement, fit.shared["kernel"])
                    found.setdefault(estimate.name, []).append(held)
        return found
