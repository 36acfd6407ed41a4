"""The serving terms, from serving runs: fitted anew from many, and rescaled from a few."""

from collections.abc import Iterator

from registry.calc.inputs.catalog import Catalog
from registry.calc.options import CoefficientOptions
from registry.calibration.fitting import Fit, Job
from registry.calibration.serving_refit import refit
from registry.calibration.serving_samples import samples_of
from registry.documents import Scope
from registry.serving.predict import Forecaster
from registry.serving.step import Terms

FEWEST_TO_FIT = 40
"""About one run for each term."""


def fit_serving(job: Job) -> Iterator[Fit]:
    samples = list(samples_of(job, Forecaster(Catalog(job.snapshot), CoefficientOptions())))
    if len(samples) >= FEWEST_TO_FIT:
        yield refit(job, samples, Terms(), Scope())
    else:
        job.skip(f"a fit needs {FEWEST_TO_FIT} runs", len(samples))
