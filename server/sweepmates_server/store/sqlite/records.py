"""Replays and each guest's records, in SQL. A game is a best time while its `best_of` is set."""

from sqlite3 import Connection

from ...rooms.record import Finished, Game, RoundRecord
from ..base import GuestRecords, Played, Totals, category_of
from ..packing import pack_played, pack_replay, unpack_played, unpack_replay

# Where pruning has got to among the replays: an age and an id.
Bookmark = tuple[float, str]


def add(db: Connection, finished: Finished, now: float) -> None:
    record = finished.record
    added = db.execute(
        "INSERT OR IGNORE INTO replays VALUES (?, ?, ?)", (record.id, now, pack_replay(record))
    )
    if added.rowcount:
        for game in finished.games:
            _add_game(db, game, now)


def _add_game(db: Connection, game: Game, now: float) -> None:
    category = category_of(game)
    if category:
        db.execute(
            "UPDATE games SET best_of = NULL WHERE guest = ? AND best_of = ? AND time_ms > ?",
            (game.guest, category, game.time_ms),
        )
    db.execute(
        "INSERT INTO games (guest, replay, at, time_ms, game, best_of) VALUES (?1, ?2, ?3, ?4, ?5,"
        " (SELECT ?6 WHERE NOT EXISTS (SELECT 1 FROM games WHERE guest = ?1 AND best_of = ?6)))",
        (game.guest, game.replay, now, game.time_ms, pack_played(Played(now, game)), category),
    )
    db.execute(
        "INSERT INTO totals VALUES (?1, 1, ?2, ?2, ?2) ON CONFLICT (guest) DO UPDATE SET"
        " played = played + 1, wins = wins + ?2, streak = (streak + 1) * ?2,"
        " best_streak = max(best_streak, (streak + 1) * ?2)",
        (game.guest, game.won),
    )


def load_replay(db: Connection, replay: str) -> RoundRecord | None:
    rows = db.execute("SELECT record FROM replays WHERE id = ?", (replay,)).fetchall()
    return unpack_replay(rows[0][0]) if rows else None


def load(db: Connection, guest: str, recent: int) -> GuestRecords:
    def games(which: str, *values: object) -> list[Played]:
        rows = db.execute(f"SELECT game FROM games WHERE guest = ? {which}", (guest, *values))
        return [unpack_played(game) for (game,) in rows.fetchall()]

    with db:
        db.execute("BEGIN")
        totals = db.execute(
            "SELECT played, wins, streak, best_streak FROM totals WHERE guest = ?", (guest,)
        ).fetchall()
        return GuestRecords(
            Totals(*totals[0]) if totals else Totals(),
            games("AND best_of IS NOT NULL ORDER BY best_of"),
            games("ORDER BY n DESC LIMIT ?", recent),
        )


def erase(db: Connection, guest: str) -> None:
    db.execute(
        "DELETE FROM replays WHERE id IN (SELECT replay FROM games WHERE guest = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE replay = replays.id AND guest != ?1)",
        (guest,),
    )
    db.execute("DELETE FROM games WHERE guest = ?", (guest,))
    db.execute("DELETE FROM totals WHERE guest = ?", (guest,))


def prune_games(db: Connection, before: float, limit: int) -> bool:
    """Drop up to `limit` old games that are no best time. Says whether there may be more."""
    dropped = db.execute(
        "DELETE FROM games WHERE n IN"
        " (SELECT n FROM games WHERE best_of IS NULL AND at < ? LIMIT ?)",
        (before, limit),
    )
    return dropped.rowcount == limit


def prune_replays(db: Connection, before: float, after: Bookmark, limit: int) -> Bookmark | None:
    """Of the next `limit` old replays, drop those that no game links to. None at the end."""
    old: list[Bookmark] = db.execute(
        "SELECT at, id FROM replays WHERE (at, id) > (?, ?) AND at < ? ORDER BY at, id LIMIT ?",
        (*after, before, limit),
    ).fetchall()
    db.execute(
        f"DELETE FROM replays WHERE id IN ({','.join('?' * len(old))})"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE replay = replays.id)",
        [replay for _, replay in old],
    )
    return old[-1] if len(old) == limit else None
