"""What `/metrics` reports. No label ever holds a token, a room code or an address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """Each server has a registry of its own, so that several can run in one process."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.rooms = self._gauge("rooms", "Rooms in memory.")
        self.connections = self._gauge("connections", "Open sockets.")
        self.moves = self._counter("moves", "Moves made.")
        self.refusals = self._counter("refusals", "What the guards turned down.", "guard")
        self.move_seconds = self._histogram("move_seconds", "From a move's arrival to its ack.")
        self.commit_seconds = self._histogram("commit_seconds", "Time to store a batch of moves.")
        self.loop_lag_seconds = self._histogram("loop_lag_seconds", "How late the loop runs.")

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(name, meaning, namespace="sweepmates", registry=self.registry)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, namespace="sweepmates", registry=self.registry)

    def _histogram(self, name: str, meaning: str) -> Histogram:
        return Histogram(
            name, meaning, namespace="sweepmates", registry=self.registry, buckets=_SECONDS
        )
