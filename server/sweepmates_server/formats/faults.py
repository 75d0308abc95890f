"""How every reader refuses a board."""

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.settings import MAX_SIDE


def fault(cause: str, line: int | None = None) -> Refused:
    """`cause` is a sentence that starts in lower case, so that it can follow a line number."""
    message = f"Line {line}: {cause}" if line else cause[0].upper() + cause[1:]
    return Refused(Code.BAD_LAYOUT, message)


def check_sides(width: int, height: int, line: int | None = None) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        refusal = fault(f"a board's sides run from 1 to {MAX_SIDE}, not {width}x{height}.", line)
        raise Refused(Code.TOO_LARGE, refusal.message) if width and height else refusal


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(text: str) -> str:
    """Someone's text, cut short and with its control characters made visible."""
    return repr(text if len(text) <= 24 else text[:24] + "…")
