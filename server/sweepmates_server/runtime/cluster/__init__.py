"""Many nodes on one Redis. Importing this needs the extra `cluster`."""

from .hall import ClusterHall

__all__ = ["ClusterHall"]
