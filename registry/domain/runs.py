"""Which deployment serves a scenario, and how large its nodes are."""

from collections.abc import Iterable

from registry.documents.kinds.runs.deployment import Deployment
from registry.documents.kinds.runs.scenario import Cluster
from registry.domain.parts import JoinedPart


def by_scenario(deployments: Iterable[Deployment]) -> dict[str, Deployment]:
    """Each scenario's deployment: the one in its file, or else a lone one of that name."""
    paired_last = sorted(deployments, key=lambda deployment: deployment.scenario is not None)
    return {deployment.scenario or deployment.name: deployment for deployment in paired_last}


def gpus_per_node(cluster: Cluster, part: JoinedPart | None) -> int | None:
    stated = cluster.gpus_per_node or (part and part.number("GPUsPerNode"))
    return int(stated) if stated else None
