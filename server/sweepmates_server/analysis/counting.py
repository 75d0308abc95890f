"""Count the ways to lay mines that fit some clues.

The cells are taken one at a time along the border. Ways that leave every clue needing the same
number of mines have the same future, so they are counted together, and the work stays small as
long as few clues are half done at any time.
"""

import math
from collections import Counter
from typing import Final, NamedTuple

from .position import Clues, touching

_MAX_STATES: Final = 1_000_000

# The mines that each clue still needs, at four bits a clue; and the mines laid so far.
_State = tuple[int, int]


class TooHard(Exception):
    """There are too many ways to count."""


class _Stop(NamedTuple):
    """A cell, and for each of its clues the place of its bits and its cells still to come."""

    cell: int
    clues: list[tuple[int, int]]

    def follow(self, state: _State) -> tuple[_State | None, _State | None]:
        """The state after a safe cell here, and after a mine; None where a clue forbids it."""
        needs, laid = state
        fewer, may_be_safe, may_be_mine = needs, True, True
        for shift, to_come in self.clues:
            need = needs >> shift & 15
            may_be_safe &= need <= to_come
            may_be_mine &= need > 0
            fewer -= 1 << shift
        return state if may_be_safe else None, (fewer, laid + 1) if may_be_mine else None


def totals(clues: Clues, *, max_states: int) -> set[int]:
    """How many mines the clues' cells can hold in all. Empty if the clues contradict each other."""
    return {laid for _, laid in _sweep(clues, _route(clues), max_states)[-1]}


def chances(clues: Clues, *, mines: int, elsewhere: int) -> tuple[dict[int, float], float]:
    """The chance of a mine in each of the clues' cells, and in any of so many cells `elsewhere`."""
    route = _route(clues)
    layers = _sweep(clues, route, _MAX_STATES)
    ends = layers.pop()
    onward = {end: math.comb(elsewhere, mines - end[1]) if end[1] <= mines else 0 for end in ends}
    common = math.gcd(*onward.values())
    onward = {end: ways // common for end, ways in onward.items()}
    everything = sum(ends[end] * onward[end] for end in ends)
    left_over = sum(ends[end] * onward[end] * (mines - end[1]) for end in ends)
    risks = {}
    for stop, layer in zip(reversed(route), reversed(layers), strict=True):
        mined, earlier = 0, {}
        for state, ways in layer.items():
            if_safe, if_mine = (onward[after] if after else 0 for after in stop.follow(state))
            earlier[state] = if_safe + if_mine
            mined += ways * if_mine
        risks[stop.cell] = mined / everything
        onward = earlier
    return risks, left_over / (everything * max(elsewhere, 1))


def _sweep(clues: Clues, route: list[_Stop], max_states: int) -> list[Counter[_State]]:
    """The ways to reach each state, before the first cell and after every one."""
    if any(not 0 <= clue.mines <= len(clue.cells) for clue in clues.values()):
        return [Counter()]
    needs = sum(clue.mines << 4 * place for place, clue in enumerate(clues.values()))
    layers = [Counter({(needs, 0): 1})]
    for stop in route:
        layer: Counter[_State] = Counter()
        for state, ways in layers[-1].items():
            for after in stop.follow(state):
                if after:
                    layer[after] += ways
        layers.append(layer)
        max_states -= len(layer)
        if max_states < 0:
            raise TooHard
    return layers


def _route(clues: Clues) -> list[_Stop]:
    """Always finish the clue that is nearest to done, so that few are open at once."""
    speakers = touching(clues)
    shifts = {at: 4 * place for place, at in enumerate(clues)}
    to_come = {at: set(clue.cells) for at, clue in clues.items()}
    route = []
    for first in clues:
        begun = {first}
        while begun:
            nearest = min(begun, key=lambda at: len(to_come[at]))
            for cell in sorted(to_come[nearest]):
                for at in speakers[cell]:
                    to_come[at].remove(cell)
                    begun.add(at)
                route.append(_Stop(cell, [(shifts[at], len(to_come[at])) for at in speakers[cell]]))
            begun.remove(nearest)
    return route
