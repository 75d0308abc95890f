"""A stay in one room: which board is in view, what is being typed, and what has just happened."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import Final, Literal

from sweepmates_client import Board, ConnectionChanged, Event, Refused, Room
from sweepmates_client.invites import invite_server, moved_to
from sweepmates_protocol import changes
from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.requests import MAX_CHAT
from sweepmates_protocol.settings import Choice

from ..geometry import Point
from .camera import Camera
from .editing import Line
from .effects import Effect, ripple
from .moves import COVERED, Moves
from .shell import Shell

# The ways in which a host stops a round before its end.
Stop = Literal["restart", "lobby", "end"]

_CURSOR_SECONDS: Final = 0.05


class Visit:
    def __init__(self, shell: Shell, room: Room) -> None:
        self.shell = shell
        self.room = room
        self.camera = Camera()
        self.chat = Line(limit=MAX_CHAT)
        self.custom_size = Line(limit=16)
        self.effects: list[Effect] = []
        # A board's id, every board, or whatever suits: one's own, the only one, or else all.
        self.following: int | Literal["wall"] | None = None
        self.invite_server = room.server
        # Why the connection last went down.
        self.outage = ""
        self._moves: Moves | None = None
        self._round = room.round.number
        self._phase = room.phase
        self._won = {board.id for board in room.boards if board.status == "won"}
        self._cursor: Point | None = None
        self._cursor_task: asyncio.Task[None] | None = None

    @property
    def hosting(self) -> bool:
        me = self.room.me
        return me is not None and me.is_host

    @property
    def seated(self) -> bool:
        me = self.room.me
        return me is not None and me.role == "player"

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

    def do(self, request: Callable[[], Awaitable[object]]) -> None:
        """Ask something of the room. Nothing is saved up while offline."""

        async def ask() -> None:
            await request()

        if self.room.connection == "online":
            self.shell.run(ask())
        else:
            self.shell.say("Not while the connection is down.")

    def do_and_close(self, request: Callable[[], Awaitable[object]]) -> None:
        self.shell.show(None)
        self.do(request)

    def configure(self, **settings: Choice) -> None:
        self.do(lambda: self.room.configure(**settings))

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
            self.shell.focus = None

    def toggle_pause(self) -> None:
        self.do(self.room.resume if self.room.phase == "paused" else self.room.pause)

    def new_round(self) -> None:
        if self.room.phase in ("lobby", "over"):
            self.do(self.room.start)
        else:
            self.stop_round("restart")

    def stop_round(self, how: Stop, *, sure: bool = False) -> None:
        """Asks first if that would throw away other people's game."""
        room = self.room
        live = room.round.begun and room.phase != "over"
        if live and self.has_other_players and self.hosting and not sure:
            self.shell.show(how)
        elif how == "end":
            self.do_and_close(room.end)
        else:
            self.do_and_close(lambda: room.restart(lobby=how == "lobby"))

    def ask_hint(self) -> None:
        if moves := self.moves:
            moves.ask_hint(self.camera.include)

    def point(self, at: Point | None) -> None:
        """Tell team-mates where the pointer is, at most twenty times a second."""

        async def send() -> None:
            while True:
                sent = self._cursor
                await self.room.cursor(*(sent or ()))
                await asyncio.sleep(_CURSOR_SECONDS)
                if sent == self._cursor:
                    return

        moves = self.moves
        playing = moves is not None and moves.playing
        at = (math.floor(at[0] * 50) / 50, math.floor(at[1] * 50) / 50) if at and playing else None
        if at != self._cursor:
            self._cursor = at
            if self._cursor_task is None or self._cursor_task.done():
                self._cursor_task = self.shell.run(send())

    async def stay(self) -> None:
        """Follow the room until it closes. Raises Refused if the server ends the visit."""
        async for event in self.room:
            self._handle_event(event)
            self._notice_transitions()
            self.shell.stale = True

    async def find_invite_server(self) -> None:
        self.invite_server = await invite_server(self.room.server)

    def _handle_event(self, event: Event) -> None:
        shell, me, moves = self.shell, self.room.me, self.moves
        match event:
            case changes.CellsChanged() if moves and event.board == moves.board.id:
                self._begin(ripple(event, moves.board.width, moves.focus))
                if moves.hint and moves.code((moves.hint.x, moves.hint.y)) not in COVERED:
                    moves.hint = None
            case Snapshot():
                # They belong to cells that are gone, perhaps of a board of another size.
                self.effects = [effect for effect in self.effects if effect.kind != "ripple"]
            case changes.MineHit(board, _, cells):
                for cell in cells:
                    self._begin(Effect("blast", board, cell))
                if moves and moves.board.id == board:
                    shell.sound("mine")
            case changes.Pinged(board, player, x, y):
                self.effects = [effect for effect in self.effects if effect.player != player]
                self._begin(Effect("ping", board, (x, y), player))
                shell.sound("ping")
            case changes.Said(player) if not me or player != me.id:
                shell.sound("chat")
            case changes.HintUsed(player) if not me or player != me.id:
                if asker := self.room.player(player):
                    shell.say(f"{asker.name} used a hint.")
            case ConnectionChanged("online"):
                shell.say("Connected again.")
            case ConnectionChanged(_, reason):
                self.outage = reason

    def _notice_transitions(self) -> None:
        """A win or a new phase may come as a change or within a snapshot, so compare states."""
        room = self.room
        turned = (room.round.number, room.phase) != (self._round, self._phase)
        if room.round.number != self._round:
            self.following, self.effects, self._won = None, [], set()
        if turned and room.phase == "countdown":
            self.shell.show(None)
            self.shell.run(self._count_down())
        elif turned and self._phase == "countdown" and room.phase == "playing":
            self.shell.sound("go")
        self._round, self._phase = room.round.number, room.phase
        for board in room.boards:
            if board.status == "won" and board.id not in self._won:
                self._won.add(board.id)
                if board is self.shown:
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
