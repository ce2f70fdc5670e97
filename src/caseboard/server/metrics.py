"""What a server counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.rooms = Gauge("caseboard_rooms", "Tables in memory.", registry=registry)
        self.tables = Gauge("caseboard_tables", "Tables in the store.", registry=registry)
        self.sockets = Gauge("caseboard_sockets", "Open WebSockets.", registry=registry)
        self.commits = Histogram(
            "caseboard_commit_seconds",
            "Commits, by the time that each took to reach the disk.",
            buckets=(0.002, 0.01, 0.025, 0.1, 0.5, 2),
            registry=registry,
        )
        self.changes = Counter("caseboard_changes", "Changes stored.", registry=registry)
        self.refusals = Counter(
            "caseboard_refusals", "Refusals, by their code.", ["error"], registry=registry
        )
        self.bot_failures = Counter(
            "caseboard_bot_failures", "Bots that raised or ran out of time.", registry=registry
        )

    def note_commit(self, changes: int, seconds: float) -> None:
        self.changes.inc(changes)
        self.commits.observe(seconds)
