"""Rooms and their journals, in SQL.

New entries go to `inbox`, which has no index: a group of them dirties one page, where an index by
room would dirty a page for each room. Every few thousand they are filed in `journal` together.
"""

from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import Final

from ..base import Commit, Journal

# Within the 999 values that any SQLite binds, and the statements that a connection keeps ready.
ROWS_AT_ONCE: Final = 128
_APPEND: Final = [
    "INSERT INTO inbox (at, room, entry) VALUES " + ",".join(["(?1, ?, ?)"] * rows)
    for rows in range(ROWS_AT_ONCE + 1)
]


def append(db: Connection, commits: Sequence[Commit], now: float) -> None:
    """One statement for up to ROWS_AT_ONCE entries, since each one costs turns at the GIL."""
    values: list[object] = []
    for commit in commits:
        for entry in commit.entries:
            values += (commit.room, entry)
    for start in range(0, len(values), 2 * ROWS_AT_ONCE):
        some = values[start : start + 2 * ROWS_AT_ONCE]
        db.execute(_APPEND[len(some) // 2], (now, *some))


def file_inbox(db: Connection) -> None:
    db.execute(
        "INSERT INTO journal (room, entry) SELECT room, entry FROM inbox"
        " WHERE room IN (SELECT id FROM rooms) ORDER BY room, n"
    )
    db.execute(
        "INSERT INTO rooms SELECT room, max(at) FROM inbox"
        " WHERE room IN (SELECT id FROM rooms) GROUP BY room"
        " ON CONFLICT (id) DO UPDATE SET touched = max(touched, excluded.touched)"
    )
    db.execute("DELETE FROM inbox")


def create(db: Connection, room: str, codes: list[str], checkpoint: bytes, now: float) -> None:
    db.execute("INSERT INTO rooms VALUES (?, ?)", (room, now))
    db.execute("INSERT INTO checkpoints VALUES (?, ?)", (room, checkpoint))
    _add_codes(db, room, codes)


def change(db: Connection, commit: Commit, now: float) -> None:
    room = commit.room
    db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", (room, now))
    if commit.checkpoint is None:
        append(db, [commit], now)
    else:
        db.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?)", (room, commit.checkpoint))
        db.execute("DELETE FROM journal WHERE room = ?", (room,))
        db.execute("DELETE FROM inbox WHERE room = ?", (room,))
    if commit.codes is not None:
        db.execute("DELETE FROM codes WHERE room = ?", (room,))
        _add_codes(db, room, commit.codes)


def _add_codes(db: Connection, room: str, codes: list[str]) -> None:
    db.executemany("INSERT INTO codes VALUES (?, ?)", [(code, room) for code in codes])


def find(db: Connection, code: str) -> str | None:
    rows = db.execute("SELECT room FROM codes WHERE code = ?", (code,)).fetchall()
    return rows[0][0] if rows else None


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchall()[0][0])


def load(db: Connection, room: str) -> Journal | None:
    rows = db.execute(
        "SELECT 0, 0, CAST(checkpoint AS BLOB) FROM checkpoints WHERE room = ?1"
        " UNION ALL SELECT 1, n, CAST(entry AS BLOB) FROM journal WHERE room = ?1"
        " UNION ALL SELECT 2, n, CAST(entry AS BLOB) FROM inbox WHERE room = ?1 ORDER BY 1, 2",
        (room,),
    ).fetchall()
    if not rows or rows[0][0] != 0:
        return None
    return Journal(rows[0][2], [row[2] for row in rows[1:]])


def prune(db: Connection, before: float, keep: Collection[str], limit: int) -> bool:
    """Drop up to `limit` rooms last touched `before`. Says whether there may be more."""
    file_inbox(db)
    old = db.execute(
        "SELECT id FROM rooms WHERE touched < ? LIMIT ?", (before, limit + len(keep))
    ).fetchall()
    rooms = [room for (room,) in old if room not in keep][:limit]
    marks = ",".join("?" * len(rooms))
    db.execute(f"DELETE FROM rooms WHERE id IN ({marks})", rooms)
    for table in ("checkpoints", "codes", "journal"):
        db.execute(f"DELETE FROM {table} WHERE room IN ({marks})", rooms)
    return len(rooms) == limit
