"""Hands each input to what it is for: a control in the scene, a text field, or the board."""

from ..geometry import Point
from ..scene import Scene, Target
from ..state.app import App
from ..state.keys import action_of, rebound
from .events import Blur, Input, Key, Motion, Press, Release, Typed, Wheel
from .keyboard import act_in_room, act_on_board, edit
from .mouse import Mouse


class Controller:
    """`scene` is what the player sees, and must be kept current."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._shell = app.shell
        self.scene = Scene()
        self._board_mouse: Mouse | None = None
        # The key of the control on which the left button went down.
        self._armed: str | None = None

    @property
    def field(self) -> Target | None:
        """The text field that has the keyboard."""
        target = self.scene.target(self._shell.focus)
        return target if target and target.line else None

    def handle(self, event: Input) -> None:
        self._shell.stale = True
        mouse = self._mouse()
        match event:
            case Press():
                self._press(event, mouse)
            case Release():
                self._release(event, mouse)
            case Motion(at):
                self._move(at, mouse)
            case Wheel():
                self._wheel(event, mouse)
            case Key():
                self._key(event, mouse)
            case Typed(text) if self.field and self.field.line:
                self.field.line.insert(text)
            case Blur():
                self._armed = None
                if mouse:
                    mouse.cancel()

    def _mouse(self) -> Mouse | None:
        visit, mouse = self._app.visit, self._board_mouse
        moves = visit.moves if visit and self.scene.board else None
        if mouse and mouse.moves is not moves:
            mouse.cancel()
            mouse = None
        if visit and moves and not mouse:
            mouse = Mouse(visit, moves)
        self._board_mouse = mouse
        return mouse

    def _press(self, event: Press, mouse: Mouse | None) -> None:
        self._shell.pointer = event.at
        target = self.scene.target_at(event.at)
        if mouse and (mouse.buttons or self._on_board(event.at)):
            self._shell.focus = None
            mouse.press(event)
        elif event.button == "left":
            self._armed = target.key if target else None
            self._shell.focus = target.key if target and target.line else None
            self._place_caret(event.at, selecting=event.held.shift)
        elif target and target.line:
            self._shell.focus = target.key
            target.line.insert(self._shell.platform.paste().strip())

    def _release(self, event: Release, mouse: Mouse | None) -> None:
        if mouse:
            mouse.release(event)
        if event.button == "left":
            armed, self._armed = self._armed, None
            target = self.scene.target_at(event.at)
            if target and target.key == armed and not target.line:
                target.act()

    def _move(self, at: Point | None, mouse: Mouse | None) -> None:
        self._shell.pointer = at
        if at and self._armed:
            self._place_caret(at, selecting=True)
        if mouse:
            mouse.move(at if mouse.buttons or (at and self._on_board(at)) else None)

    def _wheel(self, event: Wheel, mouse: Mouse | None) -> None:
        at, scrolled = self._shell.pointer, self._shell.scrolled
        if at and mouse and self._on_board(at):
            mouse.wheel(event, at)
        for area in self.scene.scrollers:
            if at and area.rect.holds(at):
                offset = min(scrolled.get(area.key, 0), area.most) - event.up * 40 * area.way
                scrolled[area.key] = min(max(offset, 0), area.most)

    def _key(self, key: Key, mouse: Mouse | None) -> None:
        shell, focused = self._shell, self.scene.target(self._shell.focus)
        if shell.rebinding:
            self._rebind(shell.rebinding, key)
        elif key.name == "escape":
            self._escape()
        elif key.name == "tab" and not key.held.alt:
            self._tab(-1 if key.held.shift else 1)
        elif focused and (key.name == "return" or (key.name == "space" and not focused.line)):
            if not key.repeat:
                focused.act()
        elif focused and focused.line:
            edit(focused.line, key, shell.platform)
        elif key.held.control and key.name == "v" and not self._app.visit and not shell.dialog:
            shell.focus = "Link or code"
            self._app.form.link.set(shell.platform.paste().strip())
        elif not (key.held.control or key.held.alt or shell.dialog):
            self._shortcut(key, mouse)

    def _shortcut(self, key: Key, mouse: Mouse | None) -> None:
        action, visit = action_of(key.name, self._shell.prefs.keys) or "", self._app.visit
        if visit and mouse:
            act_on_board(visit, mouse.moves, action, key)
            if action and mouse.moves.by_keys:
                self._shell.focus = None
        if key.repeat:
            return
        if action == "help":
            self._shell.show("keys")
        elif action == "mute":
            self._shell.toggle_sound()
        elif visit:
            act_in_room(visit, action)

    def _rebind(self, action: str, key: Key) -> None:
        if not key.repeat:
            self._shell.rebinding = None
            if key.name not in ("escape", "tab"):
                self._shell.saved.change(keys=rebound(self._shell.prefs.keys, action, key.name))

    def _escape(self) -> None:
        shell, visit = self._shell, self._app.visit
        if shell.dialog or shell.focus:
            shell.show(None)
        elif visit:
            visit.follow(None)
        elif self._app.form.busy:
            self._app.go_home()

    def _tab(self, way: int) -> None:
        stops = [target for target in self.scene.targets if not target.backdrop][::way]
        keys = [target.key for target in stops]
        if stops:
            place = keys.index(self._shell.focus) + 1 if self._shell.focus in keys else 0
            target = stops[place % len(stops)]
            self._shell.focus = target.key
            if target.line:
                target.line.select_all()

    def _place_caret(self, at: Point, *, selecting: bool) -> None:
        field = self.field
        if field and field.line and field.caret_at:
            field.line.move_to(field.caret_at(at[0]), selecting=selecting)

    def _on_board(self, at: Point) -> bool:
        board = self.scene.board
        return board is not None and board.holds(at) and not self.scene.target_at(at)
