"""A saved game, and a script that takes it through every screen and back to the Casino table."""

from blackjack.core.shoe import Shoe
from blackjack.game.casino import CasinoSeat
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import HANDS
from blackjack.game.checkout import ROUNDS, Checkout
from blackjack.game.profile import (
    AT_TABLE,
    CASINO_MODE,
    CHECKOUT,
    COACH_CORRECTS,
    COUNT_ASKED,
    Profile,
)
from blackjack.game.road import stop_numbered
from blackjack.game.session import Session
from blackjack.game.shoe_record import ShoeRecord
from blackjack.save import codec
from host_sim.text.notation import parse_cards

ENTROPY = b"the same everywhere"

# A hand with the coach: a correction, a hint and the odds; then the menu, and back.
AT_THE_TABLE = "H hold:S H hold:S choose:Odds H hold:S choose:Menu hold:S"
# The end of one check-out and the start of another; a lesson and a test; a test that is left.
ON_THE_TOUR = f"""
    choose:Tour H H S H H hold:H H hold:H H S S hold:S H choose:Tour hold:H H
    choose:My_bets H choose:Start H S H hold:S choose:Menu choose:Tour
    choose:Living_room choose:Learn H hold:S choose:Test hold:H {"S H " * 15} S
    choose:The_Strip choose:Test S H H H hold:S choose:Tour H choose:Test hold:H
    hold:S choose:Menu choose:Home
"""
IN_THE_TRAINER = """
    choose:Trainer choose:Next_up hold:S H hold:S choose:My_skills S H choose:Drills
    choose:Strategy H hold:S H hold:S choose:Progress_map H hold:S choose:Counting H S hold:S
    choose:Tray_to_bet H hold:H H hold:S hold:S
    choose:Index_plays H hold:S H hold:S choose:Index_list H hold:S hold:S hold:S
"""
ELSEWHERE = f"""
    S H hold:H H hold:H H H H S H H S
    hold:S choose:Places hold:H H H choose:The_Strip hold:S choose:Places H
    H hold:H H hold:S hold:S hold:H H S H H H hold:S hold:S
    choose:Coach choose:Level choose:Level hold:S
    choose:Statistics hold:H H hold:S hold:S choose:Help S H choose:Home hold:S S
    {ON_THE_TOUR} {IN_THE_TRAINER}
    choose:Challenge S H H hold:H H hold:S choose:Menu hold:S S H S S H choose:Best_scores H
    choose:Enter_a_code hold:S hold:S choose:Settings hold:H H H hold:S
    choose:Classic hold:S choose:Menu choose:Home choose:Casino H
"""
TOUR = f"{AT_THE_TABLE} {ELSEWHERE}"


def _nearly_check_out(session: Session) -> None:
    """In its last hand, after one that went well. The counts will be 0, as their dials begin."""
    for _ in range(2):
        checkout = Checkout(session, stop_numbered(CHECKOUT), True)
        for tally in checkout.result.skills:
            tally.right, tally.made, tally.declined = 8, 4, 4
    checkout.table.shoe.stacked = parse_cards("TS 9S 8S TH 7S TD 9D TC QH JS")
    checkout.record.rounds = ROUNDS - 1
    checkout.deal()
    _empty_to_a_deck(checkout.table.shoe)


def _nearly_finish_a_challenge(session: Session) -> None:
    challenge = Challenge(session)
    challenge.sit_down(42)
    for _ in range(HANDS - 1):
        challenge.record.add_hand(0)
    challenge.table.shoe.stacked = parse_cards("TS 9D TH 9C")
    challenge.deal()


def _empty_to_a_deck(shoe: Shoe) -> None:
    shoe.copies[:52] = bytes([1] * 52)
    shoe.remaining = 52


def tour_save() -> bytes:
    """With little money, and in the last hand of a shoe, of a check-out and of a challenge."""
    profile = Profile(lambda: b"tour")
    session = Session(profile, bytes)
    profile.stars[5:7] = bytes((2, 3))
    _nearly_check_out(session)
    _nearly_finish_a_challenge(session)

    profile.place, profile.mode = AT_TABLE, CASINO_MODE
    profile.coach, profile.count = COACH_CORRECTS, COUNT_ASKED
    profile.casino.idle_bankroll = 20
    profile.casino.shoe.stacked = parse_cards("TS KD 7H QC")
    CasinoSeat(session).deal()
    profile.statistics[CASINO_MODE].rounds = ShoeRecord(profile).rounds = 44
    _empty_to_a_deck(profile.casino.shoe)
    return codec.encode(profile)
