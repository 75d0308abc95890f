"""Buttons, fields and badges, after the page's. An `act` of None shows a control as disabled."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, Literal, TypeVar

from .. import graphemes
from ..geometry import Rect, Space
from ..scene import Box, Target, Text
from ..state.editing import Line
from .builder import Align, SceneBuilder

T = TypeVar("T")
Act = Callable[[], object] | None
Kind = Literal["plain", "primary", "quiet", "chosen", "danger"]
Tone = Literal["plain", "good", "bad", "gold", "cold"]

_FIELD_REACH: Final = 250
# Ground, ground when hovered, and ink.
_KINDS: Final[dict[Kind, tuple[str | None, str, str]]] = {
    "plain": ("surface", "sunken", "ink"),
    "primary": ("accent", "accent-hover", "on-accent"),
    "quiet": (None, "sunken", "ink-soft"),
    "chosen": ("accent-soft", "accent-soft", "accent"),
    "danger": ("danger-soft", "danger-soft", "danger"),
}
# Ink and wash.
TONES: Final[dict[Tone, tuple[str, str]]] = {
    "plain": ("ink-soft", "sunken"),
    "good": ("accent", "accent-soft"),
    "bad": ("danger", "danger-soft"),
    "gold": ("gold", "gold-soft"),
    "cold": ("ice", "ice-soft"),
}


def button(
    ui: SceneBuilder,
    rect: Rect,
    label: str,
    act: Act,
    kind: Kind = "plain",
    *,
    icon: str = "",
    key: str = "",
    centred: bool = True,
) -> None:
    small = rect.h < 38
    size, radius = (14, 8) if small else (15, 10)
    ground, lit, ink = _KINDS[kind]
    # A stepper's buttons need no tip, which would only hide the next row.
    named = not label and (kind == "quiet" or not small)
    if act is None:
        ground, ink = ground and "sunken", "line-strong"
    elif ui.target(Target(key or label, rect, act, tip=key if named else ""), radius):
        ground = lit
    if ground:
        ui.box(rect, ground, radius, {"plain": "line", "chosen": "accent"}.get(kind))
    if label and centred and ui.measure(label, size - 2, True) + 40 > rect.w:
        # The label needs the room.
        icon = ""
    width = ui.measure(label, size, True) + (19 + 7 * bool(label) if icon else 0)
    inside = Space(
        rect.middle(min(width, rect.w - (14 if label else 8)), rect.h)
        if centred
        else rect.inset(14, 0)
    )
    if icon:
        ui.icon(inside.left(19, 7), icon, ink)
    if label:
        align: Align = "centre" if centred and not icon else "left"
        ui.label(inside.rest, label, size, ink, bold=True, align=align)


def button_in(
    ui: SceneBuilder,
    row: Space,
    label: str,
    act: Act,
    kind: Kind = "plain",
    *,
    icon: str = "",
    key: str = "",
    left: bool = False,
    share: float = 0.5,
) -> None:
    """A button as wide as its label, or at most a `share` of what is left of a row.

    It is cut from the row's right end, or from the `left`.
    """
    small = row.rest.h < 38
    width = ui.measure(label, 14 if small else 15, True) + (24 if small else 32) + 26 * bool(icon)
    button(
        ui,
        (row.left if left else row.right)(min(width, row.rest.w * share), 8),
        label,
        act,
        kind,
        icon=icon,
        key=key,
    )


def icon_button(ui: SceneBuilder, rect: Rect, icon: str, tip: str, act: Act) -> None:
    button(ui, rect, "", act, "quiet", icon=icon, key=tip)


def segments(
    ui: SceneBuilder, rect: Rect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    ui.box(rect, "sunken", 12)
    row = Space(rect.inset(3))
    widths = {value: ui.measure(label, 14, True) for value, label in options.items()}
    squeeze = min((row.rest.w - 12 * len(options)) / sum(widths.values()), 1)
    spare = (row.rest.w - squeeze * sum(widths.values())) / len(options)
    for value, label in options.items():
        part = row.left(widths[value] * squeeze + spare)
        if value == chosen:
            ui.box(part, "surface", 9, "line")
        lit = ui.target(Target(label, part, partial(choose, value)), 9) or value == chosen
        ui.label(
            part.inset(4, 0), label, 14, "ink" if lit else "ink-soft", bold=True, align="centre"
        )


def switch(
    ui: SceneBuilder, rect: Rect, label: str, on: bool, turn: Callable[[bool], object]
) -> None:
    ui.target(Target(label, rect, partial(turn, not on)), 6)
    row = Space(rect)
    track = row.right(42, 8).middle(42, 24)
    ui.label(row.rest, label)
    ui.box(track, "accent" if on else "line-strong", 12)
    ui.box(Rect(track.x + (21 if on else 3), track.y + 3, 18, 18), "surface", 9)


def stepper(ui: SceneBuilder, rect: Rect, label: str, value: str, less: Act, more: Act) -> None:
    row = Space(rect)
    button(ui, row.right(30).middle(30, 30), "", more, icon="plus", key=f"{label}: more")
    ui.label(row.right(84).inset(3, 0), value, bold=True, align="centre")
    button(ui, row.right(30, 8).middle(30, 30), "", less, icon="minus", key=f"{label}: less")
    ui.label(row.rest, label)


def field(
    ui: SceneBuilder,
    rect: Rect,
    key: str,
    line: Line,
    enter: Callable[[], object],
    hint: str = "",
    *,
    save: Callable[[], bool] | None = None,
) -> None:
    focused = ui.shell.focus == key and not ui.inert
    inside = rect.inset(12, 3)
    text, caret, (start, end) = line.text, line.caret, line.span
    if composing := ui.shell.composing * focused:
        text = text[:start] + composing + text[end:]
        caret = end = start + len(composing)
    # Only the part round the caret can show, and a long text is too wide to draw whole.
    skipped = len(graphemes.cut(text, max(caret - _FIELD_REACH, 0))) if focused else 0
    text = text[skipped : skipped + 2 * _FIELD_REACH]

    def reach(place: int) -> float:
        return ui.measure(text[: max(place - skipped, 0)], 15, False)

    def caret_at(x: float) -> int:
        return skipped + ui.fitting(text, x - left + 4, 15)

    left = inside.x - (max(reach(caret) - inside.w + 2, 0) if focused else 0)
    ui.target(Target(key, rect, enter, line, caret_at, save))
    ui.box(rect, "surface", 10)
    ui.add(Box(rect, "focus" if focused else "line-strong", 10, stroke=1 + focused))
    band = inside.middle(0, 20)
    with ui.clipped(inside.inset(-2, 0)):
        if focused and start < end:
            span = band._replace(x=left + reach(start), w=reach(end) - reach(start))
            underline = Box(Space(span).bottom(1), "ink")
            ui.add(underline if composing else Box(span, "focus", opacity=0.25))
        if focused and text:
            ui.add(Text((left, band.centre[1]), text, 15, "ink", False))
        elif text:
            ui.text(inside, text)
        else:
            ui.label(inside, hint, 15, "line-strong")
        # It does not blink: an idle window draws nothing.
        if focused and (composing or start == end):
            ui.box(band._replace(x=left + reach(caret), w=1.5), "ink")


def section_label(ui: SceneBuilder, rect: Rect, text: str) -> None:
    ui.label(rect, text.upper(), 12, "ink-soft", bold=True)


def avatar(ui: SceneBuilder, rect: Rect, colour: str, initial: str, side: float = 30) -> None:
    disc = rect.middle(side, side)
    ui.box(disc, colour, side / 2)
    ui.text(disc.inset(-4, 0), initial, side * 0.5, "on-player", bold=True, align="centre")


def badge(
    ui: SceneBuilder,
    row: Space,
    text: str,
    tone: Tone = "plain",
    icon: str = "",
    *,
    left: bool = False,
) -> None:
    """Cut from the right end of a row, or from the `left`."""
    ink, wash = TONES[tone]
    width = ui.measure(text, 12, True) + 13 + (13 + 3 * bool(text) if icon else 0)
    width = max(min(width, row.rest.w), 0)
    rect = (row.left if left else row.right)(width, 5).middle(width, 20)
    ui.box(rect, wash, 6)
    inside = Space(rect.inset(6, 0))
    if icon:
        ui.icon(inside.left(13, 3), icon, ink, 13)
    if text:
        ui.label(inside.rest, text, 12, ink, bold=True)


def progress_bar(ui: SceneBuilder, rect: Rect, done: float, colour: str) -> None:
    track = rect.middle(rect.w, 5)
    ui.box(track, "line", 3)
    if done > 0:
        ui.box(track._replace(w=max(track.w * done, 5)), colour, 3)


def say(ui: SceneBuilder, rect: Rect, tone: Tone | None, icon: str, words: str) -> None:
    """A message in the middle of a line."""
    ink, wash = TONES[tone or "plain"]
    if tone:
        ui.box(rect, wash, 8)
    width = ui.measure(words, 14, bool(tone)) + 26 * bool(icon)
    row = Space(rect.middle(min(width, rect.w - 16), rect.h))
    if icon:
        ui.icon(row.left(18, 8), icon, ink, 18)
    ui.label(row.rest, words, 14, ink, bold=bool(tone))


def callout_height(ui: SceneBuilder, width: float, text: str) -> float:
    return ui.paragraph_height(text, width - 26, 14) + 20


def callout(ui: SceneBuilder, rect: Rect, text: str, tone: Tone = "plain") -> None:
    ink, wash = TONES[tone]
    ui.box(rect, wash, 10)
    ui.paragraph(Space(rect.inset(13, 10)), text, 14, ink)
