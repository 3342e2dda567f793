"""The stops of the Tour, in the order in which they are taught."""

from blackjack.game.profile import CHECKOUT, STARS_PART, Profile
from blackjack.game.record import Part, Several, declared_bytes
from blackjack.game.stop import Stop, stars_at

# A stop's number, its file, and the bankroll that opens its table in the Casino. The number is its
# place in the save, so it never changes, and a new stop takes the next one wherever it stands.
_STOPS = (
    (1, "blackjack.game.stops.living_room", 0),
    (2, "blackjack.game.stops.kitchen", 1100),
    (3, "blackjack.game.stops.diner", 1250),
    (4, "blackjack.game.stops.riverboat", 1500),
    (5, "blackjack.game.stops.tahoe", 1750),
    (6, "blackjack.game.stops.boardwalk", 2000),
    (7, "blackjack.game.stops.strip", 5000),
    (14, "blackjack.game.stops.reno", 2500),
    (8, "blackjack.game.stops.monte_carlo", 7500),
    (9, "blackjack.game.stops.train", 3500),
    (10, "blackjack.game.stops.liner", 4000),
    (11, "blackjack.game.stops.macau", 10000),
    (12, "blackjack.game.stops.downtown", 3000),
    (13, "blackjack.game.stops.penthouse", 25000),
    (15, "blackjack.game.stops.front_door", 4500),
    (CHECKOUT, "blackjack.game.stops.checkout", None),
)
NUMBERS = [stop[0] for stop in _STOPS]
ROAD = [number for number in NUMBERS if number != CHECKOUT]


class Stars(Part):
    """`Profile.stars` has these bytes."""

    NUMBER = STARS_PART
    by_stop = Several(len(NUMBERS), 8)
    LENGTH = declared_bytes()


def _row(number: int) -> "tuple[int, str, int | None]":
    if number not in NUMBERS:
        raise ValueError("there is no stop %d" % number)
    return _STOPS[NUMBERS.index(number)]


def stop_numbered(number: int) -> Stop:
    """Only that one is loaded, since a board has no room for them all."""
    stop: Stop = __import__(_row(number)[1], None, None, ("ThisStop",)).ThisStop(number)
    return stop


def opening_bankroll(number: int) -> int:
    return _row(number)[2] or 0


def is_open(profile: Profile, number: int) -> bool:
    """A star opens the next stop, and all before it. A stop that came later shuts nobody out."""
    if number in (ROAD[0], CHECKOUT):
        return True
    opener = ROAD.index(number) - 1
    while opener and ROAD[opener] > number:
        opener -= 1
    return any(stars_at(profile, each) for each in ROAD[opener:])
