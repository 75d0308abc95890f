"""The page's colours, read from its stylesheet so that the two cannot drift apart."""

import re
from functools import cache
from importlib.resources import files

Palette = dict[str, str]


def page_file(*path: str) -> str:
    return files("sweepmates_client").joinpath("/".join(("browser", *path))).read_text("utf-8")


@cache
def palette(dark: bool) -> Palette:
    """Hex colours by the name of their custom property, such as `tile-open`."""
    ui = page_file("styles", "theme.css")
    colours: Palette = {}
    for selector in (":root", ':root[data-theme="dark"]')[: 1 + dark]:
        rule = ui.partition(f"\n{selector} {{")[2].partition("}")[0]
        colours.update(re.findall(r"--([\w-]+):\s*(#[0-9a-fA-F]+);", rule))
    return colours
