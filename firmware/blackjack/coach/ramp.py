"""A ramp: the bet, in dollars, for each true count. A bet of 0 sits the round out."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Ramp = tuple[
        int, ...
    ]  # below a count of 0, it sits out up to some count, and then bets as at 0

COUNTS = range(-6, 11)  # floored; the first and the last hold for all beyond them
DEFAULT_UNITS = (1, 1, 2, 4, 8, 12, 12)  # from a count of -1
# A stored ramp follows the player to other limits. Every least bet divides this.
_PARTS_OF_LEAST_BET = 300
# The bets from -1 to +5; those from +6 to +10, where 0 is the same as the one before; and if the
# first is 0, for how many counts below 0 the player bets all the same.
_FORMAT, RAMP_BYTES = "<12HB", 25
_SHORT_RAMP = 7


def ramp_row(true_count: int) -> int:
    """The place in a ramp of the bet for that count."""
    return max(COUNTS[0], min(true_count, COUNTS[-1])) - COUNTS[0]


def bet_at(ramp: "Ramp", true_count: int) -> int:
    return ramp[ramp_row(true_count)]


def ramp_of(bets: "Sequence[int]", first_count: int = -1, sit_out: "int | None" = None) -> "Ramp":
    """The first and the last of the bets hold beyond them. Counts up to `sit_out` are watched."""
    ramp = list(bets[:1]) * ramp_row(first_count) + list(bets) + list(bets[-1:]) * len(COUNTS)
    watched = 0 if sit_out is None else ramp_row(sit_out) + 1
    return tuple([0] * watched + ramp[watched : len(COUNTS)])


def default_ramp(least_bet: int) -> "Ramp":
    return ramp_of([units * least_bet for units in DEFAULT_UNITS])


def ramp_bytes(ramp: "Ramp", least_bet: int) -> bytes:
    zero = ramp_row(0)
    fields = [bet * _PARTS_OF_LEAST_BET // least_bet for bet in ramp[:1] + ramp[zero:]]
    for place in range(len(fields) - 1, _SHORT_RAMP - 1, -1):
        fields[place] *= fields[place] != fields[place - 1]
    return struct.pack(_FORMAT, *(fields + [0 if ramp[0] else zero - ramp[:zero].count(0)]))


def read_ramp(data: "bytes | bytearray", least_bet: int) -> "Ramp":
    """To the nearest $5. A player who has stored none has the default."""
    fields, chip = struct.unpack_from(_FORMAT, data), 5 * _PARTS_OF_LEAST_BET
    if not any(fields):
        return default_ramp(least_bet)
    bets = [(parts * least_bet + chip // 2) // chip * 5 for parts in fields[1:-1]]
    for place in range(_SHORT_RAMP - 1, len(bets)):
        bets[place] = bets[place] or bets[place - 1]
    return ramp_of(bets, 0, None if fields[0] else -1 - fields[-1])


def is_ramp(ramp: "Ramp", least_bet: int, greatest_bet: int) -> bool:
    """One that can be played at that table, and that is stored without loss."""
    bets = [bet for bet in ramp if bet]
    if len(ramp) != len(COUNTS) or not bets or min(bets) < least_bet or max(bets) > greatest_bet:
        return False
    return read_ramp(ramp_bytes(ramp, least_bet), least_bet) == ramp
