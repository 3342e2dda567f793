"""Clears the Tour's one table for a visit or a check-out."""

from blackjack.core.rules import Rules
from blackjack.game.mistakes import Mistakes
from blackjack.game.profile import TOUR_MODE, Profile
from blackjack.game.visit_record import VisitRecord


def lay_table(
    profile: Profile, number: int, is_test: bool, rules: Rules, least_bet: int, others: int
) -> None:
    record, table = VisitRecord(profile), profile.tables[TOUR_MODE]
    record.clear()
    record.stop, record.is_test = number, is_test
    Mistakes(profile).begin_visit()
    profile.coached[TOUR_MODE] = 0
    table.round = None  # a hand that was left costs nothing
    table.change_rules(rules)
    table.change_least_bet(least_bet)
    table.others = others
