"""The `ridge` and `fit` calculations, with no coefficient."""

from typing import Any

import sqlalchemy as sa

from registry.documents import Chip
from registry.documents.kinds.datasheet import figure_keys
from registry.documents.vocabulary import MEASURED_LABEL
from registry.domain.dtypes import BYTES_PER_ELEMENT, PEAK_KEYS
from registry.domain.parts import CAPACITY_BYTES
from registry.store.backends.functions import Ceiling, Quotient
from registry.store.kinds.chip import CHIPS
from registry.store.kinds.model import MODELS
from registry.store.kinds.model_sizes import SIZES
from registry.store.kinds.package import PACKAGE_FIGURES, PACKAGES
from registry.store.selects import At, Query, Select, number, text
from registry.store.tables import alive

# Sizes are in GiB, so that no figure is multiplied by more than 1 and none overflows.
_GIB = CAPACITY_BYTES["MemoryGiB"]
_GIB_PER_GB = CAPACITY_BYTES["MemoryGB"] / _GIB
_MOST_CHIPS = 9e18


def _dtypes() -> sa.Subquery:
    rows = (
        sa.select(text(name).label("dtype"), number(size).label("weight_bytes"))
        for name, size in BYTES_PER_ELEMENT.items()
    )
    return sa.union_all(*rows).subquery("dtypes")


def _names(at: At) -> sa.Subquery:
    """Each part's name, and the names of its chip and its package, which may differ in case."""
    chip, package = CHIPS.c.name, PACKAGES.c.name
    members = sa.union_all(
        sa.select(chip.label("name"), chip.label("chip"), sa.null().label("package")).where(
            alive(CHIPS, at)
        ),
        sa.select(package, sa.null(), package).where(alive(PACKAGES, at)),
    ).subquery("members")
    return (
        sa.select(*(sa.func.max(column).label(column.name) for column in members.c))
        .group_by(sa.func.lower(members.c.name))
        .subquery("names")
    )


def _parts(at: At) -> sa.Subquery:
    """`domain.parts.JoinedPart` in SQL: the chip's figure first, and the capacity that counts."""
    chip, figure, part = CHIPS, PACKAGE_FIGURES, _names(at)

    def of_package(key: str, column: str = "value") -> sa.ScalarSelect[Any]:
        wanted = (figure.c.package == part.c.package) & (figure.c.key == key) & alive(figure, at)
        return sa.select(figure.c[column]).where(wanted).scalar_subquery()

    of_chip = {key.name: chip.c[key.attribute] for key in figure_keys(Chip)}
    peaks = [
        column
        for dtype, key in PEAK_KEYS.items()
        for column in (
            sa.func.coalesce(of_chip.get(key), of_package(key)).label(dtype),
            of_package(key, "status").label(f"{dtype}_status"),
        )
    ]
    chip_gib, package_gib = chip.c.memory_gib, of_package("MemoryGB") * number(_GIB_PER_GB)
    label = sa.func.substr(sa.func.coalesce(chip.c.memory_gib_label, ""), 1, len(MEASURED_LABEL))
    is_packages = ((package_gib < chip_gib) & (label != MEASURED_LABEL)) | chip.c.name.is_(None)
    provenance = sa.case(
        (is_packages, of_package("MemoryGB", "status")),
        else_=sa.func.coalesce(chip.c.memory_gib_label, chip.c.provenance),
    )
    return (
        sa.select(
            part.c.name.label("part"),
            sa.func.coalesce(chip.c.bw_peak_tb_s, of_package("BwPeakTBs")).label("bw_peak_tb_s"),
            sa.case((is_packages, package_gib), else_=chip_gib).label("capacity_gib"),
            provenance.label("capacity_provenance"),
            *peaks,
        )
        .outerjoin_from(part, chip, (chip.c.name == part.c.chip) & alive(chip, at))
        .subquery("parts")
    )


def _peak(part: sa.Subquery, dtype: sa.ColumnElement[str]) -> sa.ColumnElement[float]:
    """A format that the part lacks computes at the next wider one; an undisclosed one is NULL."""
    peaks: dict[str, sa.ColumnElement[float]] = {}
    wider: sa.ColumnElement[Any] = sa.null()
    for name in PEAK_KEYS:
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
        Quotient(peak, bandwidth).label("ridge_flop_per_byte"),
        Quotient(part.c.capacity_gib, bandwidth * number(_GIB_PER_GB)).label("full_read_ms"),
        part.c.capacity_provenance,
    ).join_from(part, dtype, sa.true())


def model_fits(at: At) -> Query:
    dtype = _dtypes()
    weight_bytes = sa.cast(SIZES.table.c.parameters, sa.Double) * dtype.c.weight_bytes
    return _fits(at, dtype.c.dtype, weight_bytes).join(dtype, sa.true())


def stored_model_fits(at: At) -> Query:
    size = SIZES.table
    return _fits(at, size.c.stored_format, sa.cast(size.c.stored_bytes, sa.Double))


def _fits(at: At, format: sa.ColumnElement[str], weight_bytes: sa.ColumnElement[Any]) -> Select:
    model, size, part = MODELS, SIZES.table, _parts(at)
    weight_gib, capacity = _over(weight_bytes, number(_GIB)), part.c.capacity_gib
    is_countable = capacity > _over(weight_gib, number(_MOST_CHIPS))
    chips = Ceiling(_over(weight_gib, sa.case((is_countable, capacity))))
    # Within these bounds, both a time and its inverse fit a double.
    is_bounded = part.c.bw_peak_tb_s.between(number(1e-290), number(1e270))
    gib_per_ms = sa.case((is_bounded, part.c.bw_peak_tb_s)) * number(_GIB_PER_GB)
    read_ms = _over(_over(weight_gib, chips), gib_per_ms)
    return (
        sa.select(
            model.c.name.label("model"),
            part.c.part,
            format,
            _over(weight_bytes, number(1e9)).label("weights_gb"),
            chips.label("chips"),
            read_ms.label("read_ms"),
            _over(number(1000), read_ms).label("tokens_per_s"),
            part.c.capacity_provenance,
            size.c.sizes_from,
        )
        .outerjoin_from(model, size, size.c.row_id == model.c.row_id)
        .join(part, sa.true())
        .where(alive(model, at))
    )
