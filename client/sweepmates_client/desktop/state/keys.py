"""What each key does. The defaults are the page's."""

from collections.abc import Mapping
from typing import Final

# Each action's label and default keys.
ACTIONS: Final[dict[str, tuple[str, tuple[str, ...]]]] = {
    "up": ("Move up", ("up", "w")),
    "down": ("Move down", ("down", "s")),
    "left": ("Move left", ("left", "a")),
    "right": ("Move right", ("right", "d")),
    "dig": ("Dig or chord", ("space", "return")),
    "flag": ("Flag", ("f",)),
    "next": ("Next unfinished number", ("n",)),
    "ping": ("Ping: look here", ("g",)),
    "hint": ("Hint", ("h",)),
    "zoom_in": ("Zoom in", ("+", "=")),
    "zoom_out": ("Zoom out", ("-",)),
    "fit": ("Fit the board", ("0",)),
    "new_round": ("Start or restart", ("f2",)),
    "pause": ("Pause", ("p",)),
    "chat": ("Chat", ("t",)),
    "invite": ("Invite", ("i",)),
    "mute": ("Sound on or off", ("m",)),
    "boards": ("One board or all", ("b",)),
    "help": ("This list", ("?", "f1")),
}
ARROWS: Final = ("up", "down", "left", "right")
# An action's second key, which stays when it is given another.
_KEPT: Final = (*ARROWS, "return", "f1")


def keys_of(action: str, bindings: Mapping[str, str]) -> tuple[str, ...]:
    """A player's own binding replaces the action's letter, and takes its key from any other."""
    defaults = [key for key in ACTIONS[action][1] if key not in bindings.values()]
    if action in bindings:
        return (*(key for key in defaults if key in _KEPT), bindings[action])
    return tuple(defaults)


def action_of(key: str, bindings: Mapping[str, str]) -> str | None:
    return next((action for action in ACTIONS if key in keys_of(action, bindings)), None)


def rebound(bindings: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    return {other: old for other, old in bindings.items() if old != key} | {action: key}
