"""Ranking a finished round, and what is kept of it."""

from collections import Counter

from sweepmates_protocol.state import Result, Share

from ..game.layout import Layout
from .modes import mode_of
from .record import BoardRecord, Entrant, Finished, Game, RoundRecord
from .room import Room
from .round import Crew, Work


def rank(room: Room) -> list[Result]:
    """Finishers by time, then the rest by cells opened. Ties share a place."""
    crews = sorted(room.round.crews, key=_standing)
    standings = [_standing(crew) for crew in crews]
    return [
        Result(
            place=standings.index(_standing(crew)) + 1,
            board=crew.id,
            team=crew.team,
            players=[room.seats[player].name for player in crew.entrants],
            status=crew.board.status,
            time_ms=crew.time_ms,
            opened=crew.board.opened,
            shares=_shares(room, crew),
            hits=crew.hits,
        )
        for crew in crews
    ]


def _standing(crew: Crew) -> tuple[int, int]:
    return (1, -crew.board.opened) if crew.time_ms is None else (0, crew.time_ms)


def _shares(room: Room, crew: Crew) -> list[Share]:
    board = crew.board
    grid = board.layout.grid if board.layout else "." * len(board.cells)
    flags = Counter(
        player
        for index, player in crew.owners.items()
        if grid[index] == "*" and board.cells[index] == ord("F")
    )
    hits = Counter(hit.player for hit in crew.hits)
    return [
        Share(
            player=player,
            name=room.seats[player].name,
            opened=(work := crew.work.get(player, Work())).opened,
            flags=flags[player],
            hits=hits[player],
            hints=work.hints,
            clicks=work.clicks,
        )
        for player in crew.entrants
    ]


def record_of(room: Room, replay: str, results: list[Result]) -> Finished:
    round_ = room.round
    layouts: dict[Layout, int] = {}
    boards = []
    for crew in round_.crews:
        assert crew.board.layout is not None and crew.ended_ms is not None
        seats = [room.seats[player] for player in crew.entrants]
        boards.append(
            BoardRecord(
                layout=layouts.setdefault(crew.board.layout, len(layouts)),
                # A board given up during the countdown was never opened.
                opening=crew.opening if crew.board.opened else None,
                team=crew.team,
                entrants=[
                    Entrant(player=s.id, name=s.name, colour=s.colour, bot=s.bot) for s in seats
                ],
                ended_ms=crew.ended_ms,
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
    mode, crew = mode_of(round_), round_.crews[result.board]
    seats = [room.seats[player] for player in mode.took_part(crew)]
    clean = (
        crew.board.is_cleared
        and not (settings.has_layout or round_.interrupted or crew.hits)
        and not any(work.hints for work in crew.work.values())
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
