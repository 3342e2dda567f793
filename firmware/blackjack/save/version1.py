"""Brings the parts of a version 1 save up to version 2. It is loaded only for such a save."""

from blackjack.save.frame import require

_CLASSIC_TABLE, _CASINO_TABLE, _LAST_PART, _CASINO_RULES = 3, 4, 8, 9


def upgrade(parts: "dict[int, bytes]") -> None:
    """Only a table differs: it began with its decks and a byte of flags, not with the coach."""
    require(all(number <= _LAST_PART for number in parts), "a part is out of place")
    for number in (_CLASSIC_TABLE, _CASINO_TABLE):
        if number not in parts:
            continue
        table = parts[number]
        require(len(table) > 2, "a part has the wrong length")
        hits_soft_17, pays_6_to_5, double_after_split, surrender, every_round, ran_out = [
            table[1] >> bit & 1 for bit in range(6)
        ]
        parts[number] = bytes((0, ran_out)) + table[2:]
        if number == _CASINO_TABLE:
            old_rules = (
                table[0],
                hits_soft_17,
                double_after_split,
                surrender,
                15 - 3 * pays_6_to_5,
            )
            # Double any two, no resplit of aces, four hands, a hole card, and the cut card.
            parts[_CASINO_RULES] = bytes(old_rules + (0, 0, 4, 1, 0 if every_round else 75))
