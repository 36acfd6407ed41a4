"""The serving runs that a fit can use."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from registry.calibration.fitting import Job
from registry.domain.recipe import HeldRow
from registry.errors import RefusedError
from registry.serving.figures import Observed, measured, percentile_of, predicted_like
from registry.serving.reader import RunReader
from registry.serving.run import Run
from registry.serving.step import Terms
from registry.serving.trial import Trial

_CONFIGURATION_FOLDS = 5


class Platform(NamedTuple):
    """What decides a run's terms."""

    vendor: str
    part: str | None
    engine: str | None


class Sample(NamedTuple):
    """A measured run that can be replayed."""

    held: HeldRow
    trial: Trial
    percentile: int | None
    """That of its `tpot_ms` and `ttft_ms`; None for means."""

    @property
    def measured(self) -> Observed:
        return measured(self.held.row)

    def predicted(self, terms: Terms) -> Observed:
        return predicted_like(self.trial.outcome(terms), self.trial.run, self.percentile)

    @property
    def model(self) -> str:
        """As the catalog spells it."""
        return str(self.trial.machine.system.model)

    @property
    def platform(self) -> Platform:
        """A part that names no vendor shares terms with no other."""
        part = self.trial.machine.system.host.part
        return Platform(part.vendor or f"part/{part.name}", part.name, self.trial.run.engine_name)

    @property
    def configuration(self) -> str:
        """One of a few folds, each of which has all the runs of its setups."""
        fold = zlib.crc32(repr(self.trial.run.setup).encode()) % _CONFIGURATION_FOLDS
        return f"fold {fold + 1}"


def samples_of(job: Job, reader: RunReader) -> Iterator[Sample]:
    for held in job.rows:
        try:
            yield Sample(held, reader.trial(Run.of(held.row)), percentile_of(held.row))
        except RefusedError as refusal:
            job.skip(str(refusal.cause), 1)
