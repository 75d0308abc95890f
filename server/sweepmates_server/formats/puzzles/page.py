"""The page round the fields: one file, with no script and nothing to fetch."""

import base64
import gzip
import hashlib
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Final, NamedTuple

from sweepmates_protocol.phrases import Phrase
from sweepmates_protocol.settings import PRESETS

from ...game.dealing import deal
from ...game.layout import Layout
from .art import logo_url, theme_rules
from .field import Field, field

_DEFAULT_FIELDS: Final = 16

Named = Sequence[tuple[str | Phrase, Layout]]


class Page(NamedTuple):
    """`style_hash` is the source that lets a Content-Security-Policy allow its one stylesheet."""

    html: str
    style_hash: str


def fresh_fields() -> list[tuple[str | Phrase, Layout]]:
    """What the page holds by default: new Expert layouts that need no guess."""
    return [
        (Phrase("puzzles-field", {"number": number}), layout)
        for number in range(1, _DEFAULT_FIELDS + 1)
        for layout in deal(PRESETS["expert"], start=None, no_guess=True, seconds=30)
    ]


def puzzle_page(named: Named, *, home: str | None = None, language: str = "en") -> Page:
    """A page of these layouts, each under its name. With `home`, the logo is a link to it."""
    # Fluent is slow to import, and most workers never make this page.
    from sweepmates_protocol.wording import wording

    def say(text: str | Phrase) -> str:
        return escape(text if isinstance(text, str) else wording(language).text(text))

    fields = [field(n, say(name), layout, say) for n, (name, layout) in enumerate(named, 1)]
    title = say(Phrase("puzzles-title"))
    style, logo = _stylesheet(fields), logo_url()
    brand = f'<img src="{logo}" alt="" width=30 height=30>Sweepmates'
    brand = f'<a href="{escape(home)}">{brand}</a>' if home else f"<span>{brand}</span>"
    # The picker's radio buttons are siblings of the forms, so that `~` can show the chosen one.
    picker = "".join(
        f"<input type=radio name=field id=p{number} autocomplete=off "
        f'aria-label="{say(name)}"{" checked" * (number == 1)}>'
        f'<label for=p{number} title="{say(name)}">{number}</label>'
        for number, (name, _) in enumerate(named, 1)
    )
    html = f"""<!doctype html>
<html lang={language}>
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{title} · Sweepmates</title>
<link rel=icon href="{logo}">
<style>{style}</style>
<header>{brand}<h1>{title}</h1></header>
<p class=too-old>{say(Phrase("puzzles-too-old"))}</p>
<main{" class=single" * (len(fields) == 1)}>{picker}{"".join(each.html for each in fields)}
</main>
<footer>
<p>{say(Phrase("puzzles-rules"))}</p>
<p>{say(Phrase("puzzles-honour"))}</p>
</footer>
</html>
"""
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return Page(html, f"'sha256-{digest}'")


def zipped_page(named: Named | None, home: str, language: str) -> tuple[bytes, str]:
    """A server's whole job, for a worker: the page gzipped, and its style hash."""
    page = puzzle_page(named or fresh_fields(), home=home, language=language)
    return gzip.compress(page.html.encode(), compresslevel=6), page.style_hash


def _stylesheet(fields: list[Field]) -> str:
    frame, tiles, play = (
        (files(__package__) / f"{name}.css").read_text(encoding="utf-8")
        for name in ("frame", "tiles", "play")
    )
    numbers = range(1, len(fields) + 1)
    stand_ins = {
        ".PICKED": [f"#p{number}:checked ~ #f{number}" for number in numbers],
        ".CLEARED": [f".field:where({each.cleared})" for each in fields],
        ".CASCADED": list(dict.fromkeys(cells for each in fields for cells in each.opened)),
    }
    for stand_in, selectors in stand_ins.items():
        if selectors:
            play = play.replace(f"\n{stand_in}", "\n" + ",\n".join(selectors))
    return "\n".join([theme_rules(), frame, tiles, play, *(each.rules for each in fields)])
