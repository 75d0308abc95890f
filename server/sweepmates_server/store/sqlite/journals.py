"""Rooms and their journals, in SQL."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import Final

import msgspec

from ..base import Commit, Journal
from .log import LAST_ROW, Log, rows_of

_unpack_entries: Final = msgspec.msgpack.Decoder(list[bytes]).decode


def create(db: Connection, room: str, codes: list[str], checkpoint: bytes, now: float) -> None:
    db.execute(f"INSERT INTO rooms (id, touched, filed) VALUES (?, ?, {LAST_ROW})", (room, now))
    db.execute("INSERT INTO checkpoints VALUES (?, ?)", (room, checkpoint))
    _add_codes(db, room, codes)


def change(db: Connection, log: Log, commit: Commit, now: float) -> None:
    """Leaves nothing of the room unfiled."""
    room = commit.room
    if commit.checkpoint is None:
        log.file(db, room, commit.entries)
    else:
        db.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?)", (room, commit.checkpoint))
        db.execute("DELETE FROM journal WHERE room = ?", (room,))
    db.execute(
        f"INSERT OR REPLACE INTO rooms (id, touched, filed) VALUES (?, ?, {LAST_ROW})", (room, now)
    )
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


def filed_entries(db: Connection, room: str) -> list[bytes]:
    filed = db.execute("SELECT entries FROM journal WHERE room = ? ORDER BY n", (room,))
    return [entry for (packed,) in filed.fetchall() for entry in _unpack_entries(packed)]


def load(db: Connection, room: str, now: float) -> Journal | None:
    with db:
        db.execute("BEGIN")
        found = db.execute(
            "SELECT CAST(checkpoint AS BLOB), touched FROM checkpoints JOIN rooms ON id = room"
            " WHERE room = ?",
            (room,),
        ).fetchall()
        if not found:
            return None
        [(checkpoint, touched)] = found
        entries = filed_entries(db, room)
        for _, at, _, unfiled in rows_of(db, room):
            entries += unfiled
            touched = max(touched, at)
    return Journal(checkpoint, entries, max(now - touched, 0))


def prune(db: Connection, before: float, keep: Collection[str], limit: int) -> int:
    """Drop up to `limit` rooms last touched `before`. Returns how many."""
    old = db.execute(
        "SELECT id FROM rooms WHERE touched < ? LIMIT ?", (before, limit + len(keep))
    ).fetchall()
    rooms = [room for (room,) in old if room not in keep][:limit]
    marks = ",".join("?" * len(rooms))
    db.execute(f"DELETE FROM rooms WHERE id IN ({marks})", rooms)
    for table in ("checkpoints", "codes", "journal"):
        db.execute(f"DELETE FROM {table} WHERE room IN ({marks})", rooms)
    return len(rooms)
