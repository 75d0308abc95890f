"""The window's language, and its messages. A process has one window, and so one language.

A scene is laid out again whenever the pointer moves, so what has been worded once is kept.
"""

from datetime import date
from functools import lru_cache, reduce

from babel.dates import format_date
from babel.numbers import format_decimal, format_percent, get_decimal_symbol
from msgspec import msgpack

from sweepmates_protocol.errors import Refused
from sweepmates_protocol.phrases import Phrase
from sweepmates_protocol.wording import SOURCE_LANGUAGE, Wording, wording

_current = wording(SOURCE_LANGUAGE)


def set_language(language: str) -> None:
    global _current
    _current = wording(language)
    # Now, so that no frame waits for a file to be parsed.
    _current.read("")


def t(message_id: str, /, **values: bool | float | str | tuple[str, ...]) -> str:
    """A message. A tuple among the values is a list."""
    return _text(_current, message_id, **values)


def worded(phrase: Phrase | None, english: str) -> str:
    """What the server said."""
    return _worded(_current, msgpack.encode(phrase), english) if phrase else english


def refusal_text(refused: Refused) -> str:
    return _current.refusal(refused)


def shown_name(name: str) -> str:
    """A player's name, which is translated if the server gave it."""
    return _name(_current, name)


def sentences(*parts: str) -> str:
    """One after another, leaving out the empty ones."""
    said = [part for part in parts if part] or [""]
    return reduce(lambda first, second: t("common-sentences", first=first, second=second), said)


def number_text(number: float, digits: int = 0) -> str:
    return _number(_current, number, digits)


def percent_text(percent: int) -> str:
    return _percent(_current, percent)


def decimal_point() -> str:
    return get_decimal_symbol(_current.locale)


def day_text(day: str) -> str:
    """`day` is written 2030-01-31."""
    return format_date(date.fromisoformat(day), "long", locale=_current.locale)


@lru_cache(2048, typed=True)
def _text(
    language: Wording, message_id: str, /, **values: bool | float | str | tuple[str, ...]
) -> str:
    return language.text(
        Phrase(message_id, {k: list(v) if isinstance(v, tuple) else v for k, v in values.items()})
    )


@lru_cache(1024)
def _worded(language: Wording, phrase: bytes, english: str) -> str:
    return language.worded(msgpack.decode(phrase, type=Phrase), english)


@lru_cache(1024)
def _name(language: Wording, name: str) -> str:
    return language.name(name)


@lru_cache(512)
def _number(language: Wording, number: float, digits: int) -> str:
    return format_decimal(number, "#,##0" + f".{'0' * digits}" * bool(digits), language.locale)


@lru_cache(256)
def _percent(language: Wording, percent: int) -> str:
    return format_percent(percent / 100, locale=language.locale)
