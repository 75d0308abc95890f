"""A set number of rounds. With n boards, first place gets n points and last gets 1."""

from .base import Format, TieBreak, latest_rounds, plural
from .match import Match


class Points(Format):
    def title(self, match: Match) -> str:
        return f"Points match of {plural(match.rounds, 'round')}"

    def rule(self, match: Match) -> str:
        return (
            "A round gives last place 1 point, and each place above it 1 more. Equal points go by "
            "rounds won, and then by the latest round that tells them apart."
        )

    def scores(self, match: Match) -> list[int]:
        return [match.points(side) for side in range(len(match.sides))]

    def score_text(self, match: Match, score: int) -> str:
        return plural(score, "point")

    def tie_breaks(self, match: Match, side: int) -> list[TieBreak]:
        return [("rounds won", (match.wins(side),)), latest_rounds(match, side)]

    def is_decided(self, match: Match) -> bool:
        return len(match.played) >= match.rounds

    def next_text(self, match: Match) -> str:
        return f"Round {len(match.played) + 1} of {match.rounds}"
