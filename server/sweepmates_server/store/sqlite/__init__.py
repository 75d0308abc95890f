"""The store of a single server: one SQLite file in its data folder."""

from .store import SqliteStore

__all__ = ["SqliteStore"]
