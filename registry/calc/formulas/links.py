"""Moving bytes between chips, and to storage."""

from dataclasses import dataclass

from registry.calc.formulas.corrections import Corrections


@dataclass(frozen=True)
class Interconnect:
    """How a group of chips is joined. `ratio` is the on-node bandwidth over the off-node."""

    chips: int
    link_gb_s: float | None = None  # not needed for one chip, or for a measured all-reduce
    hop_latency_us: float = 0
    nodes: int = 1
    ratio: float = 1


def intra_to_inter_ratio(intra_node_gb_s: float, inter_node_gb_s: float) -> float:
    return intra_node_gb_s / inter_node_gb_s


def ring_bytes_sent(payload_bytes: float, chips: int) -> float:
    return 2 * payload_bytes * (chips - 1) / chips


def mesh_share(chips: int, mesh_size: int) -> float:
    """The share of a chip's links that stay within the group, in a fully connected mesh."""
    return (chips - 1) / (mesh_size - 1) if 1 < chips < mesh_size else 1


def multi_node_slowdown(ratio: float, nodes: int, chips: int) -> float:
    """How many times as long a ring takes over several nodes as within one.

    Of its `chips - 1` hops, `nodes - 1` leave a node and take `ratio` times as long.
    """
    return 1 + (ratio - 1) * (nodes - 1) / (chips - 1)


def all_reduce_us(payload_bytes: float, links: Interconnect, corrections: Corrections) -> float:
    if corrections.transition_rate and corrections.peak_rate:
        small = corrections.floor_us + payload_bytes / corrections.transition_rate
        on_node = max(small, payload_bytes / corrections.peak_rate)
    elif links.link_gb_s:
        sent = ring_bytes_sent(payload_bytes, links.chips)
        on_node = sent / (links.link_gb_s * 1e3) + links.hop_latency_us
    else:
        return 0.0
    # A network that is faster than the on-node link does not speed up the hops within a node.
    ratio = max(1, links.ratio / corrections.fabric_efficiency)
    return on_node * multi_node_slowdown(ratio, links.nodes, links.chips)


def transfer_us(size_bytes: float, bandwidth_mb_s: float, latency_us: float) -> float:
    return latency_us + size_bytes / bandwidth_mb_s  # a megabyte a second is a byte a microsecond


def break_even_bytes(bandwidth_mb_s: float, latency_us: float) -> float:
    return bandwidth_mb_s * latency_us
