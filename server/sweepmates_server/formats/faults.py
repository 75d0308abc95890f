"""How every reader refuses a board."""

from typing import Final

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase, english
from sweepmates_protocol.settings import MAX_SIDE

# After a line number, the English goes on in lower case, but for a name such as MBF.
_PLAIN_WORDS: Final = ("A ", "Cell ", "The ", "There ", "These ", "This ")


def fault(cause: Phrase, line: int | None = None, code: Code = Code.BAD_LAYOUT) -> Refused:
    if not line:
        return Refused(code, cause)
    text = english(cause)
    if text.startswith(_PLAIN_WORDS):
        text = text[0].lower() + text[1:]
    phrase = Phrase("refusal-boards-on-line", {"line": str(line), "cause": cause})
    return Refused(code, f"Line {line}: {text}", phrase)


def check_sides(width: int, height: int, line: int | None = None) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        cause = Phrase("refusal-boards-sides", {"most": MAX_SIDE, "size": f"{width}x{height}"})
        raise fault(cause, line, Code.TOO_LARGE if width and height else Code.BAD_LAYOUT)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(text: str) -> str:
    """Someone's text, cut short and with its control characters made visible."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
