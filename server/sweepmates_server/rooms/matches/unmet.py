"""Whether those who have not met can still be paired for several rounds with no repeat."""

from collections import Counter
from typing import Final

Pair = tuple[int, int]

# Dead ends lie in the last few rounds that a field allows, so looking further finds no more.
_ROUNDS_AHEAD: Final = 4
# The search runs on the event loop. It counts steps and not time, so a journal replays alike.
_MOST_STEPS: Final = 5000


def keeping_rounds_open(best: list[Pair], unmet: set[Pair], rounds_after: int) -> list[list[Pair]]:
    """The ways to pair this round: `best`, unless it would force a repeat that others avoid.

    Each pair has its lower side first.
    """
    sides = sorted(side for pair in best for side in pair)
    opponents = Counter(side for pair in unmet for side in pair)
    ahead = min(rounds_after, _ROUNDS_AHEAD, *(opponents[side] - 1 for side in sides))
    if ahead < 1 or _schedule(sides, unmet - set(best), ahead):
        return [best]
    return _schedule(sides, set(unmet), ahead + 1) or [best]


def _schedule(sides: list[int], unmet: set[Pair], rounds: int) -> list[list[Pair]]:
    """So many rounds that use no pair twice, or none if the search finds none. Uses up `unmet`."""
    size, steps = len(sides) // 2, 0
    chosen: list[Pair] = []

    def pair_up(waiting: list[int]) -> bool:
        nonlocal steps
        if not waiting:
            return len(chosen) == rounds * size or pair_up(sides)
        steps += 1
        first, *others = waiting
        for second in others:
            if (first, second) in unmet and steps < _MOST_STEPS:
                unmet.remove((first, second))
                chosen.append((first, second))
                if pair_up([side for side in others if side != second]):
                    return True
                unmet.add(chosen.pop())
        return False

    pair_up(sides)
    return [chosen[start : start + size] for start in range(0, len(chosen), size)]
