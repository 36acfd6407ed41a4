"""The views of the datasheet kinds, models, workloads and the registry's own records."""

import operator
from functools import reduce

import sqlalchemy as sa

from registry.documents.keys.scalars import Number
from registry.documents.kinds import CHIP, FABRIC, STORAGE
from registry.documents.kinds.datasheet import DEVICE_REPORTED
from registry.documents.kinds.storage import STORAGE_PROVENANCE
from registry.documents.vocabulary import MEASURED_LABEL
from registry.store import tables
from registry.store.codecs import codec_of
from registry.store.codecs.datasheets import label_columns
from registry.store.tables import alive
from registry.store.views.parts import At, Columns, Query, columns, current, text


def chip_columns(chip: sa.FromClause) -> Columns:
    labels = label_columns(CHIP, tables.chips)
    listed = (
        sa.case(
            (
                sa.func.substr(chip.c[labels[key]], 1, len(MEASURED_LABEL)) == MEASURED_LABEL,
                f",{key}",
            ),
            else_="",
        )
        for key in sorted(DEVICE_REPORTED)
    )
    measured_keys = sa.func.nullif(sa.func.substr(reduce(operator.add, listed), 2), "")
    return [
        *columns(chip, "name provenance tflops_peak tflops_fp8 tflops_nvfp4 bw_peak_tb_s"),
        *columns(chip, "memory_gib intra_node_bw_gb_s sm_count compute_capability"),
        *columns(chip, "gpus_per_node gpus_per_rack intra_rack_bw_gb_s"),
        measured_keys.label("measured_keys"),
    ]


def fabric_columns(fabric: sa.FromClause) -> Columns:
    return columns(fabric, "name provenance inter_node_bw_gb_s rdma")


def storage_columns(storage: sa.FromClause) -> Columns:
    return columns(storage, "name read_bandwidth_mb_s write_bandwidth_mb_s base_latency_us")


def chips(at: At) -> Query:
    return current(tables.chips, at, chip_columns(tables.chips))


def fabrics(at: At) -> Query:
    return current(tables.fabrics, at, fabric_columns(tables.fabrics))


def storage_classes(at: At) -> Query:
    return current(tables.storage_classes, at, storage_columns(tables.storage_classes))


def datasheet_figures(at: At) -> Query:
    selects = []
    for kind in (CHIP, FABRIC, STORAGE):
        table = codec_of(kind).table
        labels = label_columns(kind, table)
        for key in (key for key in kind.record.keys.values() if isinstance(key.type, Number)):
            value = table.c[key.attribute]
            provenance = (
                sa.func.coalesce(table.c[labels[key.name]], table.c.provenance)
                if labels
                else text(STORAGE_PROVENANCE)
            )
            selects.append(
                sa.select(
                    text(kind.name).label("kind"),
                    table.c.name,
                    text(key.name).label("key"),
                    sa.cast(value, sa.Double).label("value"),
                    text(key.unit).label("unit"),
                    provenance.label("provenance"),
                ).where(alive(table, at), value.is_not(None))
            )
    return sa.union_all(*selects)


def chip_fabrics(at: At) -> Query:
    chip, fabric = tables.chips, tables.fabrics
    return (
        sa.select(
            chip.c.name.label("chip"),
            fabric.c.name.label("fabric"),
            chip.c.intra_node_bw_gb_s,
            *columns(fabric, "inter_node_bw_gb_s rdma"),
            (chip.c.intra_node_bw_gb_s / fabric.c.inter_node_bw_gb_s).label("intra_to_inter_ratio"),
        )
        .join_from(chip, fabric, alive(fabric, at))
        .where(alive(chip, at))
    )


def packages(at: At) -> Query:
    return current(tables.packages, at, columns(tables.packages, "name title preliminary"))


def package_figures(at: At) -> Query:
    figure = tables.package_figures
    shown = columns(figure, "package key value text_value status preliminary source cite")
    return current(figure, at, shown).add_columns(*columns(figure, "unit note"))


def models(at: At) -> Query:
    model, size = tables.models, tables.model_sizes
    shown = [*columns(model, "name repo source_revision"), *tables.content_columns(size)[1:]]
    of_model = (size.c.name == model.c.name) & alive(size, at)
    return current(model, at, shown).join_from(model, size, of_model)


def workloads(at: At) -> Query:
    workload = tables.workloads
    form = sa.case((workload.c.replay.is_(None), "shape"), else_="replay").label("form")
    counts = columns(workload, "prefix_tokens prompt_tokens output_tokens")
    return current(workload, at, [workload.c.name, form, *counts])


def notes(at: At) -> Query:
    return sa.select(*columns(tables.notes, "kind name key text")).where(alive(tables.notes, at))


def files(at: At) -> Query:
    return current(tables.files, at, columns(tables.files, "path sha256"))


def revisions(at: At) -> Query:
    log = tables.revisions
    names = "revision changed_at authored_at recorded_at author message git_commit git_dirty digest"
    return sa.select(*columns(log, names)).where(log.c.revision <= at)


def tags(at: At) -> Query:
    tag = tables.tags
    return sa.select(*columns(tag, "name revision recorded_at author")).where(tag.c.revision <= at)


def rejections(at: At) -> Query:
    rejection = tables.rejections
    shown = columns(rejection, "revision git_commit path problems")
    return sa.select(*shown).where(rejection.c.revision <= at)
