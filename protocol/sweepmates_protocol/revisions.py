"""Revisions of the protocol: what a client says that it understands, and what it may be sent.

A client gives its revision in `hello` and in the HTTP header `Sweepmates-Revision`. One that gives
none has revision 1, whose enums are closed and whose maps have only text for keys. From revision 2
a client passes over whatever it does not know.

Any client may be sent a new message, change or field. A new value of an enum or a new refusal
code needs a row in one of the tables here, and a test in tests/released fails until it has one.
"""

from collections.abc import Container
from typing import Final, NamedTuple

from .api import ListedRoom
from .errors import Code, Refused
from .phrases import Phrase
from .settings import Settings

FIRST_REVISION: Final = 1
REVISION: Final = 2
REVISION_HEADER: Final = "Sweepmates-Revision"


class Newer(NamedTuple):
    """Values of a field that only clients of this revision or a later one can follow."""

    field: str
    values: Container[object]
    revision: int


# A row for a setting, such as `mode`, keeps older clients out of the rooms and replays that have
# such a value. A row for any other field, such as `kind`, is a promise that its values appear only
# in those rooms.
NEWER_VALUES: Final[list[Newer]] = [
    Newer("mode", {"duel", "daily", "solo"}, 2),
    Newer("kind", {"bomb"}, 2),
]
# For each code that revision 1 lacks: the revision that brought it, and what older clients get.
NEWER_CODES: Final[dict[str, tuple[int, Code]]] = {
    Code.NOT_YOUR_TURN: (2, Code.NOT_PLAYING),
    Code.BANNED: (2, Code.KICKED),
    Code.ROOM_CLOSED: (2, Code.UNKNOWN_ROOM),
}


def understands(revision: int, *settings: Settings | ListedRoom) -> bool:
    """Whether a client of this revision can follow a room or a replay with these settings."""
    return not any(
        revision < newer.revision and getattr(each, newer.field, None) in newer.values
        for newer in NEWER_VALUES
        for each in settings
    )


def upgrade_needed() -> Refused:
    """The refusal of what a client does not understand, with a code that every client knows."""
    return Refused(Code.NOT_ALLOWED, Phrase("refusal-upgrade"))


def require_revision(revision: int, *settings: Settings) -> None:
    """Raises Refused if `settings` need a newer revision."""
    if not understands(revision, *settings):
        raise upgrade_needed()


def code_for(revision: int, code: str) -> str:
    """`code`, or the nearest to it that a client of this revision knows."""
    since, older = NEWER_CODES.get(code, (FIRST_REVISION, code))
    return code if revision >= since or older == code else code_for(revision, older)
