"""A profile as bytes, and back. frame.py and layout.py give the format."""

import struct
from binascii import crc32

from blackjack.core.cards import DECK_SIZE
from blackjack.core.table import Table
from blackjack.game.part_list import PARTS
from blackjack.game.profile import CASINO_MODE, CLASSIC_MODE, SETTINGS, Profile
from blackjack.save.frame import MARK, VERSION
from blackjack.save.layout import (
    HALF_DECK,
    ROUND_PARTS,
    RULE_PARTS,
    SCORE_PARTS,
    SEATING_PARTS,
    SETTINGS_PART,
    STATISTICS_PARTS,
    TABLE_FORMAT,
    TABLE_PARTS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.game.record import Data

_ZEROS = bytes(255)  # a board finds an empty record in this ten times as fast as `any` would


def encode(profile: Profile) -> bytes:
    save = bytearray()
    encode_into(save, profile)
    return bytes(save)


def encode_into(save: bytearray, profile: Profile) -> None:
    """What keeps its length goes first, so that a move shifts few bytes of the save."""
    save[:] = MARK + bytes((VERSION,))  # a board keeps the room that it had

    def add(number: int, data: "bytes | Data") -> None:
        save.append(number)
        save.append(len(data))
        save.extend(data)

    tables, records = profile.tables, profile.parts
    modes = [CLASSIC_MODE, CASINO_MODE] + [
        mode for mode, number in SCORE_PARTS if records[number] not in _ZEROS
    ]
    add(SETTINGS_PART, bytes([getattr(profile, setting[0]) for setting in SETTINGS]))
    for mode in modes:
        add(TABLE_PARTS[mode], _encode_table(tables[mode], profile.coached[mode]))
    for number, statistics in zip(STATISTICS_PARTS, profile.statistics):
        add(number, statistics.data)
    for mode in modes:
        if mode in RULE_PARTS and tables[mode].rules.casino:
            add(RULE_PARTS[mode], tables[mode].rules.as_bytes())
    for number, _ in PARTS:
        if records[number] not in _ZEROS:
            add(number, records[number])
    for mode in modes:
        table = tables[mode]
        if table.others or table.odd_half:
            moves = table.round.others_moves() if table.round else ""
            add(SEATING_PARTS[mode], bytes((table.others, table.odd_half)) + moves.encode())
        if table.round:
            dealt = table.shoe.dealt
            add(ROUND_PARTS[mode], bytes([len(dealt)] + dealt) + table.round.moves.encode())
    save.extend(struct.pack("<I", crc32(save)))


def decode(data: bytes, entropy: "Callable[[], bytes]") -> Profile:
    """Raises NewerSaveError, or ValueError for anything else that is not a whole, sane save."""
    from blackjack.save.reader import read_profile  # late, so that a board can let it go

    return read_profile(data, entropy)


def _encode_table(table: Table, coached: int) -> bytes:
    copies = table.shoe.copies
    # Long integers pack the nibbles in C.
    low = int.from_bytes(copies[:HALF_DECK], "little")
    high = int.from_bytes(copies[HALF_DECK:DECK_SIZE], "little")
    fields = [coached, table.shoe.ran_out, table.chosen_bet, table.idle_bankroll]
    nibbles = (low | high << 4).to_bytes(HALF_DECK, "little")
    return struct.pack(TABLE_FORMAT, *(fields + table.generator.state + [nibbles]))
