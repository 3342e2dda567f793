"""Finds a screen by its route, which is its class's name: `HelloScreen` is "hello"."""

from blackjack.screens.route_list import ROUTES

# Where the game starts, by `Profile.place`.
PLACES: "tuple[str, ...]" = (
    "title",
    "table",
    "strategy_drill",
    "count_drill",
    "tour_table",
    "challenge_table",
    "trainer",
    "drills",
    "index_drill",
    "tray_drill",
)
# A board has no room for one of these beside the menus that led to it, so those are put away.
ALONE: "tuple[str, ...]" = (
    "places", "strategy_drill", "index_drill", "count_run", "quiz_drill", "tour", "stop", "lesson",
    "checkout", "checkout_report", "practice", "skills", "drills", "ramp",
)  # fmt: skip
HOME = "home"  # where going back leads when nothing lies beneath
RESIDENT = "table"  # never let go, so that a hand is always one press away
SAVE_TROUBLE = "save_trouble"


def find(route: str) -> "list[str]":
    """Its module and its class."""
    lines = ROUTES.encode()  # a board counts its way to each place in a string, but not in bytes
    start = lines.find(b"\n" + route.encode() + b" ")
    if start < 0:
        raise ValueError("no screen has the route %r; run `make generate`" % route)
    return lines[start + len(route) + 2 : lines.find(b"\n", start + 1)].decode().split(":")
