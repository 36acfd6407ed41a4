"""Chips."""

import operator
from functools import reduce

import sqlalchemy as sa

from registry.documents.kinds import CHIP
from registry.documents.kinds.datasheet import DEVICE_REPORTED
from registry.documents.vocabulary import MEASURED_LABEL
from registry.store.codec import Computed, StoredColumn
from registry.store.kinds.datasheet import label_columns, labels
from registry.store.selects import Columns, columns
from registry.store.stored_kind import StoredKind
from registry.store.tables import TEXT

_FIGURES = "tflops_peak tflops_fp8 tflops_nvfp4 bw_peak_tb_s memory_gib intra_node_bw_gb_s sm_count"
_MORE_FIGURES = "compute_capability gpus_per_node gpus_per_rack intra_rack_bw_gb_s"
_LABELS = (
    "tflops_peak_label tflops_fp8_label tflops_nvfp4_label bw_peak_tb_s_label"
    " intra_node_bw_gb_s_label intra_rack_bw_gb_s_label memory_gib_label sm_count_label"
    " gpus_per_node_label gpus_per_rack_label compute_capability_label"
)


def _shown(chip: sa.FromClause) -> Columns:
    def if_measured(key: str) -> sa.ColumnElement[str]:
        start = sa.func.substr(chip.c[label_columns(CHIP)[key]], 1, len(MEASURED_LABEL))
        return sa.case((start == MEASURED_LABEL, f",{key}"), else_="")

    listed = reduce(operator.add, map(if_measured, sorted(DEVICE_REPORTED)))
    return [
        *columns(chip, f"name provenance {_FIGURES} {_MORE_FIGURES}"),
        sa.func.nullif(sa.func.substr(listed, 2), "").label("measured_keys"),
    ]


STORED = StoredKind(
    CHIP,
    view="chips",
    history="chip_history",
    shown=_shown,
    later="vendor",
    brief=f"name provenance {_FIGURES} measured_keys",
    indexed=["name", "folded_name"],
    fields={"field_provenance": labels(CHIP)},
    computed=[
        Computed(StoredColumn("folded_name", TEXT, False), lambda chip: chip.name.casefold())
    ],
    first=f"name folded_name provenance {_FIGURES} {_MORE_FIGURES} {_LABELS}",
)
CHIPS = STORED.table
