"""A room's settings: what a host may choose, and what follows from the choices."""

import difflib
import re
from collections.abc import Mapping
from typing import Any, Final, Literal, NamedTuple, get_args

import msgspec

from .errors import Code, Refused
from .phrases import Phrase

# The modes that a host can choose, and those of the private rooms that the server sets up.
HostedMode = Literal["shared", "race", "duel"]
Mode = Literal[HostedMode, "daily", "solo"]
MatchFormat = Literal["none", "points", "first_to", "knockout", "bracket", "swiss"]
# How hard the reasoning on a no-guess board is.
Logic = Literal["any", "easy", "medium", "hard"]
# What a host sends. None puts a setting back to its default.
Choice = str | int | float | bool | None

MIN_SIDE: Final = 4
MAX_SIDE: Final = 255
MAX_MATCHED_CELLS: Final = 2500
MAX_HANDICAP: Final = 300


class Size(NamedTuple):
    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"


PRESETS: Final = {
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
}


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Every setting with its value in force. Of a given layout it tells only the size."""

    mode: Mode
    board: str
    width: int
    height: int
    mines: int
    has_layout: bool
    no_guess: bool
    lives: int
    freeze: int
    win: Literal["clear", "flags"]
    hints: bool
    teams: int
    race_boards: Literal["same", "matched"]
    spectators: Literal["live", "progress"]
    countdown: int
    time_limit: int
    grace: int
    chat: bool
    max_players: int
    listed: bool
    match: MatchFormat = "none"
    rounds: int = 5
    intermission: int = 0
    even_lag: bool = False
    turn_seconds: int = 30
    forfeit_seconds: int = 60
    # Seconds that a mine adds to the clock. No host can choose this.
    penalty: int = 0
    logic: Logic = "any"

    @property
    def size(self) -> Size:
        return Size(self.width, self.height, self.mines)


_DEFAULTS: Final[dict[str, Choice]] = {
    "board": "intermediate",
    "no_guess": True,
    "win": "clear",
    "teams": 0,
    "spectators": "live",
    "countdown": 3,
    "grace": 60,
    "chat": True,
    "max_players": 32,
    "listed": False,
}
_MODE_DEFAULTS: Final[dict[Choice, dict[str, Choice]]] = {
    "shared": {"lives": 1, "freeze": 0, "hints": True, "time_limit": 0},
    "race": {"lives": 3, "freeze": 5, "hints": False, "time_limit": 1200},
    "duel": {"board": "16x16/51", "countdown": 0, "time_limit": 0},
}
# A duel has these whatever was chosen, so that the choices are still there for another mode.
DUEL_FIXED: Final[dict[str, Choice]] = {
    "no_guess": False,
    "logic": "any",
    "lives": 0,
    "freeze": 0,
    "win": "clear",
    "hints": False,
    "teams": 0,
    "race_boards": "same",
    "spectators": "live",
    "grace": 0,
    "even_lag": False,
}
TOURNAMENTS: Final = ("bracket", "swiss")
MAX_ENTRANTS: Final = 64
WORDS: Final = {
    "mode": get_args(HostedMode),
    "logic": get_args(Logic),
    "win": ("clear", "flags"),
    "race_boards": ("same", "matched"),
    "spectators": ("live", "progress"),
    "match": get_args(MatchFormat),
}
RANGES: Final = {
    "lives": (0, 9),
    "freeze": (0, 60),
    "teams": (0, 8),
    "countdown": (0, 10),
    "time_limit": (0, 604_800),
    "grace": (0, 604_800),
    "max_players": (1, 100),
    "rounds": (1, 50),
    "intermission": (0, 3600),
    "turn_seconds": (0, 604_800),
    "forfeit_seconds": (0, 604_800),
}
MATCH_ONLY: Final = ("match", "rounds", "intermission", "forfeit_seconds")
RACE_ONLY: Final = (
    "teams",
    "countdown",
    "grace",
    "race_boards",
    "spectators",
    "even_lag",
    *MATCH_ONLY,
)
SWITCHES: Final = ("no_guess", "hints", "chat", "listed", "even_lag")
NAMES: Final = ("board", "layout", *WORDS, *RANGES, *SWITCHES)


def read_size(text: str) -> Size:
    """Read a preset's name, WxH/MINES or WxHxMINES. Raises Refused, giving a range that fits."""
    text = text.strip().lower()
    if text in PRESETS:
        return PRESETS[text]
    match = re.fullmatch(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*[/x×]\s*([0-9]{1,9})", text)
    if not match:
        raise _bad(
            f"board must be {', '.join(PRESETS)} or WxH/MINES, not {text[:40]!r}.",
            Phrase("refusal-settings-size"),
        )
    width, height, mines = size = Size(*map(int, match.groups()))
    sides = f"{width}x{height}"
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise _bad(
            Phrase("refusal-settings-sides", {"least": MIN_SIDE, "most": MAX_SIDE, "size": sides})
        )
    # The first reveal and its eight neighbours are always safe.
    most = width * height - 9
    if not 1 <= mines <= most:
        raise _bad(
            Phrase(
                "refusal-settings-mines", {"size": sides, "most": str(most), "mines": str(mines)}
            )
        )
    return size


def understood(choices: Mapping[str, Choice]) -> dict[str, Choice]:
    """The choices as we spell them, whatever their case and spacing. Raises Refused."""
    spelt = dict(choices)
    for name, value in choices.items():
        if name in WORDS and isinstance(value, str) and value.strip().lower() in WORDS[name]:
            spelt[name] = value.strip().lower()
        _check(name, spelt[name])
        if name == "board" and isinstance(value, str):
            spelt[name] = _name_of(read_size(value))
    return spelt


def _name_of(size: Size) -> str:
    return next((name for name in PRESETS if PRESETS[name] == size), str(size))


def resolve(choices: Mapping[str, Choice], layout: Size | None = None) -> Settings:
    """Fill in what the host left unsaid. `layout` is the size of a given layout, if any.

    Raises Refused, naming the setting, if a choice is unknown or impossible.
    """
    chosen = {name: value for name, value in understood(choices).items() if value is not None}
    chosen.pop("layout", None)
    mode = chosen.setdefault("mode", "shared")
    values: dict[str, Any] = _DEFAULTS | _MODE_DEFAULTS[mode] | chosen
    chosen_size = read_size(values["board"])
    size = layout or chosen_size
    matchable = size.width * size.height <= MAX_MATCHED_CELLS
    values.setdefault("race_boards", "matched" if values["listed"] and matchable else "same")
    values["board"] = _name_of(size)
    if layout:
        values |= {"board": str(size), "no_guess": False, "race_boards": "same"}
    if not values["no_guess"]:
        values["logic"] = "any"
    if values.get("match") == "first_to":
        values.setdefault("rounds", 3)
    if values.get("match") in TOURNAMENTS:
        values["max_players"] = chosen.get("max_players", MAX_ENTRANTS)
        if values["teams"] and mode == "race":
            raise _bad(
                "A tournament pairs single players. Set teams to 0.",
                Phrase("refusal-settings-tournament-teams"),
            )
    if values.get("match") in ("knockout", *TOURNAMENTS) and values["max_players"] < 2:
        raise _bad(
            "That match needs rivals. Set max_players to 2 or more.",
            Phrase("refusal-settings-seats"),
        )
    if mode == "duel":
        if values["max_players"] < 2:
            raise _bad(
                "A duel needs two. Set max_players to 2 or more.",
                Phrase("refusal-settings-duel-seats"),
            )
        if values.get("match") == "knockout":
            raise _bad(
                "A knockout needs a race. For duels, choose the match bracket.",
                Phrase("refusal-settings-knockout"),
            )
        values |= DUEL_FIXED
    elif mode == "shared":
        if values.get("match", "none") != "none":
            raise _bad(
                "A match needs rivals, and a shared board has none. Choose race or duel.",
                Phrase("refusal-settings-shared-match"),
            )
        values |= {"teams": 0, "even_lag": False}
    elif values["race_boards"] == "matched" and not matchable:
        sides, cells = f"{size.width}x{size.height}", size.width * size.height
        raise _bad(
            Phrase(
                "refusal-settings-matched",
                {"most": MAX_MATCHED_CELLS, "size": sides, "cells": cells},
            )
        )
    return Settings(**values, **size._asdict(), has_layout=layout is not None)


def check_grade(asked: Mapping[str, Choice], settings: Settings) -> None:
    """Raises Refused if a grade was `asked` for just now, and the other settings rule it out.

    One that was chosen earlier is kept, without effect, until no-guess boards are dealt again.
    """
    grade = understood(asked).get("logic")
    if grade in (None, "any", settings.logic) or settings.mode == "duel":
        return
    if settings.has_layout:
        raise _bad(
            "A given layout is played as it is. Drop the layout, or set logic to any.",
            Phrase("refusal-settings-layout-grade"),
        )
    raise _bad(
        "Only no-guess boards have a grade. Turn no_guess on, or set logic to any.",
        Phrase("refusal-settings-guess-grade"),
    )


def _check(name: str, value: object) -> None:
    """No form offers what fails here, so these refusals are for programs and have no phrase."""
    if name not in NAMES:
        close = difflib.get_close_matches(name[:40], NAMES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(NAMES)}."
        raise _bad(f"There is no setting {name[:40]!r}. {advice}")
    if value is None:
        return
    if name in WORDS:
        fits, wanted = value in WORDS[name], " or ".join(WORDS[name])
    elif name in RANGES:
        low, high = RANGES[name]
        fits = type(value) is int and low <= value <= high
        wanted = f"a whole number from {low} to {high}"
        if name == "teams":
            fits, wanted = fits and value != 1, f"0 for none, or 2 to {high}"
    elif name in SWITCHES:
        fits, wanted = isinstance(value, bool), "true or false"
    else:
        fits, wanted = isinstance(value, str), "text"
    if not fits:
        raise _bad(f"{name} must be {wanted}, not {value!r:.40}.")


def _bad(message: str | Phrase, in_a_form: Phrase | None = None) -> Refused:
    """A message may name settings as programs do. Someone who used a form reads the phrase."""
    return Refused(Code.BAD_SETTING, message, in_a_form)
