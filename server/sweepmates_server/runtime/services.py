"""What all the rooms of a server share."""

from dataclasses import dataclass

from .clock import Clock
from .group_commit import GroupCommit
from .jobs.workers import Workers
from .limits import Limits
from .metrics import Metrics
from .moderation import Moderation
from .shares import Shares


@dataclass
class Services:
    workers: Workers
    clock: Clock
    limits: Limits
    metrics: Metrics
    shares: Shares
    commits: GroupCommit
    moderation: Moderation
