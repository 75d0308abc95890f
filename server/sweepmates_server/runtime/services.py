"""What all the rooms of a server share."""

from dataclasses import dataclass

from .clock import Clock
from .group_commit import GroupCommit
from .jobs.workers import Workers
from .limits import Limits
from .metrics import Metrics


@dataclass
class Services:
    """`spare_cells` is what the boards in memory leave of `limits.max_cells`."""

    workers: Workers
    clock: Clock
    limits: Limits
    metrics: Metrics
    spare_cells: int
    commits: GroupCommit
