"""Revisions of the protocol: what a client says that it understands, and what it may be sent.

A client gives its revision in `hello` and in the HTTP header `Sweepmates-Revision`. One that gives
none has revision 1, whose enums are closed and whose maps have only text for keys. From revision 2
a client passes over whatever it does not know.

Any client may be sent a new message, change or field. A new value of an enum or a new refusal
code needs a row in one of the tables here, and a test fails until it has one.
"""

from typing import Final

from .errors import Code, Refused
from .settings import Settings

FIRST_REVISION: Final = 1
REVISION: Final = 2
REVISION_HEADER: Final = "Sweepmates-Revision"

# The revision that a client needs for a room in which a setting has this value. A new value of any
# other enum, such as a phase, may appear only in such a room.
NEWER_SETTINGS: Final[dict[tuple[str, object], int]] = {}
# For each code that revision 1 lacks: the revision that brought it, and what older clients get.
NEWER_CODES: Final[dict[str, tuple[int, Code]]] = {}


def revision_for(settings: Settings) -> int:
    """The oldest revision that can follow a room or a replay with these settings."""
    needed = (
        revision
        for (name, value), revision in NEWER_SETTINGS.items()
        if getattr(settings, name) == value
    )
    return max(needed, default=FIRST_REVISION)


def require_revision(revision: int, *settings: Settings) -> None:
    """Raises Refused, with a code that every client knows, if `settings` need a newer revision."""
    if any(revision < revision_for(each) for each in settings):
        raise Refused(
            Code.NOT_ALLOWED,
            "This game needs a newer Sweepmates. Upgrade yours, or open the link in a browser.",
        )


def code_for(revision: int, code: str) -> str:
    """`code`, or the nearest to it that a client of this revision knows."""
    since, older = NEWER_CODES.get(code, (FIRST_REVISION, code))
    return code if revision >= since else code_for(revision, older)
