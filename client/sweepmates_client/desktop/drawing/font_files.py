"""Opens one font out of a collection, a file that holds several.

Noto Sans CJK keeps its Chinese and its Japanese forms in one, and pygame opens only the first.
"""

import mmap
from functools import cache
from pathlib import Path
from typing import IO, cast

import pygame
import pygame.freetype

# A collection begins with a tag, a version and a count, and then where each font starts.
_COUNT = slice(8, 12)
_STARTS = 12


@cache
def index_of(path: str, family: str, bold: bool) -> int:
    """The place in the file of this family, as pygame spells it, and if possible this weight."""
    with Path(path).open("rb") as file:
        head = file.read(_STARTS)
    if not head.startswith(b"ttcf"):
        return 0

    def suits(index: int) -> tuple[bool, bool]:
        font = pygame.freetype.Font(path, font_index=index)
        name = "".join(filter(str.isalnum, font.name.lower()))
        return name == family, font.style_name == ("Bold" if bold else "Regular")

    return max(range(int.from_bytes(head[_COUNT])), key=suits, default=0)


def open_font(path: str | None, index: int, size: int) -> pygame.Font:
    if not (path and index):
        return pygame.Font(path, size)
    with Path(path).open("rb") as file:
        # A private view of the file, in which the font that is wanted comes first.
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    start = _STARTS + 4 * index
    view[_STARTS : _STARTS + 4] = view[start : start + 4]
    return pygame.Font(cast(IO[bytes], view), size)
