"""Where the Casino's player can sit: at a place of the Tour, or at a table of their own."""

from blackjack.core.rules import Rules, rules_from_bytes
from blackjack.core.table import USUAL_LEAST_BET
from blackjack.game.profile import CASINO_MODE, LEAST_BETS, OWN_TABLE, OwnTable
from blackjack.game.road import ROAD, opening_bankroll, stop_numbered
from blackjack.game.session import Session
from blackjack.game.shoe_record import ShoeRecord
from blackjack.game.statistics import FORGOTTEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.ramp import Ramp

BY_BANKROLL = [OWN_TABLE] + sorted(ROAD, key=opening_bankroll)
# The living room's stop plays Classic, which has no money.
_HOME_GAME = Rules(1, double_after_split=False, surrender=False, penetration=50)


def table_at(session: Session, number: int) -> "tuple[Rules, int, int]":
    """The rules, the least bet and the other players."""
    profile = session.profile
    if number == profile.venue:
        return profile.casino.rules, profile.casino.least_bet, profile.casino.others
    if number == OWN_TABLE:
        own = OwnTable(profile)
        return rules_from_bytes(bytes(own.rules.data)), LEAST_BETS[own.stakes], own.others
    stop = stop_numbered(number)
    return _HOME_GAME if stop.options is None else stop.rules(), stop.least_bet, stop.others


def is_open(session: Session, number: int) -> bool:
    """By its star, or by the most money that the player has had. So it never closes again."""
    profile = session.profile
    if number == OWN_TABLE or profile.stars[number - 1]:
        return True
    return profile.statistics[CASINO_MODE].best_bankroll >= opening_bankroll(number)


def sit_at(session: Session, number: int) -> None:
    """Between rounds. The player's own table is kept for their return."""
    profile = session.profile
    if number == profile.venue:
        return
    rules, least_bet, others = table_at(session, number)
    if profile.venue == OWN_TABLE:
        own = OwnTable(profile)
        own.stakes, own.others = profile.stakes, profile.casino.others
        own.rules.data[:] = profile.casino.rules.as_bytes()
    session.change_rules(rules)
    session.change_least_bet(least_bet)
    session.change_others(others)
    profile.venue = number


def sit_at_own_table(
    session: Session,
    rules: Rules,
    least_bet: int,
    others: int,
    bankroll: "int | None" = None,
    ramp: "Ramp | None" = None,
) -> None:
    """Sets all of that table at once, between rounds."""
    profile = session.profile
    session.change_rules(rules)
    session.change_least_bet(least_bet)
    session.change_others(others)
    profile.venue = OWN_TABLE
    if bankroll is not None and 2 * bankroll != profile.casino.halves:
        profile.casino.idle_bankroll, profile.casino.odd_half = bankroll, 0
        _begin_stake(session)
    if ramp:
        session.change_ramp(ramp)


def can_move_down(session: Session) -> bool:
    """True if a player who is short at this table could still pay the usual least bet."""
    return session.profile.casino.bankroll >= USUAL_LEAST_BET


def restake(session: Session) -> None:
    """A cheaper table if the player can pay for one, or else a fresh stake."""
    table = session.profile.casino
    if can_move_down(session):
        sit_at(session, OWN_TABLE)
        if table.is_broke():
            session.change_least_bet(USUAL_LEAST_BET)
    else:
        table.restake()
        _begin_stake(session)
        ShoeRecord(session.profile).clear()


def _begin_stake(session: Session) -> None:
    """The graph of the bankroll follows one stake."""
    statistics = session.profile.statistics[CASINO_MODE]
    statistics.best_bankroll = max(statistics.best_bankroll, session.profile.casino.bankroll)
    for each in statistics.history:
        each.net = FORGOTTEN
