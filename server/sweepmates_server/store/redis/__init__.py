"""The store of a cluster: Redis or Valkey. Importing this needs the extra `cluster`."""

from .store import RedisStore

__all__ = ["RedisStore"]
