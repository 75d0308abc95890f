"""The log: one row for each commit of the loop, holding the new entries of every room in it.

A row dirties one page, where a row for each room under an index would dirty a page for each.
Now and then a room's entries are filed in `journal` as one row, and `rooms.filed` says up to
which row of the log. A room's journal is what is filed, and then what the log has beyond that.
"""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Final

import msgspec

from ..base import NewEntries

pack: Final = msgspec.msgpack.Encoder().encode
_unpack_row: Final = msgspec.msgpack.Decoder(NewEntries).decode
LAST_ROW: Final = "(SELECT coalesce(max(n), 0) FROM log)"


class Log:
    """Keeps the unfiled entries in memory too, so that filing reads nothing.

    Only whoever has the writing connection may use it.
    """

    def __init__(self, db: Connection) -> None:
        self.unfiled: dict[str, list[bytes]] = {}
        # Entries appended since the log was last cut.
        self.length = 0
        self.touched: dict[str, float] = {}
        filed: dict[str, int | None] = {}
        for n, at, room, entries in rows_of(db):
            if room not in filed:
                query = "SELECT max(filed) FROM rooms WHERE id = ?"
                filed[room] = db.execute(query, (room,)).fetchall()[0][0]
            if (last := filed[room]) is not None and n > last:
                self._note([(room, entries)], at)

    def append(self, rooms: NewEntries, now: float, db: Connection) -> None:
        """One statement, which needs no transaction round it."""
        db.execute("INSERT INTO log (at, rooms) VALUES (?, ?)", (now, pack(rooms)))
        self._note(rooms, now)

    def file(self, db: Connection, room: str, more: list[bytes] | None = None) -> None:
        """File a room's entries, and any `more`. Call `forget` once that is committed."""
        if entries := self.unfiled.get(room, []) + (more or []):
            db.execute(
                "INSERT INTO journal (room, entries) SELECT id, ? FROM rooms WHERE id = ?",
                (pack(entries), room),
            )
            db.execute(
                f"UPDATE rooms SET filed = {LAST_ROW}, touched = max(touched, ?) WHERE id = ?",
                (self.touched.get(room, 0), room),
            )

    def forget(self, *rooms: str) -> None:
        for room in rooms:
            self.unfiled.pop(room, None)
            self.touched.pop(room, None)

    def _note(self, rooms: NewEntries, now: float) -> None:
        for room, entries in rooms:
            self.unfiled.setdefault(room, []).extend(entries)
            self.touched[room] = now
            self.length += len(entries)


def rows_of(
    db: Connection, room: str | None = None
) -> Iterator[tuple[int, float, str, list[bytes]]]:
    """Each row's number and time, with a room and its entries: all, or one room's unfiled ones."""
    if room is None:
        rows = db.execute("SELECT n, at, rooms FROM log ORDER BY n")
    else:
        rows = db.execute(
            "SELECT n, at, rooms FROM log WHERE n > (SELECT filed FROM rooms WHERE id = ?1)"
            " AND instr(rooms, CAST(?1 AS BLOB)) ORDER BY n",
            (room,),
        )
    for n, at, packed in rows.fetchall():
        for whose, entries in _unpack_row(packed):
            if room in (None, whose):
                yield n, at, whose, entries


def span(db: Connection) -> range:
    """The numbers of the log's rows."""
    [(first, last)] = db.execute(f"SELECT (SELECT min(n) FROM log), {LAST_ROW}").fetchall()
    return range(first or 1, last + 1)


def cut(db: Connection, last: int) -> None:
    """Drop the rows up to `last`. That one stays, empty, so that no number is used twice."""
    db.execute("DELETE FROM log WHERE n < ?", (last,))
    db.execute("UPDATE log SET rooms = ? WHERE n = ?", (pack([]), last))
