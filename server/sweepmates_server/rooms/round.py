"""A round: its groups, and the one clock that they share."""

from msgspec import Struct, field

from sweepmates_protocol.settings import Settings
from sweepmates_protocol.state import Hit, Phase, Result

from ..game.board import Board
from ..game.layout import Cell
from .record import Step


class Work(Struct):
    """What one player has done on a board."""

    opened: int = 0
    clicks: int = 0
    hints: int = 0
    frozen_until_ms: int = 0


class Group(Struct, kw_only=True):
    """A board and its players. `work` also remembers those who have since gone.

    `owners` maps the index of each flag and exploded mine to a player.
    """

    id: int
    board: Board
    players: list[int]
    team: int = 0
    opening: Cell | None = None
    work: dict[int, Work] = {}
    owners: dict[int, int] = {}
    hits: list[Hit] = []
    ended_ms: int | None = None

    @property
    def entrants(self) -> list[int]:
        return sorted({*self.players, *self.work})

    @property
    def time_ms(self) -> int | None:
        return self.ended_ms if self.board.status == "won" else None


class Round(Struct, kw_only=True):
    """Freezes and limits are readings of the round's clock, so a pause holds them all."""

    number: int
    settings: Settings
    phase: Phase
    groups: list[Group] = field(default_factory=list, name="crews")
    begun: bool = False
    clock_ms: int = 0
    # The room time from which the clock runs on, or None while it stands.
    since: int | None = None
    ends_ms: int | None = None
    # The clock has stood still in mid-round, so no time from this round is a record.
    interrupted: bool = False
    steps: list[Step] = []
    results: list[Result] | None = None
    replay: str | None = None

    @property
    def is_live(self) -> bool:
        return self.phase == "countdown" or (self.begun and self.phase != "over")

    @property
    def cells(self) -> int:
        return len(self.groups) * self.settings.width * self.settings.height

    @property
    def deadline(self) -> int | None:
        """The room time at which the countdown or the round runs out."""
        if self.since is None or self.phase == "countdown":
            return self.since
        return None if self.ends_ms is None else self.since + self.ends_ms - self.clock_ms

    def group_of(self, player: int | None) -> Group | None:
        for group in self.groups:
            if player in group.players:
                return group
        return None

    def clock(self, now: int) -> int:
        return self.clock_ms if self.since is None else self.clock_ms + max(now - self.since, 0)

    def stop_clock(self, now: int) -> None:
        self.clock_ms, self.since = self.clock(now), None
