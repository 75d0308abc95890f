"""How much a test does, and how long it waits."""

import os

SOAK = os.environ.get("SOAK") == "1"
# Seconds that anything may take before a test gives up on it. Every timeout scales from this.
PATIENCE = float(os.environ.get("PATIENCE", "20"))


def count(*, few, full):
    """`few` under `make test`, `full` under `make soak`. Mark the test with `pytest.mark.soak`."""
    return full if SOAK else few
