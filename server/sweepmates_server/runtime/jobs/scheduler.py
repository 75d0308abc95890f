"""Whose job runs next."""

from typing import Final, NamedTuple


class Asker(NamedTuple):
    """Whom a job is for: a room's id, and a client's address. Either may be unknown."""

    room: str = ""
    address: str = ""


UNKNOWN: Final = Asker()
