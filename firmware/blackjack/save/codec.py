"""A profile as bytes, and back. docs/saves.md gives the format."""

import struct
from binascii import crc32

from blackjack.core.cards import DECK_SIZE
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.core.table import BET_LADDER, Table
from blackjack.save.profile import SETTINGS, Profile
from blackjack.save.statistics import HISTORY_ROUNDS, Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 1
_MAGIC = b"PBJ"

# Section numbers. Where there are two, Casino's follows Classic's.
_SETTINGS, _TRAINER, _TABLE, _STATISTICS, _ROUND, _END = 1, 2, 3, 5, 7, 9

_HALF_DECK = DECK_SIZE // 2
_LOW_NIBBLES = int.from_bytes(b"\x0f" * _HALF_DECK, "little")
_TABLE_FORMAT = "<BBHI8H26s"
_COUNTERS_FORMAT = "<8IhHH"
_COUNTERS = (
    "rounds",
    "won",
    "lost",
    "pushed",
    "naturals",
    "best_bankroll",
    "decisions",
    "good_decisions",
    "streak",
    "longest_win_streak",
    "longest_loss_streak",
)
_TIMES_FORMAT = "<4I"


class NewerSaveError(ValueError):
    pass


def encode(profile: Profile) -> bytes:
    settings = bytes([getattr(profile, name) for name, _ in SETTINGS])
    times_ms = profile.best_count_times_ms
    trainer = struct.pack(_TIMES_FORMAT, *times_ms) + profile.drill.packed
    # Rounds vary in length, so they go last: the rest then keeps its place from save to save.
    sections = [settings, trainer]
    sections += [_encode_table(table) for table in profile.tables]
    sections += [_encode_statistics(statistics) for statistics in profile.statistics]
    sections += [_encode_round(table) for table in profile.tables]
    pieces = [_MAGIC, bytes((VERSION,))]
    for number, section in enumerate(sections, _SETTINGS):
        pieces.append(bytes((number, len(section))))
        pieces.append(section)
    body = b"".join(pieces)
    return body + struct.pack("<I", crc32(body))


def decode(data: bytes, entropy: "Callable[[], bytes]") -> Profile:
    """Raises NewerSaveError, or ValueError for anything else that is not a whole, sane save."""
    _require(len(data) >= 8 and data[:3] == _MAGIC, "not a save")
    _require(data[-4:] == struct.pack("<I", crc32(data[:-4])), "wrong checksum")
    if data[3] > VERSION:
        raise NewerSaveError("save version %d" % data[3])
    _require(data[3] == VERSION, "no such version")
    profile = Profile(entropy)
    body = data[4:-4]
    previous = 0
    while body:
        _require(len(body) >= 2 and len(body) >= 2 + body[1], "a section is cut short")
        number, end = body[0], 2 + body[1]
        _require(previous < number < _END, "a section is out of place")
        _decode_section(profile, number, body[2:end])
        previous, body = number, body[end:]
    return profile


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _unpack(layout: str, data: bytes) -> tuple:
    # Each runtime has its own exception for a wrong length.
    _require(len(data) == struct.calcsize(layout), "a section has the wrong length")
    return struct.unpack(layout, data)


def _decode_section(profile: Profile, number: int, data: bytes) -> None:
    if number == _SETTINGS:
        _require(len(data) <= len(SETTINGS), "unknown settings")
        for (name, choices), value in zip(SETTINGS, data):
            _require(value < len(choices), "a setting is out of range")
            setattr(profile, name, value)
    elif number == _TRAINER:
        drill_starts = -len(profile.drill.packed)
        profile.best_count_times_ms = list(_unpack(_TIMES_FORMAT, data[:drill_starts]))
        profile.drill.packed = bytearray(data[drill_starts:])
    elif number < _STATISTICS:
        _decode_table(profile.tables[number - _TABLE], data)
    elif number < _ROUND:
        _decode_statistics(profile.statistics[number - _STATISTICS], data)
    elif data:
        _decode_round(profile.tables[number - _ROUND], data)


def _encode_table(table: Table) -> bytes:
    rules, copies = table.rules, table.shoe.copies
    flags = (
        rules.hits_soft_17
        | rules.pays_6_to_5 << 1
        | rules.double_after_split << 2
        | rules.surrender << 3
        | rules.shuffle_every_round << 4
        | table.shoe.ran_out << 5
    )
    # Long integers pack the nibbles in C.
    low = int.from_bytes(copies[:_HALF_DECK], "little")
    high = int.from_bytes(copies[_HALF_DECK:DECK_SIZE], "little")
    return (
        struct.pack("<BBHI", rules.decks, flags, table.chosen_bet, table.idle_bankroll)
        + struct.pack("<8H", *table.generator.state)
        + (low | high << 4).to_bytes(_HALF_DECK, "little")
    )


def _decode_table(table: Table, data: bytes) -> None:
    fields = _unpack(_TABLE_FORMAT, data)
    decks, flags, table.chosen_bet, table.idle_bankroll = fields[:4]
    if table.rules.casino:
        table.change_rules(Rules(decks, *[bool(flags >> bit & 1) for bit in range(5)]))
    table.generator.state = list(fields[4:12])
    shoe = table.shoe
    nibbles = int.from_bytes(fields[12], "little")
    shoe.copies[:_HALF_DECK] = (nibbles & _LOW_NIBBLES).to_bytes(_HALF_DECK, "little")
    high = nibbles >> 4 & _LOW_NIBBLES
    shoe.copies[_HALF_DECK:DECK_SIZE] = high.to_bytes(_HALF_DECK, "little")
    shoe.remaining = sum(shoe.copies)
    shoe.ran_out = bool(flags >> 5 & 1)
    _require(max(shoe.copies) <= shoe.decks, "too many cards")
    _require(any(table.generator.state), "the generator is stuck at zero")
    _require(table.chosen_bet in BET_LADDER, "no such bet")
    _require(table.rules.casino or table.bet, "Classic cannot be broke")


def _encode_statistics(statistics: Statistics) -> bytes:
    counters = [getattr(statistics, name) for name in _COUNTERS]
    return struct.pack(_COUNTERS_FORMAT, *counters) + statistics.history


def _decode_statistics(statistics: Statistics, data: bytes) -> None:
    history_starts = -2 * HISTORY_ROUNDS
    for name, value in zip(_COUNTERS, _unpack(_COUNTERS_FORMAT, data[:history_starts])):
        setattr(statistics, name, value)
    statistics.history = bytearray(data[history_starts:])
    _require(statistics.good_decisions <= statistics.decisions, "accuracy over 100%")


def _encode_round(table: Table) -> bytes:
    if not table.round:
        return b""
    dealt = table.shoe.dealt
    return bytes([len(dealt)] + dealt) + table.round.moves.encode()


def _decode_round(table: Table, data: bytes) -> None:
    """Plays the saved moves again on the saved cards, which also proves them legal."""
    dealt = list(data[1 : 1 + data[0]])
    _require(len(dealt) == data[0] and all(card < DECK_SIZE for card in dealt), "no such card")
    to_come = list(dealt)

    def draw() -> int:
        _require(to_come, "too few cards")
        return to_come.pop(0)

    game_round = Round(table.rules, draw, table.chosen_bet, table.idle_bankroll)
    for move in data[1 + data[0] :]:
        game_round.play(chr(move))
    _require(not to_come, "too many cards")
    game_round.draw = table.shoe.draw
    table.shoe.dealt = dealt
    table.round = game_round
