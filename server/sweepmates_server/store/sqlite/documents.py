"""Documents, in SQL."""

from sqlite3 import Connection

from ..base import Document

# Where pruning has got to: an age, a kind and an id.
Bookmark = tuple[float, str, str]


def put(db: Connection, document: Document, now: float) -> None:
    kind, name = document.kind, document.id
    keep = document.keep_seconds
    db.execute(
        "INSERT OR REPLACE INTO documents (kind, id, at, expires, body) VALUES (?, ?, ?, ?, ?)",
        (kind, name, now, None if keep is None else now + keep, document.body),
    )
    db.executemany(
        "INSERT OR IGNORE INTO document_guests VALUES (?, ?, ?)",
        [(kind, name, guest) for guest in document.guests],
    )


def add(db: Connection, document: Document, now: float) -> bytes:
    standing = load(db, document.kind, document.id, now)
    if standing is None:
        put(db, document, now)
    return document.body if standing is None else standing


def load(db: Connection, kind: str, name: str, now: float) -> bytes | None:
    rows = db.execute(
        "SELECT body FROM documents WHERE kind = ? AND id = ? AND coalesce(expires > ?, 1)",
        (kind, name, now),
    ).fetchall()
    return rows[0][0] if rows else None


def load_all(db: Connection, kind: str, now: float) -> dict[str, bytes]:
    rows = db.execute(
        "SELECT id, body FROM documents WHERE kind = ? AND coalesce(expires > ?, 1)"
        " ORDER BY at, id",
        (kind, now),
    )
    return dict(rows.fetchall())


def drop(db: Connection, kind: str, name: str) -> bool:
    return db.execute("DELETE FROM documents WHERE kind = ? AND id = ?", (kind, name)).rowcount > 0


def erase(db: Connection, guest: str) -> None:
    db.execute(
        "DELETE FROM documents WHERE (kind, id) IN"
        " (SELECT kind, id FROM document_guests AS own WHERE guest = ?1 AND NOT EXISTS"
        " (SELECT 1 FROM document_guests WHERE kind = own.kind AND id = own.id AND guest != ?1))",
        (guest,),
    )
    db.execute("DELETE FROM document_guests WHERE guest = ?", (guest,))


def prune_expired(db: Connection, now: float, limit: int) -> bool:
    """Says whether there may be more."""
    dropped = db.execute(
        "DELETE FROM documents WHERE rowid IN"
        " (SELECT rowid FROM documents WHERE expires <= ? LIMIT ?)",
        (now, limit),
    )
    return dropped.rowcount == limit


def prune_old(db: Connection, before: float, after: Bookmark, limit: int) -> Bookmark | None:
    """Drop the next `limit` old results, but no replay that a game links to. None at the end."""
    old: list[Bookmark] = db.execute(
        "SELECT at, kind, id FROM documents WHERE (at, kind, id) > (?, ?, ?) AND at < ?"
        " AND expires IS NULL ORDER BY at, kind, id LIMIT ?",
        (*after, before, limit),
    ).fetchall()
    db.executemany(
        "DELETE FROM documents WHERE kind = ?1 AND id = ?2"
        " AND NOT (kind = 'replay' AND EXISTS (SELECT 1 FROM games WHERE replay = ?2))",
        [(kind, name) for _, kind, name in old],
    )
    return old[-1] if len(old) == limit else None
