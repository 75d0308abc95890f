"""The mouse and the keyboard, in terms that need no window."""

from typing import Literal, NamedTuple

from ..geometry import Point

Button = Literal["left", "middle", "right"]


class Held(NamedTuple):
    """Modifier keys. `control` is also the Command key of a Mac."""

    shift: bool = False
    control: bool = False
    alt: bool = False


class Press(NamedTuple):
    button: Button
    at: Point
    held: Held = Held()


class Release(NamedTuple):
    button: Button
    at: Point


class Motion(NamedTuple):
    """`at` is None when the pointer has left the window."""

    at: Point | None


class Wheel(NamedTuple):
    """In notches, up and to the right. A trackpad sends fractions."""

    across: float
    up: float
    held: Held = Held()


class Key(NamedTuple):
    name: str
    held: Held = Held()
    repeat: bool = False


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has made of the keys so far. It is empty when that is over."""

    text: str


class Blur(NamedTuple):
    """The window has lost the focus."""


Input = Press | Release | Motion | Wheel | Key | Typed | Composing | Blur
