"""The file's format, as the steps that build it."""

from typing import Final

# "Swpm", which tells our file from any other SQLite database.
APPLICATION_ID: Final = 0x5377706D

# A file's format version is the number of these that it has been through. Never edit one that has
# been released: add another.
MIGRATIONS: Final = (
    """
    CREATE TABLE rooms (id TEXT PRIMARY KEY, touched REAL NOT NULL) WITHOUT ROWID;
    CREATE INDEX rooms_by_age ON rooms (touched);
    CREATE TABLE checkpoints (room TEXT PRIMARY KEY, checkpoint BLOB NOT NULL);
    CREATE TABLE codes (code TEXT PRIMARY KEY, room TEXT NOT NULL) WITHOUT ROWID;
    CREATE INDEX codes_by_room ON codes (room);

    CREATE TABLE inbox (
        n INTEGER PRIMARY KEY, room TEXT NOT NULL, at REAL NOT NULL, entry BLOB NOT NULL
    );
    CREATE TABLE journal (n INTEGER PRIMARY KEY, room TEXT NOT NULL, entry BLOB NOT NULL);
    CREATE INDEX journal_by_room ON journal (room);

    CREATE TABLE replays (id TEXT PRIMARY KEY, at REAL NOT NULL, record BLOB NOT NULL);
    CREATE INDEX replays_by_age ON replays (at, id);
    CREATE TABLE games (
        n INTEGER PRIMARY KEY,
        guest TEXT NOT NULL,
        replay TEXT NOT NULL,
        at REAL NOT NULL,
        time_ms INTEGER,
        best_of TEXT,
        game BLOB NOT NULL
    );
    CREATE INDEX games_by_guest ON games (guest);
    CREATE INDEX games_by_replay ON games (replay);
    CREATE INDEX games_by_age ON games (at) WHERE best_of IS NULL;
    CREATE UNIQUE INDEX bests ON games (guest, best_of) WHERE best_of IS NOT NULL;
    CREATE TABLE totals (
        guest TEXT PRIMARY KEY,
        played INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        streak INTEGER NOT NULL DEFAULT 0,
        best_streak INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
    """,
    # `list_of` packs one entry as a list of entries.
    """
    INSERT INTO journal (room, entry)
        SELECT room, entry FROM inbox WHERE room IN (SELECT id FROM rooms) ORDER BY n;
    UPDATE rooms SET touched = max(touched, (SELECT max(at) FROM inbox WHERE room = id))
        WHERE id IN (SELECT room FROM inbox);
    DROP TABLE inbox;
    UPDATE journal SET entry = list_of(CAST(entry AS BLOB));
    ALTER TABLE journal RENAME COLUMN entry TO entries;
    ALTER TABLE rooms ADD COLUMN filed INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE log (n INTEGER PRIMARY KEY, at REAL NOT NULL, rooms BLOB NOT NULL);

    CREATE TABLE documents (
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        at REAL NOT NULL,
        expires REAL,
        body BLOB NOT NULL,
        PRIMARY KEY (kind, id)
    );
    CREATE INDEX documents_by_age ON documents (at, kind, id) WHERE expires IS NULL;
    CREATE INDEX documents_by_expiry ON documents (expires) WHERE expires IS NOT NULL;
    CREATE TABLE document_guests (
        kind TEXT NOT NULL, id TEXT NOT NULL, guest TEXT NOT NULL, PRIMARY KEY (kind, id, guest)
    ) WITHOUT ROWID;
    CREATE INDEX documents_by_guest ON document_guests (guest);
    CREATE TRIGGER guests_go_with_their_document AFTER DELETE ON documents BEGIN
        DELETE FROM document_guests WHERE kind = old.kind AND id = old.id;
    END;
    INSERT INTO documents SELECT 'replay', id, at, NULL, record FROM replays;
    DROP TABLE replays;
    """,
)
