"""Fabrics: `networks/NAME.yaml`."""

import math
import re
from dataclasses import dataclass

from registry.documents.keys.records import Draft, key
from registry.documents.keys.scalars import Boolean, Number
from registry.documents.kind import OneFileKind
from registry.documents.kinds.datasheet import Datasheet, datasheet_record

_LINE_RATE = re.compile(
    r"(?<![0-9x.])([0-9]+(?:\.[0-9]+)?)g(?:be?|bps)?(?![a-z0-9])", re.IGNORECASE
)


@dataclass(frozen=True, kw_only=True)
class Fabric(Datasheet):
    """A class of network between nodes."""

    inter_node_bw_gb_s: float = key(
        Number(),
        "Link of one GPU, in one direction: the line rate in Gb/s over eight.",
        name="InterNodeBwGBps",
        unit="GB/s",
    )
    rdma: bool | None = key(
        Boolean(), "Whether it offers RDMA; absent means unknown.", name="RDMA", default=None
    )


def _check_line_rate(name: str, fabric: Draft) -> None:
    stated, named = fabric.values.get("InterNodeBwGBps"), _LINE_RATE.search(name)
    if stated and named and not math.isclose(stated, expected := float(named[1]) / 8):
        fabric.warn(
            "InterNodeBwGBps",
            f"InterNodeBwGBps is {stated:g}, but the name's line rate of {named[1]} Gb/s "
            f"is {expected:g} GB/s",
        )


FABRIC = OneFileKind(
    "fabric", "networks", "networks/NAME.yaml", datasheet_record(Fabric), _check_line_rate
)
