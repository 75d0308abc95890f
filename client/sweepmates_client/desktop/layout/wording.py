"""A room's state, as people say it."""

from sweepmates_client import Room
from sweepmates_protocol.replays import Figures
from sweepmates_protocol.replies import Hint
from sweepmates_protocol.settings import Settings
from sweepmates_protocol.state import Result, Traits

from .. import graphemes
from ..state.preferences import Preferences
from ..words import decimal_point, number_text, percent_text, sentences, shown_name, t, worded


def sizes() -> dict[str, str]:
    return {
        "beginner": t("common-beginner"),
        "intermediate": t("common-intermediate"),
        "expert": t("common-expert"),
    }


def formats() -> dict[str, str]:
    return {
        "none": t("settings-format-none"),
        "points": t("settings-format-points"),
        "first_to": t("settings-format-first-to"),
        "knockout": t("settings-format-knockout"),
        "bracket": t("settings-format-bracket"),
        "swiss": t("settings-format-swiss"),
    }


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    head = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{head}:{seconds:02}"


def time_text(ms: int, prefs: Preferences) -> str:
    """The time that a board took: to a tenth, or to the millisecond by preference."""
    return clock_text(ms) + decimal_point() + f"{ms % 1000:03}"[: 3 if prefs.milliseconds else 1]


def seconds_text(seconds: int) -> str:
    return t("room-handicap-seconds", seconds=seconds)


def done_text(done: float) -> str:
    return percent_text(int(done * 100))


