"""A sentence that each client words in its reader's language."""

from __future__ import annotations

import pickle
import re
from functools import lru_cache
from typing import Final

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    """The `id` of a message in the catalogues, and the `values` that it names.

    Ids may change between versions. A client that lacks one shows the English text beside it.
    """

    id: str
    values: dict[str, Value] = {}


Value = bool | int | float | str | list[str | Phrase] | Phrase

_GIVEN_NAME: Final = re.compile(
    r"(Guest|A removed guest|(?:Beginner|Intermediate|Expert) bot)(?: ([1-9][0-9]{0,2}))?"
)


def english(phrase: Phrase) -> str:
    """The text that goes beside a phrase."""
    # A phrase cannot be hashed, so the cache goes by its pickle.
    return _english(pickle.dumps(phrase))


@lru_cache(maxsize=1024)
def _english(pickled: bytes) -> str:
    # Fluent is slow to import, and most workers and scripts never word anything.
    from .wording import SOURCE_LANGUAGE, wording

    return wording(SOURCE_LANGUAGE).text(pickle.loads(pickled))


def given_name(name: str) -> Phrase | None:
    """The phrase for a name that a server gives, such as "Expert bot 2". None for any other.

    Names are stored and sent in English. `shownName` in platform/i18n.js has the same rule.
    """
    found = _GIVEN_NAME.fullmatch(name)
    if not found:
        return None
    kind = found[1].removeprefix("A ").split()[0].lower()
    given = Phrase("common-given-name", {"kind": kind})
    if found[2]:
        return Phrase("common-numbered-name", {"given": given, "number": int(found[2])})
    return given
