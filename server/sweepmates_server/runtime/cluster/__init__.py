"""Many nodes on one Redis. Importing this needs the extra `cluster`."""

from .registry import ClusterRegistry

__all__ = ["ClusterRegistry"]
