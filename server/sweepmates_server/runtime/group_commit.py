"""One commit for each turn of the loop, holding what every room did in that turn."""

import asyncio
from collections.abc import Awaitable
from time import perf_counter
from typing import Protocol

from ..store.base import Commit, Store
from .metrics import Timings


class ChangedRoom(Protocol):
    """None of these methods raises."""

    def end_batch(self) -> Commit | None:
        """What the room has to store, if anything."""

    def release(self) -> None:
        """The batch is stored, and may be shown."""

    def release_after(self, stored: Awaitable[None]) -> None: ...


class GroupCommit:
    def __init__(self, store: Store, timings: Timings) -> None:
        self._store = store
        self._timings = timings
        self._changed: list[ChangedRoom] = []
        self._call_soon = asyncio.get_running_loop().call_soon

    def add(self, room: ChangedRoom) -> None:
        """Once for each of a room's batches."""
        if not self._changed:
            self._call_soon(self._commit)
        self._changed.append(room)

    def _commit(self) -> None:
        changed, self._changed = self._changed, []
        plain: list[tuple[ChangedRoom, Commit]] = []
        others: list[tuple[ChangedRoom, Commit]] = []
        entries = []
        for room in changed:
            commit = room.end_batch()
            if commit is None:
                room.release()
            elif commit.only_entries:
                plain.append((room, commit))
                entries.append((commit.room, commit.entries))
            else:
                others.append((room, commit))
        began = perf_counter()
        if plain and self._store.append_now(entries):
            self._timings.observe(perf_counter() - began)
            for room, _ in plain:
                room.release()
            plain = []
        for room, commit in plain + others:
            room.release_after(self._store.commit(commit))
