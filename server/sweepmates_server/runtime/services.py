"""What all the rooms of a server share."""

from dataclasses import dataclass, field

from .clock import Clock
from .limits import Limits
from .metrics import Metrics
from .metronome import Metronome
from .workers import Workers


@dataclass
class Services:
    """`spare_cells` is what the boards in memory leave of `limits.max_cells`."""

    workers: Workers
    clock: Clock
    limits: Limits
    metrics: Metrics
    spare_cells: int
    metronome: Metronome = field(default_factory=Metronome)
