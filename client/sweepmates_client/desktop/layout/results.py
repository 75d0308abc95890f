"""A finished round, at the top of the side panel."""

from functools import partial
from typing import Final

from sweepmates_client import Room

from ..geometry import Space
from ..state.visit import Visit
from .builder import SceneBuilder
from .controls import button_in, section_label
from .wording import blame, clock_text, figures_text, next_text, place_text, plural, result_name

_ROW: Final = 24
# The share of the panel that the rows may take before they scroll.
_MOST: Final = 0.52


def results_list(ui: SceneBuilder, inside: Space, visit: Visit) -> None:
    room, head = visit.room, Space(inside.top(32, 2))
    if link := room.replay_link:
        button_in(ui, head, "Replay", partial(ui.shell.browse, link), icon="play")
    if match := room.match:
        button_in(ui, head, "Match", partial(ui.shell.browse, match.link), icon="trophy")
        ui.paragraph(inside, next_text(room), 14, "ink")
        if room.next_round_ms is not None:
            ui.again_in(room.next_round_ms % 1000 / 1000)
    section_label(ui, head.rest, "Standings" if match else "Results")
    rows = _rows(room)
    height = _ROW * len(rows)
    with ui.scrolling("results", inside.top(min(height, inside.rest.h * _MOST)), height) as space:
        for place, name, figure in rows:
            row = Space(space.top(_ROW))
            if place:
                won = place.endswith("1st") and (match or (room.outcome and room.outcome.winners))
                ui.text(row.left(46), place, 14, "gold" if won else "ink-soft", bold=True)
            row.right(ui.text(row.rest, figure, 13, "ink-soft", align="right"), 8)
            ui.text(row.rest, name, 14, bold=True)
    for result in () if room.round.traits.turns else room.results or ():
        if visit.shown and result.board == visit.shown.id:
            if visit.replay and visit.replay.id == room.round.replay:
                ui.paragraph(inside, figures_text(visit.replay.boards[result.board].figures))
            if result.no_best and visit.shown is room.board:
                ui.paragraph(inside, f"No best time. {result.no_best}")
            ui.paragraph(inside, blame(room, result), 13, "danger")


def _rows(room: Room) -> list[tuple[str, str, str]]:
    """A place, a name and a figure: for each side of a match, ranked board, or player of one."""
    if room.match:
        return [
            (
                place_text(row.place, tied=row.tied, out=False),
                row.name,
                " ".join(
                    filter(None, [_moved(row.moved), row.gain and f"{row.gain} ·", row.score])
                ),
            )
            for row in room.match.standings
        ]
    results = room.results or []
    if room.round.traits.turns:
        return [
            (
                place_text(one.place, tied=one.tied, out=one.out),
                result_name(one),
                plural(one.score or 0, "mine"),
            )
            for one in results
        ]
    if room.round.traits.board_each:
        return [
            (
                place_text(result.place, tied=result.tied, out=result.out),
                result_name(result),
                plural(result.dug, "cell")
                if result.time_ms is None
                else clock_text(result.time_ms, tenths=True),
            )
            for result in results
        ]
    return [
        ("Out" * one.out, one.name, f"{plural(one.opened, 'cell')} · {plural(one.flags, 'flag')}")
        for one in sorted(results[0].shares, key=lambda share: -share.opened)
    ]


def _moved(places: int) -> str:
    return f"{'up' if places > 0 else 'down'} {abs(places)} ·" if places else ""
