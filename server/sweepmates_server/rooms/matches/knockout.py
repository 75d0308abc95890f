"""After each round the better half, rounded up, stays in."""

from .base import Format, TieBreak
from .match import CountedRound, Match


class Knockout(Format):
    """A side's score is the rounds that it came through, or -1 if it came too late to enter."""

    fewest_sides = 2

    def title(self, match: Match) -> str:
        return "Knockout"

    def rule(self, match: Match) -> str:
        return (
            "The better half of each round stays in, and a tie on the line keeps both. Those who "
            "go out together rank by their places in that round."
        )

    def scores(self, match: Match) -> list[int]:
        sides = range(len(match.sides))
        still_in = set(match.played[0].placings if match.played else sides)
        scores = [0 if side in still_in else -1 for side in sides]
        for round_ in match.played:
            still_in = _survivors(still_in, round_)
            for side in still_in:
                scores[side] += 1
        return scores

    def score_text(self, match: Match, score: int) -> str:
        if score == len(match.played):
            return "Winner" if self.is_decided(match) else "Still in"
        return f"Out in round {score + 1}" if score >= 0 else "Came late"

    def gain_text(self, gain: int) -> str:
        return ""

    def tie_breaks(self, match: Match, side: int) -> list[TieBreak]:
        last = match.played[: self.scores(match)[side] + 1][-1:]
        return [("their last round", tuple(-round_.place(side) for round_ in last))]

    def knocked_out(self, match: Match) -> set[int]:
        return {side for side, score in enumerate(self.scores(match)) if score < len(match.played)}

    def is_decided(self, match: Match) -> bool:
        return bool(match.played) and self._count_in(match) == 1

    def next_text(self, match: Match) -> str:
        through = (self._count_in(match) + 1) // 2
        return f"Round {len(match.played) + 1} · {through} go through" if through > 1 else "Final"

    def _count_in(self, match: Match) -> int:
        return len(match.sides) - len(self.knocked_out(match))


def _survivors(still_in: set[int], round_: CountedRound) -> set[int]:
    """Whoever missed the round or left it goes out, unless everyone did."""
    placings = round_.placings
    stayed = {side for side in still_in if side in placings and not placings[side].left}
    if not stayed:
        return still_in
    line = sorted(placings[side].place for side in stayed)[: (len(still_in) + 1) // 2][-1]
    return {side for side in stayed if placings[side].place <= line}
