"""A sentence that each client words in its reader's language."""

from __future__ import annotations

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """The `id` of a message in the catalogues, and the `values` that it names.

    Ids may change between versions. A client that lacks one shows the English text beside it.
    """

    id: str
    values: dict[str, Value] = {}


Value = bool | int | float | str | list[str | Phrase] | Phrase
