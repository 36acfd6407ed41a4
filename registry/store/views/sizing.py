"""`rooflines` and `model_fits`: the `ridge` and `fit` calculations, with no coefficient."""

from typing import Any

import sqlalchemy as sa

from registry.store import tables
from registry.store.backends.functions import Ceiling
from registry.store.tables import alive
from registry.store.views.parts import At, Query, number, text

_WEIGHT_BYTES = {"bf16": 2.0, "fp8": 1.0, "nvfp4": 0.5}
_PEAK_KEYS = {"bf16": "TFlopsPeak", "fp8": "TFlopsFP8", "nvfp4": "TFlopsNVFP4"}


def _dtypes() -> sa.Subquery:
    rows = (
        sa.select(text(name).label("dtype"), number(size).label("weight_bytes"))
        for name, size in _WEIGHT_BYTES.items()
    )
    return sa.union_all(*rows).subquery("dtypes")


def _parts(at: At) -> sa.Subquery:
    """A chip, a package, or both under one name: the chip's figure first, the smaller capacity."""
    chip, package, figure = tables.chips, tables.packages, tables.package_figures
    names = sa.union(*(sa.select(t.c.name).where(alive(t, at)) for t in (chip, package)))
    part = names.subquery("names")

    def of_package(key: str, column: str = "value") -> sa.ScalarSelect[Any]:
        wanted = (figure.c.package == part.c.name) & (figure.c.key == key) & alive(figure, at)
        return sa.select(figure.c[column]).where(wanted).scalar_subquery()

    chip_peaks = (chip.c.tflops_peak, chip.c.tflops_fp8, chip.c.tflops_nvfp4)
    peaks = [
        column
        for (dtype, key), of_chip in zip(_PEAK_KEYS.items(), chip_peaks, strict=True)
        for column in (
            sa.func.coalesce(of_chip, of_package(key)).label(dtype),
            of_package(key, "status").label(f"{dtype}_status"),
        )
    ]
    chip_bytes = chip.c.memory_gib * number(2**30)
    package_bytes = of_package("MemoryGB") * number(1e9)
    is_packages = (package_bytes < chip_bytes) | chip.c.name.is_(None)
    provenance = sa.case(
        (is_packages, of_package("MemoryGB", "status")),
        else_=sa.func.coalesce(chip.c.memory_gib_label, chip.c.provenance),
    )
    return (
        sa.select(
            part.c.name.label("part"),
            sa.func.coalesce(chip.c.bw_peak_tb_s, of_package("BwPeakTBs")).label("bw_peak_tb_s"),
            sa.case((is_packages, package_bytes), else_=chip_bytes).label("capacity_bytes"),
            provenance.label("capacity_provenance"),
            *peaks,
        )
        .outerjoin_from(part, chip, (chip.c.name == part.c.name) & alive(chip, at))
        .subquery("parts")
    )


def _peak(part: sa.Subquery, dtype: sa.ColumnElement[str]) -> sa.ColumnElement[float]:
    """A format that the part lacks computes at the next wider one; an undisclosed one is NULL."""
    peaks: dict[str, sa.ColumnElement[float]] = {}
    wider: sa.ColumnElement[Any] = sa.null()
    for name in _PEAK_KEYS:
        fallback = sa.case((part.c[f"{name}_status"].is_(None), wider))
        wider = peaks[name] = sa.func.coalesce(part.c[name], fallback) if peaks else part.c[name]
    return sa.case(peaks, value=dtype)


def _over(dividend: sa.ColumnElement[Any], divisor: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    """Division in doubles. SQLAlchemy's own would make Postgres divide as `numeric`."""
    return dividend.self_group().op("/", precedence=8, return_type=sa.Double)(sa.Grouping(divisor))


def rooflines(at: At) -> Query:
    part, dtype = _parts(at), _dtypes()
    peak, bandwidth = _peak(part, dtype.c.dtype), part.c.bw_peak_tb_s
    return sa.select(
        part.c.part,
        dtype.c.dtype,
        peak.label("peak_tflops"),
        bandwidth,
        _over(peak, bandwidth).label("ridge_flop_per_byte"),
        _over(part.c.capacity_bytes, bandwidth * number(1e9)).label("full_read_ms"),
        part.c.capacity_provenance,
    ).join_from(part, dtype, sa.true())


def model_fits(at: At) -> Query:
    model, part, dtype = tables.model_sizes, _parts(at), _dtypes()
    weight_bytes = sa.cast(model.c.parameters, sa.Double) * dtype.c.weight_bytes
    chips = Ceiling(_over(weight_bytes, part.c.capacity_bytes))
    read_ms = _over(_over(weight_bytes, chips), part.c.bw_peak_tb_s * number(1e9))
    return (
        sa.select(
            model.c.name.label("model"),
            part.c.part,
            dtype.c.dtype,
            _over(weight_bytes, number(1e9)).label("weights_gb"),
            chips.label("chips"),
            read_ms.label("read_ms"),
            _over(number(1000), read_ms).label("tokens_per_s"),
            part.c.capacity_provenance,
        )
        .join_from(model, part, sa.true())
        .join(dtype, sa.true())
        .where(alive(model, at))
    )
