"""The views that span chips, fabrics and storage classes."""

import sqlalchemy as sa

from registry.documents.keys.scalars import Number
from registry.documents.kinds import CHIP, FABRIC, STORAGE
from registry.documents.kinds.storage import STORAGE_PROVENANCE
from registry.store.backends.functions import Quotient
from registry.store.kinds import stored
from registry.store.kinds.datasheet import label_columns
from registry.store.selects import At, Query, columns, text
from registry.store.tables import alive


def datasheet_figures(at: At) -> Query:
    selects = []
    for kind in (CHIP, FABRIC, STORAGE):
        table = stored(kind).table
        labels = label_columns(kind)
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
    chip, fabric = stored(CHIP).table, stored(FABRIC).table
    return (
        sa.select(
            chip.c.name.label("chip"),
            fabric.c.name.label("fabric"),
            chip.c.intra_node_bw_gb_s,
            *columns(fabric, "inter_node_bw_gb_s rdma"),
            Quotient(chip.c.intra_node_bw_gb_s, fabric.c.inter_node_bw_gb_s).label(
                "intra_to_inter_ratio"
            ),
        )
        .join_from(chip, fabric, alive(fabric, at))
        .where(alive(chip, at))
    )
