"""The public serving runs, in a scratch registry with the starter's parts and models."""

import csv
import random
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from registry import Registry
from registry.calc.inputs.catalog import Catalog
from registry.calc.inputs.serving_runs import RunReader
from registry.calibration.fits import rows_of
from registry.calibration.fitting import Job
from registry.calibration.serving_samples import Sample, samples_of

STARTER = Path(__file__).parents[1] / "catalog"
QUOTED = "serving-sample"
QUOTED_ROWS = 48

PUBLIC = ("inferencemax-2025", "inferencex-2026", "nvidia")
CREDIT = (
    "SemiAnalysis's InferenceMAX runs, as copied in "
    "https://github.com/denosys/InferenceMAX/tree/f429381; SemiAnalysis's InferenceX runs and "
    "NVIDIA's own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a"
)

Row = Mapping[str, str]


@contextmanager
def scratch_registry(data: Path) -> Iterator[tuple[Registry, Path]]:
    """With its catalog. A seeded sample of the runs is a measurement of its own, QUOTED."""
    tables = {name: read_rows(data / "serving" / f"{name}.csv") for name in PUBLIC}
    places = [(name, index) for name, rows in tables.items() for index in range(len(rows))]
    quoted = sorted(random.Random(0).sample(places, QUOTED_ROWS))
    with TemporaryDirectory() as folder, Registry(f"{folder}/registry.db") as db:
        catalog = Path(shutil.copytree(STARTER, f"{folder}/catalog"))
        for name, rows in tables.items():
            kept = (row for index, row in enumerate(rows) if (name, index) not in quoted)
            _write_measurement(catalog, name, kept)
        _write_measurement(
            catalog,
            QUOTED,
            (tables[name][index] for name, index in quoted),
            description="Figures drawn at random from those runs, and left out of the fit of the "
            "starter's serving terms. Other runs of the same models and parts were in it.",
        )
        db.ingest(catalog)
        yield db, catalog


def all_samples(db: Registry) -> tuple[list[Sample], int]:
    """The runs that can be predicted, quoted or not, and the number of those that cannot."""
    with db._snapshot() as snapshot:
        job = Job(snapshot, rows_of(snapshot, map(db.measurement, (*PUBLIC, QUOTED))))
        return list(samples_of(job, RunReader(Catalog(snapshot)))), job.skipped.total()


def read_rows(file: Path, delimiter: str = ",") -> list[dict[str, str]]:
    with file.open(newline="") as lines:
        return list(csv.DictReader(lines, delimiter=delimiter))


def _write_measurement(catalog: Path, name: str, rows: Iterable[Row], **head: str) -> None:
    folder = catalog / "measurements" / name
    folder.mkdir(parents=True, exist_ok=True)
    content = {"kind": "Measurement", "type": "serving", "source": CREDIT}
    content |= {"licence": "Apache-2.0", **head}
    (folder / "measurement.yaml").write_text(yaml.safe_dump(content, sort_keys=False, width=95))
    first, *others = rows
    with (folder / "rows.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(first), lineterminator="\n")
        writer.writeheader()
        writer.writerows([first, *others])
