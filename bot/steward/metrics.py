"""What `/metrics` shows. Labels come from small fixed sets, and never name a person."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600)
_TURN = ("tier", "variant")

turns = Counter("steward_turns", "Turns taken.", _TURN, registry=REGISTRY)
turn_seconds = Histogram(
    "steward_turn_seconds",
    "From storing a message to the end of its turn.",
    _TURN,
    buckets=_SECONDS,
    registry=REGISTRY,
)
tokens = Counter("steward_tokens", "Model tokens used.", _TURN, registry=REGISTRY)
dollars = Counter("steward_dollars", "Their cost.", _TURN, registry=REGISTRY)
lateness = Histogram(
    "steward_reminder_lateness_seconds",
    "From an item's due time to the platform taking its message.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
queue_depth = Gauge("steward_queue_depth", "Entries in each queue.", ["queue"], registry=REGISTRY)
failures = Counter("steward_failures", "Warnings and errors logged.", ["where"], registry=REGISTRY)
