"""Names in a sentence."""

from typing import Final

_NAMES_SHOWN: Final = 3


def listed(names: list[str]) -> str:
    if len(names) > _NAMES_SHOWN + 1:
        names = [*names[:_NAMES_SHOWN], f"{len(names) - _NAMES_SHOWN} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
