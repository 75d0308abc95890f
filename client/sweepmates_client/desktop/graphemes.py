"""Text as a reader counts it: an emoji, a flag or a letter with its accents is one character."""

import regex


def boundaries(text: str) -> list[int]:
    """The places where it can be cut, from 0 to its length."""
    return [0, *(match.end() for match in regex.finditer(r"\X", text))]


def cut(text: str, length: int) -> str:
    """As many whole characters as fit in `length` code points."""
    return text[: max(place for place in boundaries(text[: length + 1]) if place <= length)]


def first(text: str) -> str:
    return text[: boundaries(text)[1]] if text else ""
