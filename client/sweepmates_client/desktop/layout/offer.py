"""Before the daily board or a challenge: what it is, and the press that starts the clock."""

from functools import partial
from typing import Final

from sweepmates_protocol.daily import Challenge, Daily

from ..geometry import Rect, Space
from ..state.app import App
from ..state.solo import SoloPage
from ..words import day_text, sentences, t
from .builder import SceneBuilder, line_height
from .controls import button_in, field
from .dialog import dialog
from .solo import daily_result, day_link
from .wording import board_name, facts, time_text

_WIDTH: Final = 580


def offer(ui: SceneBuilder, area: Rect, app: App, page: SoloPage, what: Daily | Challenge) -> None:
    if isinstance(what, Daily):
        title, about = (
            t("daily-title"),
            facts(day_text(what.day), board_name(what.board, what.logic)),
        )
        text, go = _daily(what)
        result = daily_result(what, ui.shell.prefs)
    else:
        time = None if what.time_ms is None else time_text(what.time_ms, ui.shell.prefs)
        title = t("challenge-beat", name=what.name)
        about, result = facts(board_name(what.board), time or t("challenge-not-cleared")), ""
        text, go = _challenge(what)
    lines = len(ui.wrap(text, _WIDTH - 44, 15))
    inside = dialog(ui, area, title, _WIDTH, 92 + lines * line_height(15) + 32 * bool(result))
    ui.label(inside.top(24, 8), about, 16, bold=True)
    if result:
        ui.label(inside.top(24, 8), result, 18, "accent", bold=True)
    ui.paragraph(inside, text, 15)
    row = Space(inside.bottom(42))
    if go:
        play = partial(app.play_solo, page)
        button_in(ui, row, go, play, "primary", icon="play", share=0.4)
    elif isinstance(what, Challenge):
        daily = partial(app.open_solo, SoloPage(page.server))
        button_in(ui, row, t("challenge-go-daily"), daily, "primary")
    if isinstance(what, Daily):
        table = partial(ui.shell.browse, day_link(page.server, what))
        button_in(ui, row, t("daily-table"), table, icon="chart")
    if go:
        field(ui, row.rest, "Your name", app.form.name, play, t("common-your-name"))


def _daily(daily: Daily) -> tuple[str, str]:
    """What to say, and the label of the button that plays it, if it can be played."""
    state, penalty = (
        daily.you.state if daily.you else "new",
        t("daily-penalty", seconds=daily.penalty),
    )
    if daily.over:
        return sentences(t("daily-unranked-play"), penalty), t("daily-play-unranked")
    if state == "new":
        return sentences(t("daily-same-board"), t("daily-one-attempt"), penalty), t("daily-play")
    if state == "playing":
        return t("daily-running"), t("daily-continue")
    if state == "expired":
        return t("daily-expired"), ""
    return t("daily-trust") if daily.you and daily.you.result else t("daily-removed"), ""


def _challenge(challenge: Challenge) -> tuple[str, str]:
    if challenge.needs_daily:
        return t("challenge-needs-daily"), ""
    text = sentences(
        t("challenge-rules"),
        t("solo-about-lives", lives=challenge.lives) * bool(challenge.lives),
        t("solo-about-freeze", seconds=challenge.freeze) * bool(challenge.freeze),
        t("solo-about-penalty", seconds=challenge.penalty) * bool(challenge.penalty),
        t("challenge-no-best"),
    )
    return text, t("challenge-again") if challenge.yours else t("challenge-start")
