"""A finished round, at the top of the side panel."""

from functools import partial
from typing import Final

from sweepmates_client import Room

from ..geometry import Space
from ..state.preferences import Preferences
from ..state.visit import Visit
from ..words import shown_name, t, worded
from .builder import SceneBuilder
from .controls import button_in, section_label
from .wording import (
    blame,
    facts,
    figures_text,
    next_rival,
    next_text,
    ordinal,
    place_text,
    result_name,
    time_text,
)

_ROW: Final = 24
# The share of the panel that the rows may take before they scroll.
_MOST: Final = 0.52


def results_list(ui: SceneBuilder, inside: Space, visit: Visit) -> None:
    room, head = visit.room, Space(inside.top(32, 2))
    # Today's daily board is kept from a browser, which has a guest token of its own.
    if (link := room.replay_link) and not room.traits.one_attempt:
        replay = partial(ui.shell.browse, link)
        button_in(
            ui, head, t("standings-replay"), replay, icon="play", share=0.38 if room.match else 0.5
        )
    if match := room.match:
        button_in(
            ui, head, t("settings-match"), partial(ui.shell.browse, match.link), icon="trophy"
        )
        ui.paragraph(inside, next_text(room), 14, "ink")
        ui.paragraph(inside, next_rival(room), 14, "accent")
        if room.next_round_ms is not None:
            ui.again_in(room.next_round_ms % 1000 / 1000)
    section_label(ui, head.rest, t("room-standings") if match else t("room-results"))
    rows = _rows(room, ui.shell.prefs)
    height = _ROW * len(rows)
    with ui.scrolling("results", inside.top(min(height, inside.rest.h * _MOST)), height) as space:
        for place, name, figure in rows:
            row = Space(space.top(_ROW))
            if place:
                won = place.lstrip("=") == ordinal(1) and (
                    match or (room.outcome and room.outcome.winners)
                )
                ui.label(row.left(44, 2), place, 14, "gold" if won else "ink-soft", bold=True)
            row.right(
                ui.label(
                    Space(row.rest).right(row.rest.w * 0.7), figure, 13, "ink-soft", align="right"
                ),
                8,
            )
            ui.text(row.rest, name, 14, bold=True)
    for result in () if room.round.traits.turns else room.results or ():
        if visit.shown and result.board == visit.shown.id:
            if visit.replay and visit.replay.id == room.round.replay:
                ui.paragraph(inside, figures_text(visit.replay.boards[result.board].figures))
            if result.no_best and visit.shown is room.board and not room.solo:
                ui.paragraph(
                    inside,
                    t("room-no-best-because", why=worded(result.no_best_phrase, result.no_best)),
                )
            ui.paragraph(inside, blame(room, result), 13, "danger")


def _rows(room: Room, prefs: Preferences) -> list[tuple[str, str, str]]:
    """A place, a name and a figure: for each side of a match, ranked board, or player of one."""
    if room.match:
        return [
            (
                place_text(row.place, tied=row.tied, out=False),
                shown_name(worded(row.name_phrase, row.name)),
                facts(_moved(row.moved), row.gain, worded(row.score_phrase, row.score)),
            )
            for row in room.match.standings
        ]
    results = room.results or []
    if room.round.traits.turns:
        return [
            (
                place_text(one.place, tied=one.tied, out=one.out),
                result_name(one),
                t("room-mines", count=one.score or 0),
            )
            for one in results
        ]
    if room.round.traits.board_each:
        return [
            (
                place_text(result.place, tied=result.tied, out=result.out),
                result_name(result),
                t("room-cells", count=result.dug)
                if result.time_ms is None
                else time_text(result.time_ms, prefs),
            )
            for result in results
        ]
    return [
        (
            t("common-out") * one.out,
            shown_name(one.name),
            facts(t("room-cells", count=one.opened), t("room-flags", count=one.flags)),
        )
        for one in sorted(results[0].shares, key=lambda share: -share.opened)
    ]


def _moved(places: int) -> str:
    return f"{'↑' if places > 0 else '↓'}{abs(places)}" if places else ""
