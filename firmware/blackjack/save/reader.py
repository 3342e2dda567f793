"""A save's bytes as a profile, with every check that they make sense."""

import struct

from blackjack.coach.ramp import is_ramp
from blackjack.coach.strategy import Coach
from blackjack.core.cards import DECK_SIZE
from blackjack.core.rules import RULES, rules_from_bytes
from blackjack.core.table import LADDER_UNITS, MOST_OTHERS, Table
from blackjack.game.choices import count_choices
from blackjack.game.profile import (
    AT_TOUR,
    CHALLENGE_MODE,
    CHECKOUT,
    LEAST_BETS,
    SETTINGS,
    OwnTable,
    Profile,
)
from blackjack.save.frame import VERSION, NewerSaveError, require, split
from blackjack.save.layout import (
    HALF_DECK,
    ROUND_PARTS,
    RULE_PARTS,
    SEATING_PARTS,
    SETTINGS_PART,
    STATISTICS_PARTS,
    TABLE_FORMAT,
    TABLE_PARTS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_EARLIER_PARTS = (13, 16, 19, 22)
_LOW_NIBBLES = int.from_bytes(b"\x0f" * HALF_DECK, "little")


def read_profile(data: bytes, entropy: "Callable[[], bytes]") -> Profile:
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
    for (name, default), value in zip(SETTINGS, take(SETTINGS_PART, len(SETTINGS))):
        if value != default and name != "venue":
            require(value < count_choices(name), "a setting is out of range")
        setattr(profile, name, value)
    own = OwnTable(profile)
    if OwnTable.NUMBER in parts:  # a rule that came later has its default
        own.rules.data[:] = profile.casino.rules.as_bytes()
    for number, record in profile.parts.items():
        if number in parts:
            part = take(number, len(record))
            record[: len(part)] = part
    least_bet = LEAST_BETS[profile.stakes]
    profile.casino.change_least_bet(least_bet)
    if any(profile.ramp_record):  # the default needs no check, which would delay the start
        require(is_ramp(profile.ramp, least_bet, least_bet * LADDER_UNITS[-1]), "no such ramp")
    if profile.venue:
        require(profile.venue != CHECKOUT, "no such place")
        require(own.stakes < len(LEAST_BETS) and own.others <= MOST_OTHERS, "no such table")
        rules_from_bytes(bytes(own.rules.data))
    for mode, table in enumerate(profile.tables):
        if RULE_PARTS.get(mode) in parts:
            table.change_rules(rules_from_bytes(take(RULE_PARTS[mode], len(RULES))))
        others_moves = _decode_seating(
            table, take(SEATING_PARTS[mode]) if mode in SEATING_PARTS else b""
        )
        if TABLE_PARTS[mode] in parts:
            profile.coached[mode] = _decode_table(table, take(TABLE_PARTS[mode]))
        _decode_round(table, take(ROUND_PARTS[mode]), others_moves)
    require(not profile.tables[CHALLENGE_MODE].chosen_bet % 10, "no such bet")
    for number, statistics in zip(STATISTICS_PARTS, profile.statistics):
        if number in parts:
            require(len(parts[number]) == statistics.LENGTH, "a part has the wrong length")
            statistics.data[:] = take(number)
            require(statistics.good_decisions <= statistics.decisions, "accuracy over 100%")
    if any(number in parts for number in _EARLIER_PARTS):
        from blackjack.save import earlier_records

        earlier_records.upgrade(profile, take)
    _check_stops(profile)
    if parts:
        raise NewerSaveError("part %d is unknown" % min(parts))
    return profile


def _check_stops(profile: Profile) -> None:
    stop = profile.venue
    if profile.place == AT_TOUR:
        from blackjack.game.visit_record import VisitRecord

        require(VisitRecord(profile).stop, "no such visit")
        stop = max(stop, VisitRecord(profile).stop)
    if stop > len(profile.stars):
        raise NewerSaveError("stop %d is unknown" % stop)


def _decode_seating(table: Table, data: bytes) -> "list[str]":
    """Returns the other players' moves."""
    if data:
        require(len(data) >= 2 and table.rules.has_money, "a part is out of place")
        table.others, table.odd_half = data[:2]
        require(table.others <= MOST_OTHERS and table.odd_half < 2, "no such seating")
    return [chr(move) for move in data[2:]]


def _decode_table(table: Table, data: bytes) -> int:
    """Returns what the coach has said."""
    # Each runtime has its own exception for a wrong length.
    require(len(data) == struct.calcsize(TABLE_FORMAT), "a part has the wrong length")
    fields = struct.unpack(TABLE_FORMAT, data)
    coached, ran_out, table.chosen_bet, table.idle_bankroll = fields[:4]
    table.generator.state = list(fields[4:12])
    shoe = table.shoe
    nibbles = int.from_bytes(fields[12], "little")
    shoe.copies[:HALF_DECK] = (nibbles & _LOW_NIBBLES).to_bytes(HALF_DECK, "little")
    high = nibbles >> 4 & _LOW_NIBBLES
    shoe.copies[HALF_DECK:DECK_SIZE] = high.to_bytes(HALF_DECK, "little")
    shoe.remaining = sum(shoe.copies)
    shoe.ran_out = bool(ran_out)
    require(max(shoe.copies) <= shoe.decks, "too many cards")
    require(any(table.generator.state), "the generator is stuck at zero")
    require(table.chosen_bet % 5 == 0 and (table.chosen_bet or table.others), "no such bet")
    require(table.rules.has_money or not table.is_broke(), "Classic cannot be broke")
    return int(coached)


def _decode_round(table: Table, data: bytes, others_moves: "list[str]") -> None:
    """Plays the saved moves again on the saved cards, which also proves them legal."""
    if not data:
        return
    dealt = list(data[1 : 1 + data[0]])
    require(len(dealt) == data[0] and all(card < DECK_SIZE for card in dealt), "no such card")
    to_come = list(dealt)

    def draw() -> int:
        require(to_come, "too few cards")
        return to_come.pop(0)

    def replay(_hand: object, _up_card: int, _legal: object) -> str:
        """The others play as they did, even if a later chart would not."""
        require(others_moves, "too few moves")
        return others_moves.pop(0)

    game_round = table.new_round(draw, replay)
    for move in data[1 + data[0] :]:
        game_round.play(chr(move))
    require(not to_come and not others_moves, "too many cards or moves")
    if table.others:
        game_round.advise = Coach(table.rules).advise  # type: ignore[attr-defined]
    game_round.draw = table.shoe.draw
    table.shoe.dealt = dealt
    table.round = game_round
