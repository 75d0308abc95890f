"""The list of players, with their progress."""

from functools import partial
from typing import Final

from sweepmates_client import Player

from ..geometry import Rect, Space
from ..scene import Target
from ..state.visit import Visit
from ..words import number_text, shown_name, t
from .builder import SceneBuilder
from .controls import avatar, badge, icon_button, progress_bar, section_label
from .standings import Standing, colour_of, is_out, share_of, standings, team_colour
from .wording import clock_text, done_text, facts, initial, seconds_text, team_name

_ROW: Final = 48
_HEAD: Final = 34


def players_height(visit: Visit) -> float:
    return _HEAD + _ROW * max(len(visit.room.players), 1)


def person_target(ui: SceneBuilder, rect: Rect, key: str, player: Player, visit: Visit) -> bool:
    """A host may click anyone else, to see what can be done about them."""
    if not visit.hosting or player.is_host:
        return False
    return ui.target(Target(key, rect, partial(ui.shell.show, f"player {player.id}")))


def player_list(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    room, inside = visit.room, Space(rect)
    head = Space(inside.top(_HEAD - 4, 4))
    if visit.hosting:
        icon_button(ui, head.right(30, 4), "bot", t("room-add-bot"), partial(ui.shell.show, "bot"))
    if room.spectators:
        badge(ui, head, number_text(room.spectators), icon="eye")
    section_label(ui, head.rest, facts(t("room-players"), str(len(room.players))))
    boards = {player: row for row in standings(room) for player in row.board.player_ids}
    players = sorted(
        room.players, key=lambda one: boards[one.id].place if one.id in boards else 999
    )
    if not players:
        ui.label(inside.rest, t("room-no-players"), 14, "ink-soft")
    if room.board and room.board.pairing is not None:
        # In a tournament one's own game comes first, and stays in sight.
        own = room.board.pairing
        players.sort(key=lambda one: one.id not in boards or boards[one.id].board.pairing != own)
    with ui.scrolling("players", inside.rest, _ROW * len(players)) as space:
        for player in players:
            if (row := space.top(_ROW)).within(inside.rest).h:
                _player(ui, row, player, boards.get(player.id), visit)


def _player(
    ui: SceneBuilder, rect: Rect, player: Player, standing: Standing | None, visit: Visit
) -> None:
    room = visit.room
    if person_target(ui, rect.inset(-3, 3), f"Player {player.id}", player, visit):
        ui.box(rect.inset(-6, 1), "sunken", 10)
    row = Space(rect.inset(0, 5))
    colour = colour_of(player) if player.connected else "line-strong"
    avatar(ui, row.left(32, 10), colour, initial(player.name), 32)
    top, low = Space(row.top(20)), Space(row.rest)
    if frozen := room.frozen_ms(player.id):
        ui.again_in(frozen % 1000 / 1000)
        badge(ui, top, seconds_text((frozen + 999) // 1000), "cold", "ice")
    elif not player.connected:
        badge(ui, top, t("room-away"))
    elif standing and (standing.board.out or is_out(room, standing.board)):
        badge(ui, top, t("common-out"), "bad")
    elif player.ready and room.phase in ("lobby", "over"):
        badge(ui, top, "", "good", "check")
    if player.handicap:
        badge(ui, top, t("room-plus-seconds", seconds=player.handicap), "gold")
    if player.wins:
        badge(ui, top, str(player.wins), "gold", "trophy")
    if player == room.me:
        badge(ui, top, t("daily-you"))
    if player.team:
        team = team_colour(player.team), initial(team_name(player.team))
        avatar(ui, top.right(18, 5), *team, 18)
    mark = "bot" if player.bot else "crown" if player.is_host else "muted" if player.muted else ""
    top.right(20 * bool(mark))
    width = ui.text(top.rest, shown_name(player.name), 14, bold=True)
    if mark:
        place = top.rest._replace(x=top.rest.x + width + 5, w=15)
        ui.icon(place, mark, "gold" if player.is_host else "ink-soft", 15)
    _progress(ui, low, player, standing, visit)


def _progress(
    ui: SceneBuilder, row: Space, player: Player, standing: Standing | None, visit: Visit
) -> None:
    lag = visit.room.latencies.get(player.id)
    # Rounded, so that jitter does not keep an idle window drawing.
    place = row.right(54, 4)
    if lag is not None and player.connected:
        words = t("room-ms", ms=round(lag, -1) if lag >= 50 else "<50")
        ui.label(place, words, 11, "ink-soft", align="right")
    if standing is None or visit.room.phase == "paused":
        states = {"lobby": t("room-in-lobby"), "paused": t("room-paused")}
        ui.label(row.rest, states.get(visit.room.phase, t("room-not-playing")), 12, "ink-soft")
        return
    board, done = standing.board, standing.done
    if board.turns:
        found = board.scores[player.id]
        ui.text(row.right(40, 2), str(found), 12, "ink-soft", bold=True, align="right")
        progress_bar(ui, row.rest, min(2 * found / board.mines, 1), colour_of(player))
        return
    if not visit.room.round.traits.board_each:
        tally = board.tallies.get(player.id)
        done = share_of(board, tally.opened if tally else 0)
    raced = board.time_ms is not None and len(visit.room.boards) > 1
    figure = clock_text(board.time_ms or 0) if raced else done_text(done)
    ui.text(row.right(40, 2), figure, 12, "ink-soft", bold=True, align="right")
    progress_bar(ui, row.rest, done, colour_of(player))
