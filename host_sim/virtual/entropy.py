"""The entropy of a seed, which is the same in the simulator and on the web page."""

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def seeded_entropy(seed: int) -> "Callable[[], bytes]":
    requests = -1

    def entropy() -> bytes:
        nonlocal requests
        requests += 1
        return hashlib.sha256(("%d/%d" % (seed, requests)).encode()).digest()

    return entropy
