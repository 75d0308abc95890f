"""A grader that shares nothing with the generator: it plays as a person would, slowly."""

from itertools import combinations, permutations, product


def grade_of(layout):
    """`easy`, `medium` or `hard`: the least that clears it from its start. None if none does."""
    rules = {"easy": _single, "medium": _pair, "hard": _three_by_trial}
    mines = set(layout.mines)
    cells = set(product(range(layout.width), range(layout.height)))
    around = {
        (x, y): cells & set(product((x - 1, x, x + 1), (y - 1, y, y + 1))) - {(x, y)}
        for x, y in cells
    }
    opened, flagged, hardest = {layout.start}, set(), 0
    while opened != cells - mines:
        numbers = [
            (covered, len(around[cell] & mines) - len(around[cell] & flagged))
            for cell in opened
            if (covered := around[cell] - opened - flagged)
        ]
        for level, rule in enumerate(rules.values()):
            safe, mined = rule(numbers)
            if safe or mined:
                hardest = max(hardest, level)
                break
        else:
            return None
        assert mined <= mines and not safe & mines
        opened |= safe
        flagged |= mined
    return list(rules)[hardest]


def _single(numbers):
    safe = {cell for covered, needs in numbers if needs == 0 for cell in covered}
    return safe, {cell for covered, needs in numbers if needs == len(covered) for cell in covered}


def _pair(numbers):
    for (one, needs), (other, other_needs) in permutations(numbers, 2):
        if one & other and one != other and needs - other_needs == len(one - other):
            return other - one, one - other
    return set(), set()


def _three_by_trial(numbers):
    """Try every way to put mines round three numbers, and see what all those ways agree on."""
    for three in combinations(numbers, 3):
        if sum(bool(a & b) for (a, _), (b, _) in combinations(three, 2)) < 2:
            continue
        ways, seen = [set()], set()
        for covered, needs in three:
            ways = [
                way | set(more)
                for way in ways
                if len(way & covered) <= needs
                for more in combinations(covered - seen, needs - len(way & covered))
            ]
            seen |= covered
        safe, mined = seen - set.union(*ways), set.intersection(*ways)
        if safe or mined:
            return safe, mined
    return set(), set()
