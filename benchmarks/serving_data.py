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
from registry.calc.options import CoefficientOptions
from registry.calibration.fits import rows_of
from registry.calibration.fitting import Job
from registry.calibration.serving_samples import Sample, samples_of
from registry.serving.reader import RunReader

STARTER = Path(__file__).parents[1] / "catalog"
QUOTED = "serving-sample"
QUOTED_ROWS = 48
# Sets apply in order of name, and these must lose to almost any name that a user picks.
FITTED, TRANSFERRED = "baseline-serving", "baseline-serving-transferred"

CLOSED_LOOPS = ("inferencemax-2025", "inferencex-2026", "nvidia")
QUOTED_CREDIT = (
    "SemiAnalysis's InferenceMAX runs, as copied in "
    "https://github.com/denosys/InferenceMAX/tree/f429381; SemiAnalysis's InferenceX runs and "
    "NVIDIA's own, as copied in https://github.com/ai-dynamo/aiconfigurator/tree/095f58a"
)
CREDIT = "Public runs by SemiAnalysis, NVIDIA and seven other authors; docs/catalog.md lists them"

Row = Mapping[str, str]


def measurement_files(data: Path) -> dict[str, Path]:
    files = [*data.glob("serving/*.csv"), *data.glob("traffic/*.csv")]
    return {file.stem: file for file in sorted(files, key=lambda file: file.stem)}


@contextmanager
def scratch_registry(data: Path, with_terms: bool = True) -> Iterator[tuple[Registry, Path]]:
    """With its catalog. A seeded sample of the runs is a measurement of its own, QUOTED."""
    tables = {name: read_rows(file) for name, file in measurement_files(data).items()}
    places = [(name, index) for name in CLOSED_LOOPS for index in range(len(tables[name]))]
    quoted = sorted(random.Random(0).sample(places, QUOTED_ROWS))
    with TemporaryDirectory() as folder, Registry(f"{folder}/registry.db") as db:
        catalog = Path(shutil.copytree(STARTER, f"{folder}/catalog"))
        _add_models_and_a40(data / "traffic/catalog", catalog)
        for name in () if with_terms else (FITTED, TRANSFERRED):
            (catalog / f"coefficients/{name}.yaml").unlink()
        for name, rows in tables.items():
            kept = (row for index, row in enumerate(rows) if (name, index) not in quoted)
            write_measurement(catalog, name, kept, source=CREDIT)
        write_measurement(
            catalog,
            QUOTED,
            (tables[name][index] for name, index in quoted),
            source=QUOTED_CREDIT,
            licence="Apache-2.0",
            description="Figures drawn at random from those runs, and left out of the fit of the "
            "starter's serving terms. Other runs of the same models and parts were in it.",
        )
        db.ingest(catalog)
        yield db, catalog


def all_samples(db: Registry, data: Path) -> tuple[list[Sample], int]:
    """The runs that can be predicted, quoted or not, and the number of those that cannot."""
    with db._snapshot() as snapshot:
        names = (*measurement_files(data), QUOTED)
        job = Job(snapshot, rows_of(snapshot, map(db.measurement, names)))
        reader = RunReader(Catalog(snapshot), CoefficientOptions())
        return list(samples_of(job, reader)), job.skipped.total()


def _add_models_and_a40(root: Path, catalog: Path) -> None:
    for file in (file for file in root.rglob("*") if file.is_file()):
        copy = catalog / file.relative_to(root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes() + b"Vendor: NVIDIA\n" * (file.name == "a40.yaml"))


def read_rows(file: Path, delimiter: str = ",") -> list[dict[str, str]]:
    with file.open(newline="") as lines:
        return list(csv.DictReader(lines, delimiter=delimiter))


def write_measurement(catalog: Path, name: str, rows: Iterable[Row], **head: str) -> None:
    folder = catalog / "measurements" / name
    folder.mkdir(parents=True, exist_ok=True)
    content = {"kind": "Measurement", "type": "serving", **head}
    (folder / "measurement.yaml").write_text(yaml.safe_dump(content, sort_keys=False, width=95))
    first, *others = rows
    with (folder / "rows.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(first), lineterminator="\n")
        writer.writeheader()
        writer.writerows([first, *others])
