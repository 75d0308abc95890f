"""Ranking a finished round, and what is kept of it."""

from collections import Counter

from sweepmates_protocol.state import Result, Share

from ..game.layout import Layout
from .modes import mode_of
from .record import BoardRecord, Entrant, Finished, Game, RoundRecord
from .room import Room
from .round import Group, Work


def rank(room: Room) -> list[Result]:
    """Finishers by time, then the rest by cells opened. Ties share a place."""
    groups = sorted(room.round.groups, key=_standing)
    standings = [_standing(group) for group in groups]
    return [
        Result(
            place=standings.index(_standing(group)) + 1,
            board=group.id,
            team=group.team,
            players=[room.seats[player].name for player in group.entrants],
            status=group.board.status,
            time_ms=group.time_ms,
            opened=group.board.opened,
            shares=_shares(room, group),
            hits=group.hits,
        )
        for group in groups
    ]


def _standing(group: Group) -> tuple[int, int]:
    return (1, -group.board.opened) if group.time_ms is None else (0, group.time_ms)


def _shares(room: Room, group: Group) -> list[Share]:
    board = group.board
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
        )
        for player in group.entrants
    ]


def record_of(room: Room, replay: str, results: list[Result]) -> Finished:
    round_ = room.round
    layouts: dict[Layout, int] = {}
    boards = []
    for group in round_.groups:
        assert group.board.layout is not None and group.ended_ms is not None
        seats = [room.seats[player] for player in group.entrants]
        boards.append(
            BoardRecord(
                layout=layouts.setdefault(group.board.layout, len(layouts)),
                # A board given up during the countdown was never opened.
                opening=group.opening if group.board.opened else None,
                team=group.team,
                entrants=[
                    Entrant(player=s.id, name=s.name, colour=s.colour, bot=s.bot) for s in seats
                ],
                ended_ms=group.ended_ms,
            )
        )
    record = RoundRecord(
        id=replay,
        settings=round_.settings,
        layouts=list(layouts),
        boards=boards,
        steps=round_.steps,
        results=results,
        duration_ms=round_.clock_ms,
    )
    return Finished(record, [game for result in results for game in _games(room, record, result)])


def _games(room: Room, record: RoundRecord, result: Result) -> list[Game]:
    round_, settings = room.round, record.settings
    mode, group = mode_of(round_), round_.groups[result.board]
    seats = [room.seats[player] for player in mode.took_part(group)]
    clean = (
        group.board.is_cleared
        and not (settings.has_layout or round_.interrupted or group.hits)
        and not any(work.hints for work in group.work.values())
        and not any(seat.bot for seat in seats)
    )
    return [
        Game(
            guest=seat.guest,
            replay=record.id,
            mode=settings.mode,
            board=settings.board,
            no_guess=settings.no_guess,
            team=len(seats) > 1,
            won=mode.is_a_win(result, record.results),
            place=result.place,
            boards=len(record.results),
            time_ms=result.time_ms,
            clean=clean,
        )
        for seat in seats
        if seat.guest
    ]
