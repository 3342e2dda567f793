"""Named fields over bytes."""

import pytest

from blackjack.game.profile import Profile
from blackjack.game.record import Field, Record, Several, SignedField, declared_bytes
from blackjack.game.shoe_record import ShoeRecord


class Pair(Record):
    flag = Field(1)
    small = SignedField(6)
    across = Field(9)
    LENGTH = declared_bytes()


class Whole(Record):
    large = SignedField(32)
    pairs = Several(3, Pair)
    levels = Several(5, 2)
    LENGTH = declared_bytes()


def test_fields_lie_in_order_from_the_lowest_bit_and_give_the_length():
    whole = Whole()
    whole.large, whole.levels[4] = -2, 3
    pair = whole.pairs[1]
    pair.flag, pair.small, pair.across = 1, -1, 0x102
    assert whole.data.hex() == "feffffff" + "0000" + "7f81" + "0000" + "0003"
    assert (whole.large, pair.small, pair.across, list(whole.levels)) == (
        -2,
        -1,
        258,
        [0] * 4 + [3],
    )


@pytest.mark.parametrize(
    ("given", "small", "across"), [(600, 31, 511), (-600, -32, 0), (31, 31, 31)]
)
def test_a_number_stops_at_its_fields_limit_and_spills_into_no_other(given, small, across):
    pair = Pair()
    pair.small = pair.across = given
    assert (pair.flag, pair.small, pair.across) == (0, small, across)


def test_entries_move_along_when_one_comes_or_goes():
    pairs = Whole().pairs
    for number in (1, 2, 3, 4):
        pairs.insert(0).across = number
    pairs.remove(1)
    assert [pair.across for pair in pairs] == [4, 2, 0]


def test_a_record_whose_length_has_not_been_listed_says_what_to_run():
    profile = Profile(bytes)
    profile.parts[ShoeRecord.NUMBER].pop()
    with pytest.raises(ValueError, match="make generate"):
        ShoeRecord(profile)
