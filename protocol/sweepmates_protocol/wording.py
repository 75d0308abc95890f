"""Words phrases from the Fluent catalogues in `locales/`, as platform/i18n.js does in the page."""

from functools import cache
from pathlib import Path
from typing import Any, Final

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

from .phrases import Phrase, Value

LOCALES: Final = Path(__file__).with_name("locales")
SOURCE_LANGUAGE: Final = "en"


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir())


@cache
def parts() -> list[str]:
    """The files of a catalogue. A message's id begins with the name of its file."""
    return sorted(path.stem for path in (LOCALES / SOURCE_LANGUAGE).glob("*.ftl"))


def read_part(language: str, part: str) -> ast.Resource:
    """Empty where a translation has yet to be made."""
    path = LOCALES / language / f"{part}.ftl"
    return parse(path.read_text("utf-8") if path.exists() else "", with_spans=False)


class Wording:
    """One language, with English for what it lacks. A file is read when it is first wanted."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Our English is British, whose lists have no comma before "and".
        self.locale = Locale.parse("en-GB" if language == SOURCE_LANGUAGE else language, sep="-")
        functions: dict[str, Any] = {"ORDINAL": self.locale.ordinal_form}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._unread = set(parts())

    def has(self, message_id: str) -> bool:
        for part in [part for part in self._unread if message_id.startswith(f"{part}-")]:
            for language in dict.fromkeys([self.language, SOURCE_LANGUAGE]):
                self._bundle.add_resource(read_part(language, part))
            self._unread.discard(part)
        return self._bundle.has_message(message_id)

    def text(self, phrase: Phrase) -> str:
        """Raises KeyError for an id that no catalogue has."""
        if not self.has(phrase.id):
            raise KeyError(phrase.id)
        pattern = self._bundle.get_message(phrase.id).value
        assert pattern
        values = {key: self._plain(value) for key, value in phrase.values.items()}
        return str(self._bundle.format_pattern(pattern, values)[0])

    def _plain(self, value: Value) -> str | float:
        if isinstance(value, Phrase):
            return self.text(value)
        if isinstance(value, list):
            return format_list([str(self._plain(item)) for item in value], locale=self.locale)
        return str(value).lower() if isinstance(value, bool) else value


@cache
def wording(language: str) -> Wording:
    return Wording(language)


def english(phrase: Phrase) -> str:
    return wording(SOURCE_LANGUAGE).text(phrase)
