"""A room's state, as people say it."""

from typing import Final

from sweepmates_client import Room
from sweepmates_protocol.replays import Figures
from sweepmates_protocol.replies import Hint
from sweepmates_protocol.settings import PRESETS, Settings
from sweepmates_protocol.state import Result, Traits, team_name

from .. import graphemes

MATCHES: Final = {
    "none": "Single rounds",
    "points": "Points",
    "first_to": "First to",
    "knockout": "Knockout",
    "bracket": "Bracket",
    "swiss": "Swiss",
}


def clock_text(ms: int, *, tenths: bool = False) -> str:
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    head = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{head}:{seconds:02}" + (f".{ms % 1000 // 100}" if tenths else "")


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or f'{one}s'}"


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{'th' if 10 < place % 100 < 14 else ending}"


def place_text(place: int, *, tied: bool, out: bool) -> str:
    return "Out" if out else f"{'=' * tied}{ordinal(place)}"


def board_name(board: str) -> str:
    size, _, mines = board.partition("/")
    if board in PRESETS or not mines.isdecimal():
        return board.capitalize()
    return f"{size.replace('x', '×')}, {plural(int(mines), 'mine')}"


def round_name(traits: Traits, board: str) -> str:
    return f"{traits.title} · " * traits.lobby + board_name(board)


def initial(name: str) -> str:
    return graphemes.first(graphemes.first(name).upper()) or "?"


def listing(names: list[str]) -> str:
    shown = [*names[:2], f"{len(names) - 2} others"] if len(names) > 3 else names
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]])) or "Nobody"


def name_of(room: Room, player: int | None) -> str:
    found = room.player(player)
    return found.name if found else "Someone"


def rules(settings: Settings, traits: Traits) -> list[str]:
    if traits.turns:
        return [
            "Find mines, and go again",
            "A miss passes the turn",
            f"{settings.mines // 2 + 1} win",
        ]
    guessing = "No guessing" if settings.no_guess else "May need guesses"
    same = "Same board" if settings.race_boards == "same" else "Matched boards"
    said = [
        MATCHES[settings.match] * (settings.match != "none"),
        "Even lag" * settings.even_lag,
        "A given board" if settings.has_layout else guessing,
        plural(settings.lives, "life", "lives") if settings.lives else "Unlimited lives",
        f"{settings.freeze} s freeze" if settings.freeze else "",
        "" if "race_boards" in traits.ignores else same,
        "Flags can win" if settings.win == "flags" else "",
        "Hints" if settings.hints else "",
        f"{clock_text(settings.time_limit * 1000)} limit" if settings.time_limit else "",
    ]
    return [rule for rule in said if rule]


def opening(settings: Settings, opened: int) -> str:
    if opened:
        return "The start is open for you. The clock runs from your first dig."
    if settings.has_layout:
        return "Dig to start. On a given board, even the first cell can be a mine."
    promise = "You will never have to guess." if settings.no_guess else "The first cell is safe."
    return f"Start anywhere. {promise}"


def hint_text(hint: Hint) -> str:
    if hint.risk == 0:
        if hint.reason == "first_reveal":
            return "The first dig is always safe. Try the ticked cell."
        safe = "The ticked cell is safe"
        if hint.wrong_flag:
            safe = "That flag is wrong, and its cell is safe"
        proof = ["the lit numbers"] * bool(hint.clues) + ["the mines left"] * hint.by_count
        return f"{safe}: see {' and '.join(proof)}." if proof else f"{safe}."
    chance = f"{risk_percent(hint)}% risk"
    if hint.partial:
        return f"No safe cell was found in time. The marked one has about {chance}."
    return f"No cell is surely safe. The marked one is best, at {chance}."


def risk_percent(hint: Hint) -> int:
    return min(max(round(hint.risk * 100), 1), 99)


def result_name(result: Result) -> str:
    return team_name(result.team) if result.team else listing(result.players)


def outcome(room: Room) -> tuple[str, bool]:
    """How a finished round went, and whether that is good news here."""
    if not (room.results and room.outcome):
        return "The round is over", False
    best, me = room.results[0], room.me
    kind, winners, text = room.outcome.kind, room.outcome.winners, room.outcome.text
    time = "" if best.time_ms is None else f" in {clock_text(best.time_ms, tenths=True)}"
    if room.round.traits.lobby:
        won = me is not None and me.id in winners
        if kind == "cleared" and best.pairing is None:
            text = f"{'You' if won and not best.team else result_name(best)} won{time}"
        return text, won or (room.board is None and bool(winners))
    if best.status == "won":
        return f"Cleared{time}", True
    if best.hits and room.boards[0].lives == 0:
        last = best.hits[-1].player
        return f"{'You' if me and me.id == last else name_of(room, last)} hit a mine", False
    return text, False


def next_text(room: Room) -> str:
    """What a match does next, or who won it."""
    match, wait = room.match, room.next_round_ms
    if match is None or match.over or room.phase != "over":
        return match.text if match else ""
    return f"Next: {match.text}" if wait is None else f"{match.text} in {wait // 1000 + 1} s"


def again_label(room: Room) -> str:
    if room.settings.match != "none":
        return "Next round" if room.match and not room.match.over else "New match"
    return "Rematch" if room.traits.lobby else "Play again"


def figures_text(figures: Figures) -> str:
    solved = f"{figures.solved_bbbv}/" * (figures.solved_bbbv < figures.bbbv)
    parts = [f"3BV {solved}{figures.bbbv}"]
    if figures.bbbv_per_second is not None:
        parts.append(f"{figures.bbbv_per_second:.2f}/s")
    if figures.efficiency is not None:
        parts.append(f"{figures.efficiency:.0%} efficient")
    return " · ".join(parts)


def blame(room: Room, result: Result) -> str:
    """Names both players when a chord trusted a wrong flag; else it is empty."""
    hit = next((hit for hit in reversed(result.hits) if hit.wrong_flags), None)
    if hit is None:
        return ""
    owners = dict.fromkeys(owner for _, _, owner in hit.wrong_flags)
    names = ["their own" if one == hit.player else f"{name_of(room, one)}’s" for one in owners]
    return f"{name_of(room, hit.player)} chorded next to {listing(names)} wrong flag."