def facts(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def ordinal(place: int) -> str:
    return t("common-ordinal", place=place)


def place_text(place: int, *, tied: bool, out: bool) -> str:
    """Short enough for a column."""
    return t("common-out") if out else f"{'=' * tied}{ordinal(place)}"


def team_name(team: int) -> str:
    return t("common-team", team=team)


def board_name(board: str, logic: str = "any") -> str:
    size, _, mines = board.partition("/")
    width, _, height = size.partition("x")
    name = sizes().get(board, board)
    if mines.isdecimal():
        name = t("common-board-size", width=width, height=height, mines=int(mines))
    return t("room-board-title", board=name, logic=logic)


def mode_name(traits: Traits) -> str:
    return worded(traits.title_phrase, traits.title)


def round_name(traits: Traits, board: str, logic: str = "any") -> str:
    name = board_name(board, logic)
    if traits.lobby or traits.one_attempt:
        return t("room-round-name", mode=mode_name(traits), board=name)
    return name


def initial(name: str) -> str:
    return graphemes.first(graphemes.first(shown_name(name)).upper()) or "?"


def name_of(room: Room, player: int | None) -> str:
    found = room.player(player)
    return shown_name(found.name) if found else t("room-someone")


def rules(settings: Settings, traits: Traits) -> list[str]:
    paired = settings.match in ("bracket", "swiss") or traits.turns
    forfeit = t("desktop-rule-forfeit", time=clock_text(settings.forfeit_seconds * 1000))
    said = [formats().get(settings.match, "") * (settings.match != "none")]
    if traits.turns:
        said += [t("room-rule-turn", seconds=settings.turn_seconds), t("desktop-rule-bomb")]
    else:
        guessing = t("room-rule-no-guess") if settings.no_guess else t("room-rule-guesses")
        same = t("room-rule-same") if settings.race_boards == "same" else t("room-matched-boards")
        limit = t("room-rule-limit", time=clock_text(settings.time_limit * 1000))
        said += [
            t("room-rule-even-lag") * settings.even_lag,
            t("room-rule-given") if settings.has_layout else guessing,
            t("room-rule-lives", lives=settings.lives),
            t("room-rule-freeze", seconds=settings.freeze) * bool(settings.freeze),
            same * ("race_boards" not in traits.ignores),
            t("room-rule-flags") * (settings.win == "flags"),
            t("room-rule-hints") * settings.hints,
            limit * bool(settings.time_limit),
        ]
    said.append(forfeit * bool(paired and settings.match != "none" and settings.forfeit_seconds))
    return [rule for rule in said if rule]


def duel_rules(settings: Settings) -> str:
    return sentences(
        t("rules-duel-mines", lead=t("rules-duel-mines-lead")),
        t("rules-duel-miss", lead=t("rules-duel-miss-lead")),
        t("rules-duel-win-lead", count=settings.mines // 2 + 1),
    )


def opening(settings: Settings, opened: int) -> str:
    if opened:
        return t("room-start-open")
    if settings.has_layout:
        return t("room-start-given")
    return t("room-start-no-guess") if settings.no_guess else t("room-start-safe")


def hint_text(hint: Hint) -> str:
    if hint.risk:
        chance = percent_text(risk_percent(hint))
        if hint.partial:
            return t("room-hint-partial", chance=chance)
        return t("room-hint-guess", chance=chance)
    if hint.reason == "first_reveal":
        return t("room-hint-first")
    proof = t("room-hint-clues", clues=len(hint.clues)) if hint.clues else ""
    if hint.by_count:
        proof = t("room-hint-clues-and-count") if hint.clues else t("room-hint-count")
    return sentences(t("room-hint-wrong-flag") if hint.wrong_flag else t("room-hint-safe"), proof)


def risk_percent(hint: Hint) -> int:
    return min(max(round(hint.risk * 100), 1), 99)


def result_name(result: Result) -> str:
    names = result.players
    if result.team or not names:
        return team_name(result.team) if result.team else t("room-nobody")
    if len(names) > 3:
        names = [*names[:2], t("common-others", count=len(names) - 2)]
    return t("common-names", names=tuple(names))


def outcome(room: Room, prefs: Preferences) -> tuple[str, bool]:
    """How a finished round went, and whether that is good news here."""
    if not (room.results and room.outcome):
        return t("room-over"), False
    best, me, winners = room.results[0], room.me, room.outcome.winners
    text, time = worded(room.outcome.phrase, room.outcome.text), time_text(best.time_ms or 0, prefs)
    if room.round.traits.lobby:
        won = me is not None and me.id in winners
        if room.outcome.kind == "cleared" and best.pairing is None and best.time_ms is not None:
            text = t("standings-won", names=result_name(best), time=time)
            text = t("standings-you-won", time=time) if won and not best.team else text
        if len(room.results) > 2:
            text = _own_pairing(room, room.results, winners) or text
        return text, won or (room.board is None and bool(winners))
    if best.status == "won":
        return text if best.time_ms is None else t("room-cleared-in", time=time), True
    if best.hits and room.boards[0].lives == 0:
        last = best.hits[-1].player
        return t("room-hit", you=bool(me and me.id == last), name=name_of(room, last)), False
    return text, False


def _own_pairing(room: Room, results: list[Result], winners: list[int]) -> str:
    """Where several pairings played, the reader wants their own."""
    own = room.board.pairing if room.board else None
    pair = [one for one in results if own is not None and one.pairing == own]
    if len(pair) != 2:
        return ""
    name, other = map(result_name, pair)
    if any(share.player in winners for share in pair[0].shares):
        return t("standings-beat", name=name, other_name=other)
    return t("standings-undecided", name=name, other_name=other)


def next_text(room: Room) -> str:
    """What a match is playing or plays next, or who won it."""
    match, wait = room.match, room.next_round_ms
    stage = worded(match.phrase, match.text) if match else ""
    if match is None or match.over or room.phase != "over":
        return stage
    if wait is None:
        return t("room-next", stage=stage)
    return t("room-next-in", stage=stage, seconds=wait // 1000 + 1)


def next_rival(room: Room) -> str:
    """Whom the reader meets next in a tournament, if that is known."""
    match, me = room.match, room.me
    if not (match and me) or match.over or room.phase not in ("lobby", "over"):
        return ""
    own = next((row.name for row in match.standings if me.id in row.ids and not row.out), None)
    for stage in match.stages[-1:] if match.format == "swiss" else match.stages:
        for pairing in stage.pairings:
            rivals = [name for name in pairing.names if name and name != own]
            if own and own in pairing.names and pairing.winner is None and rivals:
                return t("standings-next-rival", name=rivals[0])
    return ""


def idle_text(room: Room) -> str:
    """For someone who has no board in this round."""
    match, me = room.match, room.me
    if not me or me.role != "player":
        return t("room-watching")
    if match and (match.stages or match.format == "knockout"):
        still_in = any(me.id in row.ids and not row.out for row in match.standings)
        return t("room-still-in") if still_in else t("room-watching")
    return t("room-watching") if room.round.traits.turns else t("room-race-next")


def again_label(room: Room) -> str:
    if room.settings.match != "none":
        return t("room-next-round") if room.match and not room.match.over else t("room-new-match")
    if room.solo and room.solo.ghost:
        return t("solo-race-again")
    return t("room-rematch") if room.traits.lobby else t("room-play-again")


def figures_text(figures: Figures) -> str:
    solved = f"{figures.solved_bbbv}/" * (figures.solved_bbbv < figures.bbbv)
    parts = [f"{t('review-bbbv')} {solved}{figures.bbbv}"]
    if figures.bbbv_per_second is not None:
        parts.append(f"{t('review-speed')} {number_text(figures.bbbv_per_second, 2)}")
    if figures.efficiency is not None:
        parts.append(f"{t('review-efficiency')} {percent_text(round(figures.efficiency * 100))}")
    return facts(*parts)


def blame(room: Room, result: Result) -> str:
    """Names both players when a chord trusted a wrong flag; else it is empty."""
    hit = next((hit for hit in reversed(result.hits) if hit.wrong_flags), None)
    if hit is None:
        return ""
    owners = dict.fromkeys(owner for _, _, owner in hit.wrong_flags if owner != hit.player)
    name, names = name_of(room, hit.player), tuple(name_of(room, one) for one in owners)
    if names:
        return t("desktop-blame", name=name, names=names)
    return t("desktop-blame-own", name=name)
