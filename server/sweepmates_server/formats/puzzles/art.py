"""The puzzle page's colours and drawings. The colours and the logo are the browser client's."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Final
from urllib.parse import quote

_ICONS: Final = {
    "clock": '<circle cx="12" cy="13" r="8"/><path d="M12 9v4l2.5 2M10 2h4"/>',
    "dig": '<path d="M17 3l4 4M19 5l-9 9M8 11l5 5-3 3c-2 2-5 2-7 2 0-2 0-5 2-7z"/>',
    "flag": '<path d="M7 3v18M4 21h8"/><path d="M7 4l12 4.5L7 13z" fill="currentColor"/>',
    "mine": '<path d="M12 3v18M3 12h18M5.6 5.6l12.8 12.8M5.6 18.4L18.4 5.6"/>'
    '<circle cx="12" cy="12" r="5" fill="currentColor"/>',
    "restart": '<path d="M4.5 14a8 8 0 1 0 1-6.5L4 10M4 4v6h6"/>',
}

# A drawing is strokes on a square of 100: a path, the name of its colour, and its width.
_Stroke = tuple[str, str, int]
_CLOTH: Final = "M39 18 77 36 39 54Z"
_POLE: Final = ("M36 17V75M26 76H52", "flag-pole", 7)
_CROSS: Final = "M24 22 76 74M76 22 24 74"


def _mine(ink: str, ground: str) -> list[_Stroke]:
    spikes = "M50 16V84M16 50H84M27 27 73 73M73 27 27 73"
    return [(spikes, ink, 8), ("M50 50h.01", ink, 48), ("M42 42h.01", ground, 12)]


_DRAWINGS: Final[dict[str, list[_Stroke]]] = {
    "flag": [(_CLOTH, "flag", 6), _POLE],
    "swept": [(_CLOTH, "hint", 6), _POLE],
    "wrong": [(_CLOTH, "flag", 6), _POLE, (_CROSS, "tile-open", 19), (_CROSS, "ink", 9)],
    "mine": _mine("mine", "danger-soft"),
    "exploded": _mine("on-exploded", "tile-exploded"),
    "start": [
        ("M50 50h.01", "on-accent", 62),
        ("M50 50h.01", "accent", 44),
        ("M50 50h.01", "on-accent", 18),
    ],
}


def icon(name: str, label: str = "") -> str:
    meaning = f'role=img aria-label="{label}"' if label else "aria-hidden=true"
    return f'<svg class=icon viewBox="0 0 24 24" {meaning}>{_ICONS[name]}</svg>'


def logo_url() -> str:
    return _svg_url(_browser_file("images/icon.svg").strip())


def theme_rules() -> str:
    """The theme's custom properties, and each drawing in its colours as `--NAME-art`."""
    theme = _browser_file("styles/theme.css")
    light, dark = _properties(theme, ":root"), _properties(theme, ':root[data-theme="dark"]')
    return (
        f":root {{ color-scheme: light dark; {_declarations(light)} }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ {_declarations(light | dark)} }} }}"
    )


def _properties(stylesheet: str, selector: str) -> dict[str, str]:
    block = stylesheet.split(f"{selector} {{")[1].split("}")[0]
    return dict(re.findall(r"--([\w-]+):\s*([^;]+);", block))


def _declarations(colours: dict[str, str]) -> str:
    # A picture in a URL can't see the page's custom properties, so each theme has its own.
    art = {f"{name}-art": f'url("{_drawn(name, colours)}")' for name in _DRAWINGS}
    return " ".join(f"--{name}: {value};" for name, value in (colours | art).items())


def _drawn(name: str, colours: dict[str, str]) -> str:
    paths = "".join(
        f'<path d="{path}" stroke="{colours[ink]}" stroke-width="{width}" '
        f'fill="{colours[ink] if path.endswith("Z") else "none"}"/>'
        for path, ink, width in _DRAWINGS[name]
    )
    return _svg_url(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" '
        f'stroke-linecap="round" stroke-linejoin="round">{paths}</svg>'
    )


def _svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg, safe="/=:")


def _browser_file(name: str) -> str:
    # Found but not imported: the server depends on no code of the client's.
    package = find_spec("sweepmates_client")
    assert package and package.origin
    return (Path(package.origin).with_name("browser") / name).read_text(encoding="utf-8")
