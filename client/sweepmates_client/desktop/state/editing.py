"""One line of text that is being typed."""

from sweepmates_client.text import plain

from .. import graphemes


class Line:
    """The selection runs between `anchor` and `caret`. `limit` is in code points."""

    def __init__(self, text: str = "", *, limit: int = 500) -> None:
        self.limit = limit
        self.set(text)

    def set(self, text: str) -> None:
        self.text = graphemes.cut(text, self.limit)
        self.anchor = self.caret = len(self.text)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.span
        return self.text[start:end]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, typed: str) -> bool:
        """Says whether all of it fitted."""
        start, end = self.span
        typed = plain(" ".join(typed.splitlines()).replace("\t", " "))
        kept = graphemes.cut(typed, self.limit - len(self.text) + end - start)
        self.text = self.text[:start] + kept + self.text[end:]
        self.anchor = self.caret = start + len(kept)
        return kept == typed

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def step(self, way: int, *, word: bool = False, selecting: bool = False) -> None:
        """Move the caret left for a `way` of -1, and right for 1."""
        if self.selected and not selecting:
            place = self.span[way > 0]
        elif not word:
            beyond = [at for at in graphemes.boundaries(self.text) if (at - self.caret) * way > 0]
            place = (min if way > 0 else max)(beyond, default=self.caret)
        elif way < 0:
            place = self.text[: self.caret].rstrip().rfind(" ") + 1
        else:
            place = len(self.text) - len(self.text[self.caret :].lstrip().partition(" ")[2])
        self.move_to(place, selecting=selecting)

    def erase(self, way: int, *, word: bool = False) -> None:
        if not self.selected:
            self.step(way, word=word, selecting=True)
        self.insert("")
