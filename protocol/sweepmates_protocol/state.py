"""The parts of a room as a viewer sees it.

There are two clocks, both in milliseconds. Room time is the server's: `snapshot` and `echo` state
it. The round's clock is the one on the screen, which stops for a pause.
"""

from typing import Final, Literal

from msgspec import Struct

from .settings import Settings

Phase = Literal["lobby", "countdown", "playing", "paused", "over"]
Status = Literal["playing", "won", "lost"]
BotLevel = Literal["beginner", "intermediate", "expert"]
Role = Literal["player", "watcher", "left"]

COLOURS: Final = 12


class Player(Struct, frozen=True, kw_only=True):
    """Someone known to the room by name. Only the role `player` holds a seat.

    A `watcher` stood up, or hosts without playing. Whoever has `left` stays listed until the next
    round, so that their flags keep a name. `colour` is from 0 to 11; `team` is from 1, or 0.
    """

    id: int
    name: str
    colour: int
    role: Role
    connected: bool
    team: int
    ready: bool
    muted: bool
    wins: int
    bot: BotLevel | None


class RoomInfo(Struct, frozen=True, kw_only=True):
    """The room itself. `settings` are those of the next round; `host` is a player's id."""

    settings: Settings
    host: int | None
    locked: bool


class Share(Struct, frozen=True, kw_only=True):
    """One player's part in a finished board. `flags` counts the right ones left standing."""

    player: int
    name: str
    opened: int
    flags: int
    hits: int
    hints: int
    clicks: int


class Hit(Struct, frozen=True, kw_only=True):
    """A mine that went off. For a chord, `wrong_flags` gives [x, y, owner] of those to blame."""

    player: int
    x: int
    y: int
    at_ms: int
    wrong_flags: list[tuple[int, int, int]]


class Result(Struct, frozen=True, kw_only=True):
    """How a board ended. Ties share a place. `time_ms` is null unless the board was won."""

    place: int
    board: int
    team: int
    players: list[str]
    status: Status
    time_ms: int | None
    opened: int
    shares: list[Share]
    hits: list[Hit]


class RoundInfo(Struct, frozen=True, kw_only=True):
    """The round in hand, with the settings that it is played under.

    Its clock reads `clock_ms`, plus the room time that has passed `since`, if that is not null.
    In a countdown `since` lies ahead: it is when play begins. `begun` is false until the clock has
    first run. `ends_ms` is the reading at which the time limit or the grace runs out. `results`,
    best first, and the `replay` id are there once the round is over.
    """

    number: int
    phase: Phase
    settings: Settings
    begun: bool
    clock_ms: int
    since: int | None
    ends_ms: int | None
    results: list[Result] | None
    replay: str | None


class Tally(Struct, frozen=True, kw_only=True):
    """A player's work on a live board. They are frozen until the round's clock reads so much."""

    player: int
    opened: int
    frozen_until_ms: int


class Face(Struct, frozen=True, kw_only=True):
    """A board's cells. `owners` gives [index, player] for each flag and each exploded mine."""

    cells: str
    mines_left: int
    owners: list[tuple[int, int]]
    tallies: list[Tally]


class BoardView(Struct, frozen=True, kw_only=True):
    """A board's progress, which everyone sees, and its `face`, which is null for some.

    `id` is its place in the round's list. `lives` is null with no limit.
    """

    id: int
    team: int
    players: list[int]
    status: Status
    opened: int
    lives: int | None
    time_ms: int | None
    face: Face | None
