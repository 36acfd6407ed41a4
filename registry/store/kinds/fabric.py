"""Fabrics."""

from registry.documents.kinds import FABRIC
from registry.store.kinds.datasheet import labels
from registry.store.selects import named
from registry.store.stored_kind import StoredKind

STORED = StoredKind(
    FABRIC,
    view="fabrics",
    history="fabric_history",
    shown=named("name provenance inter_node_bw_gb_s rdma"),
    fields={"field_provenance": labels(FABRIC)},
    first="name provenance inter_node_bw_gb_s rdma inter_node_bw_gb_s_label rdma_label",
)
