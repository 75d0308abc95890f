"""What all the rooms of a server share."""

from dataclasses import dataclass, field

from .clock import Clock
from .jobs.workers import Workers
from .limits import Limits
from .metrics import Metrics
from .metronome import BEAT_SECONDS, CROWD_BEAT_SECONDS, Metronome


@dataclass
class Services:
    """`spare_cells` is what the boards in memory leave of `limits.max_cells`."""

    workers: Workers
    clock: Clock
    limits: Limits
    metrics: Metrics
    spare_cells: int
    beat: Metronome = field(default_factory=lambda: Metronome(BEAT_SECONDS))
    crowd_beat: Metronome = field(default_factory=lambda: Metronome(CROWD_BEAT_SECONDS))
