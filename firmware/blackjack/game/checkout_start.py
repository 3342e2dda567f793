"""Sets a check-out's table and its plan."""

from blackjack.coach.ramp import default_ramp, ramp_bytes
from blackjack.core.table import USUAL_LEAST_BET
from blackjack.game.checkout_record import PlanRecord, Results
from blackjack.game.profile import CHECKOUT, LEAST_BETS, TOUR_MODE, Profile
from blackjack.game.readiness import plan_checksum
from blackjack.game.stop import Stop
from blackjack.game.tour_table import lay_table

# The other players' cards are what moves the count, so there are always some.
_FEWEST_OTHERS, _OTHERS_AT_A_STOP = 3, 2


def begin(profile: Profile, stop: Stop) -> None:
    casino, plan = profile.casino, PlanRecord(profile)
    if stop.number == CHECKOUT and not casino.rules.shuffle_every_round:
        rules, least_bet, ramp, plan.others = (
            casino.rules,
            casino.least_bet,
            profile.ramp,
            casino.others,
        )
        others = max(casino.others, _FEWEST_OTHERS)
    else:
        rules, least_bet, ramp = stop.rules(), USUAL_LEAST_BET, default_ramp(USUAL_LEAST_BET)
        plan.others = others = _OTHERS_AT_A_STOP
    lay_table(profile, stop.number, True, rules, least_bet, others)
    profile.tables[TOUR_MODE].shuffle()  # which stirs the generator
    plan.stakes, plan.index_set = LEAST_BETS.index(least_bet), profile.index_set
    plan.ramp.data[:] = ramp_bytes(ramp, least_bet)
    results = Results(profile).latest
    if results[0].score()[0]:  # one that was given up stays, or its errors would be forgotten
        results.insert(0)
    result = results[0]
    result.clear()
    # A stop teaches fewer index plays, so it is no evidence for a table with the same rules.
    result.stop = stop.number
    result.plan_checksum = plan_checksum(
        rules, ramp, profile.index_set + 3 * (stop.number != CHECKOUT)
    )
