"""The first to win a set number of rounds."""

from .base import Format, TieBreak, latest_rounds, plural
from .match import Match


class FirstTo(Format):
    def title(self, match: Match) -> str:
        return f"First to {plural(match.rounds, 'win')}"

    def rule(self, match: Match) -> str:
        return (
            f"The first to win {plural(match.rounds, 'round')} takes the match. Equal wins go by "
            "points for places, and then by the latest round that tells them apart."
        )

    def scores(self, match: Match) -> list[int]:
        return [match.wins(side) for side in range(len(match.sides))]

    def score_text(self, match: Match, score: int) -> str:
        return plural(score, "win")

    def tie_breaks(self, match: Match, side: int) -> list[TieBreak]:
        return [("points for places", (match.points(side),)), latest_rounds(match, side)]

    def is_decided(self, match: Match) -> bool:
        return max(self.scores(match), default=0) >= match.rounds

    def next_text(self, match: Match) -> str:
        return f"Round {len(match.played) + 1} · first to {match.rounds}"
