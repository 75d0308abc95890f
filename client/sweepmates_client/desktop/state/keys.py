"""What each key does. The defaults are the page's."""

from collections.abc import Mapping
from typing import Final

# Each action's default keys.
ACTIONS: Final[dict[str, tuple[str, ...]]] = {
    "up": ("up", "w"),
    "down": ("down", "s"),
    "left": ("left", "a"),
    "right": ("right", "d"),
    "dig": ("space", "return"),
    "flag": ("f",),
    "next": ("n",),
    "ping": ("g",),
    "hint": ("h",),
    "zoom_in": ("+", "="),
    "zoom_out": ("-",),
    "fit": ("0",),
    "new_round": ("f2",),
    "quick_restart": (),
    "pause": ("p",),
    "chat": ("t",),
    "invite": ("i",),
    "mute": ("m",),
    "boards": ("b",),
    "help": ("?", "f1"),
}
# A slip of the left hand would lose a game, so this is bound only on request.
QUICK_RESTART_KEY: Final = "q"
ARROWS: Final = ("up", "down", "left", "right")
# An action's second key, which stays when it is given another.
_KEPT: Final = (*ARROWS, "return", "f1")


def keys_of(action: str, bindings: Mapping[str, str]) -> tuple[str, ...]:
    """A player's own binding replaces the action's letter, and takes its key from any other."""
    defaults = [key for key in ACTIONS[action] if key not in bindings.values()]
    if action in bindings:
        return (*(key for key in defaults if key in _KEPT), bindings[action])
    return tuple(defaults)


def action_of(key: str, bindings: Mapping[str, str]) -> str | None:
    return next((action for action in ACTIONS if key in keys_of(action, bindings)), None)


def rebound(bindings: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    return {other: old for other, old in bindings.items() if old != key} | {action: key}
