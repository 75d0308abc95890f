"""A stay in one room: which board is in view, what is being typed, and what has just happened."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, Literal

from sweepmates_client import (
    Board,
    ConnectionChanged,
    Event,
    Player,
    Refused,
    Room,
    fetch_daily,
    fetch_replay,
    server_info,
)
from sweepmates_client.invites import invite_server, moved_to
from sweepmates_protocol import changes
from sweepmates_protocol.daily import Daily
from sweepmates_protocol.replays import Replay
from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.requests import MAX_CHAT
from sweepmates_protocol.settings import Choice, read_size
from sweepmates_protocol.state import KickedPlayer

from ..geometry import Point
from ..words import refusal_text, sentences, t, worded
from .camera import Camera
from .cursor import CursorSender
from .editing import Line
from .effects import Effect, ripple
from .moves import Moves
from .shell import Question, Shell

# The ways in which a host stops a round before its end.
Stop = Literal["restart", "lobby", "end"]

# For how long the line over the board tells of a mine's cost.
_HIT_SECONDS: Final = 2
# Someone who plays alone is asked before the Restart button drops a game that is this old.
_DEEP_MS: Final = 30_000


class Visit:
    def __init__(self, shell: Shell, room: Room) -> None:
        self.shell = shell
        self.room = room
        self.camera = Camera()
        self.chat = Line(limit=MAX_CHAT)
        self.custom_size = Line(limit=16)
        # The text of that field which has been sent or refused already.
        self.size_seen = ""
        self.effects: list[Effect] = []
        # A board's id, every board, or whatever suits: one's own, the only one, or else all.
        self.following: int | Literal["wall"] | None = None
        self.invite_server = room.server
        # The modes that the server has.
        self.modes = {str(room.settings.mode): room.traits}
        # That of the last round to end, for its figures.
        self.replay: Replay | None = None
        # How the day stands, once a daily board is over.
        self.daily: Daily | None = None
        self.hit_until = 0.0
        # Why the connection last went down.
        self.outage = ""
        self._moves: Moves | None = None
        self._round = room.round.number
        self._phase = room.phase
        self._won = {board.id for board in room.boards if board.status == "won"}
        # The request for a round that has not been answered yet.
        self._starting: asyncio.Task[None] | None = None
        self._cursor = CursorSender(shell, room)

    @property
    def hosting(self) -> bool:
        """Never in a private room, whose guest is its host but has none of a host's powers."""
        me = self.room.me
        return me is not None and me.is_host and not self.room.traits.solo

    @property
    def seated(self) -> bool:
        me = self.room.me
        return me is not None and me.role == "player"

    @property
    def may_start(self) -> bool:
        """Whether one may start a round or resume one: with no host, any player may."""
        if self.room.traits.solo:
            return not self.room.traits.one_attempt
        return self.hosting or (self.seated and self.room.host is None)

    @property
    def has_other_players(self) -> bool:
        """Whether another person is playing here."""
        people = sum(player.bot is None and player.connected for player in self.room.players)
        return people > self.seated

    @property
    def shown(self) -> Board | None:
        """The one board in view; None for the wall, and in a lobby."""
        boards = self.room.boards
        if len(boards) == 1:
            return boards[0]
        if self.following is None:
            return self.room.board
        return next((board for board in boards if board.id == self.following), None)

    @property
    def shown_id(self) -> tuple[int, int] | None:
        board = self.shown
        return (self.room.round.number, board.id) if board else None

    @property
    def moves(self) -> Moves | None:
        board = self.shown
        if board and (self._moves is None or self._moves.board is not board):
            self._moves = Moves(self.shell, self.room, board)
        return self._moves if board else None

    def follow(self, board: int | Literal["wall"] | None) -> None:
        self.following = board

    def public(self, link: str) -> str:
        """A link as it should be sent to a friend."""
        return moved_to(self.invite_server, link)

    def do(self, request: Callable[[], Awaitable[object]]) -> asyncio.Task[None] | None:
        """Ask something of the room. Nothing is saved up while offline."""

        async def ask() -> None:
            await request()

        if self.room.connection == "online":
            return self.shell.run(ask())
        self.shell.say(t("net-offline"))
        return None

    def do_and_close(self, request: Callable[[], Awaitable[object]]) -> None:
        self.shell.show(None)
        self.do(request)

    def configure(self, **settings: Choice) -> None:
        self.do(lambda: self.room.configure(**settings))

    def save_size(self) -> bool:
        """Send the size that was typed. False, once, for one that cannot be played."""
        text = self.custom_size.text
        if text == self.size_seen:
            return True
        self.size_seen = text
        try:
            read_size(text)
        except Refused as refusal:
            self.shell.say(refusal_text(refusal))
            return False
        self.configure(board=text, layout=None)
        return True

    def open_chat(self) -> None:
        me = self.room.me
        if me and not me.muted and self.room.settings.chat:
            self.shell.focus_on("Chat", typing=True)

    def send_chat(self) -> None:
        text = self.chat.text.strip()

        async def send() -> None:
            self.chat.set("")
            try:
                await self.room.chat(text)
            except Refused:
                self.chat.set(self.chat.text or text)
                raise

        if text:
            self.shell.scrolled["chat"] = 0
            self.do(send)
        else:
            self.shell.focus_on(None)

    def toggle_pause(self) -> None:
        self.do(self.room.resume if self.room.phase == "paused" else self.room.pause)

    def new_round(self, *, by_key: bool = False) -> None:
        if self._starting and not self._starting.done():
            return
        if self.room.phase in ("lobby", "over"):
            self._starting = self.do(self.room.start)
        else:
            self.stop_round("restart", by_key=by_key)

    def quick_restart(self) -> None:
        """It never asks, and so never stops a round that others are in."""
        if self.has_other_players and self.room.phase not in ("lobby", "over"):
            self.shell.say(t("room-quick-restart-alone"))
        else:
            self.new_round(by_key=True)

    def stop_round(self, how: Stop, *, by_key: bool = False) -> None:
        """Asks first if that would throw away other people's game, or a long one of one's own."""
        room, number = self.room, self.room.round.number
        request = room.end if how == "end" else partial(room.restart, lobby=how == "lobby")
        stop = partial(self.do_and_close, request)

        def live() -> bool:
            under_way = room.round.begun and room.phase != "over"
            return (self.hosting or room.traits.solo) and under_way and room.round.number == number

        playing = room.board is not None and room.board.status == "playing"
        deep = playing and room.clock_ms > _DEEP_MS and not by_key
        if live() and (self.has_other_players or deep):
            lost = t("room-restart-keeps") if room.traits.board_each else t("room-restart-everyone")
            lost = lost if self.has_other_players else t("room-restart-you")
            words = {
                "restart": (t("room-restart-question"), lost, t("room-restart")),
                "lobby": (t("room-stop-question"), lost, t("desktop-to-lobby")),
                "end": (t("room-end-question"), t("room-end-others-lose"), t("room-end")),
            }
            self.shell.ask(Question(*words[how], stop, live))
        else:
            stop()

    def before_giving_up_seat(self, title: str, yes: str, act: Callable[[], object]) -> None:
        """Asks first if the seat, or a place in the round, could not be had back."""
        room, board = self.room, self.room.board
        racing = board is not None and room.round.traits.lobby and room.phase != "over"
        costs = [
            t("room-seat-forfeits", mode=room.round.settings.mode) * racing,
            t("room-seat-locked") * room.locked,
        ]
        if self.seated and any(costs):
            self.shell.ask(Question(title, sentences(*costs), yes, act))
        else:
            act()

    def remove(self, who: Player) -> None:
        kick = partial(self.do_and_close, partial(self.room.kick, who))
        if who.bot:
            kick()
        else:
            title = t("room-kick-question", name=who.name)
            self.shell.ask(Question(title, t("room-kick-text"), t("room-kick-yes"), kick))

    def resign(self) -> None:
        resign = partial(self.do_and_close, self.room.resign)
        self.shell.ask(
            Question(t("room-resign-question"), t("room-resign-text"), t("room-resign"), resign)
        )

    def delete_chat(self, who: KickedPlayer) -> None:
        delete = partial(self.do_and_close, partial(self.room.clear_chat, who))
        title = t("room-clear-chat-question", name=who.name)
        self.shell.ask(Question(title, t("room-clear-chat-text"), t("room-clear-chat-yes"), delete))

    def ask_hint(self) -> None:
        if moves := self.moves:
            moves.ask_hint(self.camera.include)

    def point(self, at: Point | None) -> None:
        moves = self.moves
        self._cursor.move(at if moves and moves.playing and not self.room.traits.solo else None)

    async def stay(self) -> None:
        """Follow the room until it closes. Raises Refused if the server ends the visit."""
        async for event in self.room:
            self._handle_event(event)
            self._notice_transitions()
            self.shell.stale = True

    async def ask_about_server(self) -> None:
        self.invite_server = await invite_server(self.room.server)
        with contextlib.suppress(Refused):
            self.modes = (await server_info(self.room.server)).traits or self.modes
        await self._fetch_figures()

    async def _fetch_figures(self) -> None:
        room = self.room
        with contextlib.suppress(Refused):
            if room.solo and room.solo.day and not room.solo.ghost and room.phase == "over":
                self.daily = await fetch_daily(room.server, room.token, day=room.solo.day)
            self.replay = await fetch_replay(room.replay_link, token=room.token or None)

    def _handle_event(self, event: Event) -> None:
        shell, me, moves = self.shell, self.room.me, self.moves
        match event:
            case changes.CellsChanged() if moves and event.board == moves.board.id:
                self._begin(ripple(event, moves.board.width, moves.focus))
            case Snapshot():
                # They belong to cells that are gone, perhaps of a board of another size.
                self.effects = [effect for effect in self.effects if effect.kind != "ripple"]
            case changes.TurnsChanged(_, turns) if me and turns.turn == me.id:
                shell.sound("ping")
            case changes.MineHit(board, _, cells) if not self.room.round.traits.turns:
                for cell in cells:
                    self._begin(Effect("blast", board, cell))
                if moves and moves.board.id == board:
                    shell.sound("mine")
                    self.hit_until = time.monotonic() + _HIT_SECONDS
            case changes.Pinged(board, player, x, y):
                self.effects = [effect for effect in self.effects if effect.player != player]
                self._begin(Effect("ping", board, (x, y), player))
                shell.sound("ping")
            case changes.Said(player) if not me or player != me.id:
                shell.sound("chat")
            case changes.HintUsed(player) if not me or player != me.id:
                if asker := self.room.player(player):
                    shell.say(t("room-used-hint", you=False, name=asker.name))
            case ConnectionChanged("online"):
                shell.say(t("room-connected"))
            case ConnectionChanged(_, reason, phrase):
                self.outage = worded(phrase, reason)

    def _notice_transitions(self) -> None:
        """A win or a new phase may come as a change or within a snapshot, so compare states."""
        room = self.room
        turned = (room.round.number, room.phase) != (self._round, self._phase)
        if room.round.number != self._round:
            self.following, self.effects, self._won = None, [], set()
        if turned and room.phase == "countdown":
            if not self.shell.typing:
                self.shell.show(None)
            self.shell.run(self._count_down())
        elif turned and self._phase == "countdown" and room.phase == "playing":
            self.shell.sound("go")
        elif turned and room.phase == "over":
            self.shell.run(self._fetch_figures())
        self._round, self._phase = room.round.number, room.phase
        for board in room.boards:
            if board.status == "won" and board.id not in self._won:
                self._won.add(board.id)
                if board is self.shown and board.winner in (None, room.me and room.me.id):
                    self._begin(Effect("confetti", board.id))
                    self.shell.sound("won")

    async def _count_down(self) -> None:
        while self.room.phase == "countdown" and (left := -self.room.clock_ms) > 200:
            self.shell.sound("count")
            await asyncio.sleep(((left - 200) % 1000 + 200) / 1000)

    def _begin(self, effect: Effect | None) -> None:
        now = time.monotonic()
        self.effects = [running for running in self.effects if running.done(now) < 1]
        if effect and (self.shell.prefs.motion or effect.kind == "ping"):
            self.effects.append(effect)
