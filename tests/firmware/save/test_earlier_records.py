"""Release 1 kept four kinds of mistake. They, and a check-out in play, come through whole."""

import pytest

from blackjack.coach.drill import WEAK
from blackjack.game.checkout_record import Results
from blackjack.game.mistakes import ChartRecord, Mistakes
from blackjack.game.profile import CHECKOUT
from blackjack.game.readiness import is_ready
from blackjack.game.skill_words import answer_words, question_words
from blackjack.save import codec, frame
from tests.conftest import ROOT
from tests.helpers.learners import Expert
from tests.helpers.players import play_visit
from tests.helpers.playing import CheckedGame, new_game, same_profile

RELEASED = ROOT / "tests" / "fixtures" / "08b0a1b"
CHECKOUT_SAVE = (RELEASED / "checkout.sav").read_bytes()


def with_parts(save, **changes):
    parts = {part[0]: part[2:] for part in frame.split(save)}
    parts |= {int(name[5:]): data for name, data in changes.items()}
    return frame.join([bytes((number, len(data))) + data for number, data in parts.items()])


def test_missed_hands_keep_their_order_their_moves_and_their_progress():
    hands = bytes((0x80 | 0b10111, 10, 10, 6, 0, 0b00011, 6, 1, 2, 4, 0b01111, 9, 8, 8, 0))
    profile = codec.decode(
        with_parts(codec.encode(new_game().profile), part_19=hands, part_13=b"\0\x04"), bytes
    )
    assert [
        (question_words(each), "".join(each.legal()), each.was_right_once)
        for each in Mistakes(profile).listed()
    ] == [
        ("16 vs 10", "HSDR", 1),
        ("3-card soft 17 vs 6", "HS", 0),
        ("8-8 vs 9", "HSDP", 0),
        ("9 vs 2", "HSDR", 0),
    ]
    assert same_profile(codec.decode(codec.encode(profile), bytes), profile)


def test_missed_cells_that_the_queue_has_no_room_for_are_still_drilled():
    profile = codec.decode(
        with_parts(codec.encode(new_game().profile), part_13=b"\xff" * 35), bytes
    )
    queued = {each.cell() for each in Mistakes(profile).listed()}
    weak = {cell for cell, level in enumerate(ChartRecord(profile).levels) if level == WEAK}
    assert queued | weak == set(range(280))


def test_a_check_outs_errors_become_its_mistakes():
    old = next(part[2:] for part in frame.split(CHECKOUT_SAVE) if part[0] == 22)
    errors = bytes.fromhex(
        "01 00 02 5332 4406 0a00 e803  02 03 ff b400 2d00 b400 0000  03 01 01 0900 0400 0a00 0000"
    )
    save = with_parts(CHECKOUT_SAVE, part_22=old[:18] + b"\3" + old[19:26] + errors)
    listed = [each for each in Mistakes(codec.decode(save, bytes)).listed() if each.is_of_visit]
    assert [
        (question_words(each), answer_words(each, each.given), answer_words(each, each.right))
        for each in listed
    ] == [
        ("Running count", "+9", "+4"),
        ("The bet", "$180", "$45"),
        ("Soft 18 vs 6", "Stand", "Double"),
    ]


def test_a_check_out_in_play_goes_on_and_can_earn_stars_but_is_no_evidence():
    game = new_game(save=CHECKOUT_SAVE, kind=CheckedGame).do("")
    asked_before = Results(game.profile).latest[0].score()[0]
    assert asked_before > 0
    assert play_visit(game, Expert()).shows("answers right")
    assert Results(game.profile).latest[0].score()[0] > asked_before
    play_visit(game.do("hold:S choose:Start"), Expert())
    assert game.shows("Passed!", "Not ready yet")


def test_an_earlier_pass_keeps_its_stars_and_is_not_ready():
    game = new_game(save=(RELEASED / "checked_out.sav").read_bytes()).do("H")
    assert game.shows("Passed!", "Not ready yet")
    profile = game.do("hold:S").profile
    assert (profile.stars[CHECKOUT - 1] > 0, is_ready(profile)) == (True, False)


@pytest.mark.parametrize("part", [13, 16, 19, 22])
@pytest.mark.parametrize("byte", [0x01, 0x10, 0x7F, 0xFF])
def test_nonsense_in_an_earlier_record_opens_or_is_called_damaged(part, byte):
    data = bytes([byte]) * {13: 35, 16: 36, 19: 100, 22: 246}[part]
    game = new_game(save=with_parts(CHECKOUT_SAVE, **{f"part_{part}": data})).do("H H")
    assert game.route != "title" or game.store.kept
