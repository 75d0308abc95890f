"""The page round the fields: one file, with no script and nothing to fetch."""

import base64
import gzip
import hashlib
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Final, NamedTuple

from sweepmates_protocol.settings import PRESETS

from ...game.dealing import deal
from ...game.layout import Layout
from .art import logo_url, theme_rules
from .field import Field, field

_DEFAULT_FIELDS: Final = 16


class Page(NamedTuple):
    """`style_hash` is the source that lets a Content-Security-Policy allow its one stylesheet."""

    html: str
    style_hash: str


def fresh_fields() -> list[tuple[str, Layout]]:
    """What the page holds by default: new Expert layouts that need no guess."""
    return [
        (f"Field {number}", layout)
        for number in range(1, _DEFAULT_FIELDS + 1)
        for layout in deal(PRESETS["expert"], start=None, no_guess=True, seconds=30)
    ]


def puzzle_page(named: Sequence[tuple[str, Layout]], *, home: str | None = None) -> Page:
    """A page of these layouts, each under its name. With `home`, the logo is a link to it."""
    fields = [field(number, *pair) for number, pair in enumerate(named, 1)]
    style, logo = _stylesheet(fields), logo_url()
    brand = f'<img src="{logo}" alt="" width=30 height=30>Sweepmates'
    brand = f'<a href="{escape(home)}">{brand}</a>' if home else f"<span>{brand}</span>"
    # The picker's radio buttons are siblings of the forms, so that `~` can show the chosen one.
    picker = "".join(
        f"<input type=radio name=field id=p{number} autocomplete=off "
        f'aria-label="{escape(name)}"{" checked" * (number == 1)}>'
        f'<label for=p{number} title="{escape(name)}">{number}</label>'
        for number, (name, _) in enumerate(named, 1)
    )
    html = f"""<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<title>Puzzles · Sweepmates</title>
<link rel=icon href="{logo}">
<style>{style}</style>
<header>{brand}<h1>Puzzles</h1></header>
<main{" class=single" * (len(fields) == 1)}>{picker}{"".join(each.html for each in fields)}
</main>
<footer>
<p>A number counts the mines round its cell. Win by digging every safe cell, or by flagging every
mine and nothing else.</p>
<p>This page is HTML and CSS alone, and works offline. So its mines can be read in its source: play
it on your honour. It keeps nothing either: reloading starts every field afresh.</p>
</footer>
</html>
"""
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return Page(html, f"'sha256-{digest}'")


def zipped_page(named: Sequence[tuple[str, Layout]] | None, home: str) -> tuple[bytes, str]:
    """A server's whole job, for a worker: the page gzipped, and its style hash."""
    page = puzzle_page(named or fresh_fields(), home=home)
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
