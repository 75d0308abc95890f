"""Who won. The room, its replay and the players' records all show what is decided here."""

from collections import Counter
from typing import Final, Literal

from sweepmates_protocol.settings import PRESETS
from sweepmates_protocol.state import Outcome, OutcomeKind, Result, Share, team_name

from .group import Group, Work
from .modes.base import Standing
from .room import Room
from .wording import listed

# What ended a round: its mode had nothing left to wait for, its time ran out, or the host.
Ending = Literal["played", "time", "host"]

_INTERRUPTIONS: Final = {
    "pause": "The game was paused.",
    "absence": "The clock stopped for a reload or a lost connection.",
    "outage": "The clock stopped while the server was down.",
    "unknown": "The clock stopped during the game.",
}


def decide(room: Room, ending: Ending, *, cut_short: list[Group]) -> tuple[list[Result], Outcome]:
    """The results, best first, and who won. `cut_short` has the boards that could still move."""
    rows = sorted(room.round.mode.rank(room.round), key=_order)
    if room.round.is_paired:
        return _decide_pairings(room, rows, cut_short if ending == "host" else [])
    orders = [_order(row) for row in rows]
    results = [
        result_of(room, row, orders.index(order) + 1, tied=orders.count(order) > 1)
        for row, order in zip(rows, orders, strict=True)
    ]
    first, leaders = rows[0], rows[: orders.count(orders[0])]
    rivals = [row for row in rows if not row.group.for_fun]
    stayed = sum(not row.out for row in rivals)
    cut_short = [group for group in cut_short if not group.for_fun]

    kind: OutcomeKind
    if first.finished:
        kind, is_win = "cleared", True
    elif ending == "host":
        kind, is_win = "ended", False
    else:
        is_ahead = len(leaders) < stayed or len(leaders) == stayed == 1 < len(rivals)
        # A round does not wait for its bots, so a lost board was not yet sure of its lead.
        unsure = ending == "played" and cut_short and not any(r.group in cut_short for r in leaders)
        is_win = is_ahead and not unsure and any(_winners(row) and row.group.dug for row in leaders)
        kind = "furthest" if is_win else "lost"
    if len(leaders) > 1 and stayed and kind != "ended":
        kind = "tie"
    winners = sorted(player for row in leaders for player in _winners(row)) if is_win else []
    return results, Outcome(kind=kind, winners=winners, text=headline(kind, results, ending))


def _decide_pairings(
    room: Room, rows: list[Standing], stopped: list[Group]
) -> tuple[list[Result], Outcome]:
    """The better of each two wins, unless they are level or the host `stopped` their play."""
    results, winners, ended = [], [], 0
    for number in sorted({row.group.pairing or 0 for row in rows}):
        first, second = (row for row in rows if row.group.pairing == number)
        is_open = first.group in stopped or second.group in stopped
        tied = _order(first) == _order(second)
        results += [
            result_of(room, first, 1, tied=tied),
            result_of(room, second, 2 - tied, tied=tied),
        ]
        winners += [] if is_open or tied else first.players
        ended += is_open
    kind: OutcomeKind = "cleared" if winners else "ended" if 2 * ended == len(rows) else "tie"
    names = listed([room.seats[player].name for player in winners])
    if kind == "ended":
        text = headline(kind, results)
    elif len(results) > 2:
        text = f"{names} won" if winners else "No pairing had a winner"
    elif not winners:
        text = f"{_title(results[0])} and {_title(results[1])} drew"
    elif results[1].out:
        text = f"{names} won by forfeit"
    else:
        text = f"{names} won" + f" {results[0].score}–{results[1].score}" * (
            results[0].score is not None
        )
    return sorted(results, key=lambda row: row.place), Outcome(
        kind=kind, winners=sorted(winners), text=text
    )


def _order(row: Standing) -> tuple[bool, bool, bool, int]:
    return row.group.for_fun, row.out, not row.finished, row.key


def _winners(row: Standing) -> set[int]:
    """Who would share this row's win: those who took part, and stayed to the end."""
    return set(row.players) & set(row.group.participants) & set(row.group.stayed)


def headline(kind: OutcomeKind, results: list[Result], ending: Ending = "played") -> str:
    first = results[0]
    if kind == "ended":
        return "The round was ended early"
    if kind == "lost":
        return "Time ran out" if ending == "time" else "Nobody cleared the board"
    if kind == "tie":
        return f"{listed([_title(result) for result in results if result.place == 1])} tied"
    if len(results) == 1:
        return f"{_title(first)} cleared the board" if first.players else "The board is clear"
    if kind == "cleared":
        return f"{_title(first)} won"
    return f"{_title(first)} {'won, as the others left' if results[1].out else 'got furthest'}"


def _title(result: Result) -> str:
    return team_name(result.team) if result.team else listed(result.players)


def result_of(room: Room, row: Standing, place: int, *, tied: bool) -> Result:
    group, is_hunt = row.group, room.round.mode.traits.turns
    shares = sorted(_shares(room, row), key=lambda share: share.out)
    return Result(
        place=place,
        board=group.id,
        team=group.team,
        players=[share.name for share in shares if share.out == shares[0].out],
        status="won" if row.finished else "lost",
        time_ms=group.time_ms if row.finished else None,
        opened=group.board.opened,
        shares=shares,
        hits=[] if is_hunt else group.hits,
        tied=tied,
        out=row.out,
        dug=group.dug,
        no_best=_why_no_best(room, group) if row.finished and not is_hunt else None,
        for_fun=group.for_fun,
        pairing=group.pairing,
        score=row.score,
    )


def _shares(room: Room, row: Standing) -> list[Share]:
    group, board = row.group, row.group.board
    grid = board.layout.grid if board.layout else "." * len(board.cells)
    flags = Counter(
        player
        for index, player in group.owners.items()
        if grid[index] == "*" and board.cells[index] == ord("F")
    )
    hits = Counter(hit.player for hit in group.hits)
    return [
        Share(
            player=player,
            name=room.seats[player].name,
            opened=(work := group.work.get(player, Work())).opened,
            flags=flags[player],
            hits=hits[player],
            hints=work.hints,
            clicks=work.clicks,
            out=player not in group.stayed,
        )
        for player in row.players
    ]


def why_unclean(room: Room, group: Group) -> str | None:
    """Why a board's time is no fair measure, or None if it is one."""
    round_ = room.round
    if round_.mode.traits.turns:
        return "It was not played against the clock."
    if round_.settings.has_layout:
        return "The board was given, and not dealt at random."
    if any(work.hints for work in group.work.values()):
        return "A hint was used."
    if group.hits:
        return "A mine went off."
    if any(room.seats[player].bot for player in group.participants):
        return "A bot helped."
    if round_.mode.starts().keys() & set(group.entrants):
        return "It was played with a handicap."
    if round_.settings.even_lag:
        return "The racers' lag was evened out."
    if not group.board.is_cleared:
        return "Not every safe cell was opened."
    return _INTERRUPTIONS[round_.interruption] if round_.interruption else None


def _why_no_best(room: Room, group: Group) -> str | None:
    settings = room.round.settings
    if settings.board not in PRESETS and not settings.has_layout:
        return "Best times are kept for Beginner, Intermediate and Expert."
    return why_unclean(room, group)
