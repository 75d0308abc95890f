"""Commits on the loop: the shared log, its filing, and a disk that is locked, slow or stuck."""

import asyncio
import random
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from support.scale import PATIENCE
from sweepmates_server.store.base import Commit, InDoubt, Journal, StoreFailed
from sweepmates_server.store.sqlite import SqliteStore, housekeeping, writer
from sweepmates_server.store.sqlite.folder import FILE

ROOMS = [f"room{n}" for n in range(40)]


@pytest.fixture
async def store(tmp_path):
    store = await SqliteStore.open(tmp_path)
    for room in ROOMS:
        await store.create_room(room, [], b"start")
    yield store
    await store.close()


def before_each_write(store, act):
    """Stands for the disk, by acting inside SQLite's own call."""
    store._folder.writing.set_trace_callback(lambda statement: act())


def rows_in_log(folder):
    with closing(sqlite3.connect(folder / FILE)) as db:
        return db.execute("SELECT count(*) FROM log").fetchone()[0]


@pytest.mark.parametrize("seed", range(3))
async def test_journals_are_whole_through_filing_checkpoints_and_restarts(store, tmp_path, seed):
    draw, filing = random.Random(seed), []
    expected = {room: Journal(b"start", []) for room in ROOMS}
    for step in range(400):
        rooms = [(room, [f"{step} room1".encode()]) for room in draw.sample(ROOMS, 3)]
        if draw.random() < 0.1:
            room, entries = rooms.pop()
            await store.commit(Commit(room=room, entries=entries, checkpoint=entries[0]))
            expected[room] = Journal(entries[0], [])
        if not store.append_now(rooms):
            for room, entries in rooms:
                codes = draw.choice([None, [room]])
                await store.commit(Commit(room=room, entries=entries, codes=codes))
        for room, entries in rooms:
            expected[room].entries.extend(entries)
        if step % 70 == 0:
            filing.append(asyncio.create_task(store._housekeeping.file_log()))
        if step % 150 == 149:
            await asyncio.gather(*filing)
            await store.close()
            store = await SqliteStore.open(tmp_path)
        room = draw.choice(ROOMS)
        assert await store.load_room(room) == expected[room]
    await asyncio.gather(*filing, store._housekeeping.file_log())
    assert {room: await store.load_room(room) for room in ROOMS} == expected
    await store.close()
    assert rows_in_log(tmp_path) == 1


async def test_the_log_and_the_write_ahead_file_are_cut_without_being_asked(tmp_path, monkeypatch):
    monkeypatch.setattr(housekeeping, "LOG_ENTRIES", 100)
    monkeypatch.setattr(housekeeping, "WAL_BYTES", 100_000)
    monkeypatch.setattr(housekeeping, "_EVERY_SECONDS", 0.01)
    store = await SqliteStore.open(tmp_path)
    await store.create_room("den", [], b"start")
    header = (tmp_path / f"{FILE}-wal").read_bytes()[:32]
    await asyncio.gather(*(store.commit(Commit(room="den", entries=[b"a"])) for _ in range(100)))
    async with asyncio.timeout(PATIENCE):
        while rows_in_log(tmp_path) > 1 or (tmp_path / f"{FILE}-wal").read_bytes()[:32] == header:
            await store.trouble()
            await asyncio.sleep(0.01)
    assert await store.load_room("den") == Journal(b"start", [b"a"] * 100)
    await store.close()


async def test_the_loop_does_not_wait_for_a_lock(store, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "_LOCK_SECONDS", 0.05)
    with closing(sqlite3.connect(tmp_path / FILE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not store.append_now([("room0", [b"a"])])
        with pytest.raises(StoreFailed, match="locked"):
            await store.commit(Commit(room="room0", entries=[b"a"]))
    assert await store.trouble() is None
    assert store.append_now([("room0", [b"b"])])
    assert await store.load_room("room0") == Journal(b"start", [b"b"])


async def test_a_slow_disk_is_left_to_the_thread_and_a_stuck_one_fails(store, monkeypatch):
    monkeypatch.setattr(writer, "STALL_SECONDS", 0.05)
    before_each_write(store, lambda: time.sleep(writer.SLOW_SECONDS * 1.1))
    assert store.append_now([("room0", [b"slow"])])
    mended = threading.Event()
    before_each_write(store, lambda: mended.wait(PATIENCE))
    assert not store.append_now([("room0", [b"stuck"])])
    with pytest.raises(InDoubt):
        await store.commit(Commit(room="room0", entries=[b"stuck"]))
    assert await store.trouble() == writer.STALLED
    # A room must not be loaded while a write to it may still land.
    for attempt in (store.load_room("room0"), store.commit(Commit(room="room1", entries=[b"a"]))):
        with pytest.raises(StoreFailed, match="does not answer"):
            await attempt
    mended.set()
    await store._writer._working
    assert await store.trouble() is None
    assert await store.load_room("room0") == Journal(b"start", [b"slow", b"stuck"])
