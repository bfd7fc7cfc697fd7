"""How many cases a fuzz test tries. `make test` repeats a few; `make fuzz` draws many new ones."""

import os

from hypothesis import HealthCheck, settings

IS_LONG = os.environ.get("PCAREPORT_FUZZ") == "long"
LONG_FACTOR = 20


def cases(quick):
    return settings(
        max_examples=quick * (LONG_FACTOR if IS_LONG else 1),
        derandomize=not IS_LONG,
        database=None,
        deadline=None,
        print_blob=True,
        suppress_health_check=[HealthCheck.too_slow],
    )
