"""A profile as bytes, and back. docs/saves.md gives the format."""

import struct

from blackjack.core.cards import DECK_SIZE
from blackjack.core.round import Round
from blackjack.core.rules import RULES, Rules
from blackjack.core.table import Table
from blackjack.game.profile import RECORDS, SETTINGS, STAKES, Profile
from blackjack.game.statistics import COUNTERS, HISTORY_ROUNDS, Statistics
from blackjack.save.frame import VERSION, NewerSaveError, join, require, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The numbers of parts, by mode, which never change. Profile's RECORDS have the rest.
_SETTINGS = 1
_TABLES = (3, 4, 11)
_STATISTICS = (5, 6)
_ROUNDS = (7, 8, 17)
_RULES = (0, 9, 10)  # Classic's cannot change

_HALF_DECK = DECK_SIZE // 2
_LOW_NIBBLES = int.from_bytes(b"\x0f" * _HALF_DECK, "little")
_TABLE_FORMAT = "<BBHI8H26s"
_COUNTERS_FORMAT = "<8IhHH"


def encode(profile: Profile) -> bytes:
    """What keeps its length goes first, so that a move shifts few bytes of the save."""
    parts: list[bytes] = []

    def add(number: int, data: "bytes | bytearray") -> None:
        parts.append(bytes((number, len(data))) + data)

    tables = profile.tables
    modes = (0, 1, 2) if any(profile.visit) else (0, 1)
    add(_SETTINGS, bytes([getattr(profile, setting[0]) for setting in SETTINGS]))
    for mode in modes:
        add(_TABLES[mode], _encode_table(tables[mode], profile.coached[mode]))
    for number, statistics in zip(_STATISTICS, profile.statistics):
        counters = [getattr(statistics, name) for name in COUNTERS]
        add(number, struct.pack(_COUNTERS_FORMAT, *counters) + statistics.history)
    for mode in modes:
        if tables[mode].rules.casino:
            add(_RULES[mode], _encode_rules(tables[mode].rules))
    for number, name, _ in RECORDS:
        if any(getattr(profile, name)):
            add(number, getattr(profile, name))
    for mode in modes:
        table = tables[mode]
        if table.round:
            dealt = table.shoe.dealt
            add(_ROUNDS[mode], bytes([len(dealt)] + dealt) + table.round.moves.encode())
    return join(parts)


def decode(data: bytes, entropy: "Callable[[], bytes]") -> Profile:
    """Raises NewerSaveError, or ValueError for anything else that is not a whole, sane save."""
    listed = split(data)
    parts = {part[0]: part[2:] for part in listed}
    require(len(parts) == len(listed), "a part comes twice")
    if data[3] < VERSION:
        from blackjack.save.version1 import upgrade

        upgrade(parts)

    def take(number: int, longest: int = 255) -> bytes:
        """A part may be missing or short, and what it lacks keeps its default."""
        part = parts.pop(number, b"")
        if len(part) > longest:
            raise NewerSaveError("part %d has grown" % number)
        return part

    profile = Profile(entropy)
    for (name, choice_count, _), value in zip(SETTINGS, take(_SETTINGS, len(SETTINGS))):
        require(value < choice_count, "a setting is out of range")
        setattr(profile, name, value)
    for number, name, length in RECORDS:
        record = take(number, length)
        getattr(profile, name)[: len(record)] = record
    profile.casino.change_stakes(STAKES[profile.stakes])
    for mode, table in enumerate(profile.tables):
        if mode and _RULES[mode] in parts:
            table.change_rules(_decode_rules(take(_RULES[mode], len(RULES))))
        if _TABLES[mode] in parts:
            profile.coached[mode] = _decode_table(table, take(_TABLES[mode]))
        _decode_round(table, take(_ROUNDS[mode]))
    for number, statistics in zip(_STATISTICS, profile.statistics):
        if number in parts:
            _decode_statistics(statistics, take(number))
    if parts:
        raise NewerSaveError("part %d is unknown" % min(parts))
    return profile


def _unpack(layout: str, data: bytes) -> tuple:
    # Each runtime has its own exception for a wrong length.
    require(len(data) == struct.calcsize(layout), "a part has the wrong length")
    return struct.unpack(layout, data)


def _encode_rules(rules: Rules) -> bytearray:
    data = bytearray(len(RULES))
    for option, _, place, _ in RULES:
        data[place] = getattr(rules, option)
    return data


def _decode_rules(data: bytes) -> Rules:
    return Rules(**{rule[0]: data[rule[2]] for rule in RULES if rule[2] < len(data)})  # type: ignore[arg-type]


def _encode_table(table: Table, coached: int) -> bytes:
    copies = table.shoe.copies
    # Long integers pack the nibbles in C.
    low = int.from_bytes(copies[:_HALF_DECK], "little")
    high = int.from_bytes(copies[_HALF_DECK:DECK_SIZE], "little")
    return (
        struct.pack("<BBHI", coached, table.shoe.ran_out, table.chosen_bet, table.idle_bankroll)
        + struct.pack("<8H", *table.generator.state)
        + (low | high << 4).to_bytes(_HALF_DECK, "little")
    )


def _decode_table(table: Table, data: bytes) -> int:
    """Returns what the coach has said."""
    fields = _unpack(_TABLE_FORMAT, data)
    coached, ran_out, table.chosen_bet, table.idle_bankroll = fields[:4]
    table.generator.state = list(fields[4:12])
    shoe = table.shoe
    nibbles = int.from_bytes(fields[12], "little")
    shoe.copies[:_HALF_DECK] = (nibbles & _LOW_NIBBLES).to_bytes(_HALF_DECK, "little")
    high = nibbles >> 4 & _LOW_NIBBLES
    shoe.copies[_HALF_DECK:DECK_SIZE] = high.to_bytes(_HALF_DECK, "little")
    shoe.remaining = sum(shoe.copies)
    shoe.ran_out = bool(ran_out)
    require(max(shoe.copies) <= shoe.decks, "too many cards")
    require(any(table.generator.state), "the generator is stuck at zero")
    require(table.chosen_bet in table.ladder, "no such bet")
    require(table.rules.has_money or table.bet, "Classic cannot be broke")
    return int(coached)


def _decode_statistics(statistics: Statistics, data: bytes) -> None:
    history_starts = -2 * HISTORY_ROUNDS
    for name, value in zip(COUNTERS, _unpack(_COUNTERS_FORMAT, data[:history_starts])):
        setattr(statistics, name, value)
    statistics.history = bytearray(data[history_starts:])
    require(statistics.good_decisions <= statistics.decisions, "accuracy over 100%")


def _decode_round(table: Table, data: bytes) -> None:
    """Plays the saved moves again on the saved cards, which also proves them legal."""
    if not data:
        return
    dealt = list(data[1 : 1 + data[0]])
    require(len(dealt) == data[0] and all(card < DECK_SIZE for card in dealt), "no such card")
    to_come = list(dealt)

    def draw() -> int:
        require(to_come, "too few cards")
        return to_come.pop(0)

    game_round = Round(table.rules, draw, table.chosen_bet, table.idle_bankroll)
    for move in data[1 + data[0] :]:
        game_round.play(chr(move))
    require(not to_come, "too many cards")
    game_round.draw = table.shoe.draw
    table.shoe.dealt = dealt
    table.round = game_round
