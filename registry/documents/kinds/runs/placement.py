"""Whether a deployment's pools can be placed on a scenario's cluster."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from registry.documents.kinds.runs.deployment import Deployment, Pool
from registry.documents.kinds.runs.scenario import Cluster
from registry.documents.kinds.runs.values import first_repeat

# Far above any real engine; past it, the search for a way to spread a rank is not tried.
_WIDEST_RANK = 2**20


class Misfit(NamedTuple):
    pool: int | None
    """Its index; None for the deployment as a whole."""
    key: str
    message: str


def misfits(deployment: Deployment, cluster: Cluster, gpus_per_node: int | None) -> list[Misfit]:
    """Where a deployment does not suit its cluster. Checks of nodes need `gpus_per_node`."""
    pools = deployment.pools
    is_placed = any(pool.gpu_placements for pool in pools)
    found = [*_unlisted_tiers(deployment, cluster)]
    if not is_placed and (total := sum(pool.nodes for pool in pools)) != cluster.nodes:
        message = f"the pools' nodes add up to {total}, but the cluster has {cluster.nodes}"
        found.append(Misfit(None, "pools", message))
    if repeat := first_repeat(place for pool in pools for place in pool.gpu_placements):
        found.append(Misfit(None, "pools", f"GPU {repeat.gpu} of node {repeat.node} is used twice"))
    for index, pool in enumerate(pools):
        if gpus_per_node and gpus_per_node % (local := pool.parallel.dp_local or 1):
            message = f"dp_local ({local}) must divide the {gpus_per_node} GPUs of a node"
            found.append(Misfit(index, "parallel", message))
        if is_placed:
            faults = _placement_faults(pool, cluster, gpus_per_node)
            found += [Misfit(index, "gpu_placements", fault) for fault in faults]
        elif gpus_per_node and (fault := _room_fault(pool, gpus_per_node)):
            found.append(Misfit(index, "parallel", fault))
    return found


def _unlisted_tiers(deployment: Deployment, cluster: Cluster) -> Iterator[Misfit]:
    offloads = [(None, deployment.offload), *enumerate(p.offload for p in deployment.pools)]
    listed = set(cluster.storage)
    for index, offload in offloads:
        for tier in offload.tiers if offload and listed else ():
            if tier.tier not in listed:
                message = f"the tier {tier.tier!r} is not in the cluster's storage"
                yield Misfit(index, "offload", message)


def _room_fault(pool: Pool, gpus_per_node: int) -> str | None:
    parallel, held = pool.parallel, pool.nodes * gpus_per_node
    if parallel.gpus > held:
        return f"an engine needs {parallel.gpus} GPUs (tp × pp × pcp × dp), but the pool has {held}"
    width = parallel.gpus_per_rank
    if not parallel.dp_local or width > _WIDEST_RANK:
        return None
    room = gpus_per_node - (parallel.dp_local - 1) * width
    most_nodes = max(1, pool.nodes // (parallel.dp // parallel.dp_local))
    small = [k for k in range(1, isqrt(width) + 1) if width % k == 0]
    if any(k <= most_nodes and width // k <= room for k in small + [width // k for k in small]):
        return None
    return f"{parallel.dp_local} local ranks of {width} GPUs do not fit nodes of {gpus_per_node}"


def _placement_faults(pool: Pool, cluster: Cluster, gpus_per_node: int | None) -> Iterator[str]:
    places, tp = pool.gpu_placements, pool.parallel.tp
    if not places:
        yield "once a pool has gpu_placements, every pool needs them"
        return
    if pool.parallel.gpus != tp:
        yield "with gpu_placements, pp, dp and pcp must be 1"
    if len(places) % tp:
        yield f"gpu_placements has {len(places)} entries, which is no multiple of tp ({tp})"
    elif any(place.node != places[n - n % tp].node for n, place in enumerate(places)):
        yield f"each run of {tp} entries of gpu_placements is one engine, and must be on one node"
    for place in places:
        if place.node >= cluster.nodes or (gpus_per_node and place.gpu >= gpus_per_node):
            yield f"the cluster has no GPU {place.gpu} of node {place.node}; both count from 0"
    if (nodes := len({place.node for place in places})) != pool.nodes:
        yield f"gpu_placements uses {nodes} nodes, but the pool has {pool.nodes}"
