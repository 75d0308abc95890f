"""Lets a room's parts call it back without making a reference cycle.

A cycle stays in memory until a full garbage collection, which is rare, and holds up every room.
"""

from collections.abc import Callable
from typing import TypeVarTuple
from weakref import WeakMethod

Args = TypeVarTuple("Args")


def weakly(method: Callable[[*Args], None]) -> Callable[[*Args], None]:
    """Calls the method for as long as its object lives."""
    reference = WeakMethod(method)

    def call(*args: *Args) -> None:
        if alive := reference():
            alive(*args)

    return call
