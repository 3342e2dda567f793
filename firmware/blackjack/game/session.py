"""The player's session, and the changes to its profile that several screens make."""

from blackjack.coach.ramp import is_ramp, ramp_bytes
from blackjack.core.generator import Generator
from blackjack.core.rules import Rules
from blackjack.core.table import LADDER_UNITS
from blackjack.game.profile import LEAST_BETS, Profile, RampRecord
from blackjack.game.shoe_record import ShoeRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.coach.ramp import Ramp


class Session:
    def __init__(self, profile: Profile, entropy: "Callable[[], bytes]") -> None:
        self.profile = profile
        self._entropy = entropy
        self._generators = 0

    def change(self, setting: str, value: int) -> None:
        setattr(self.profile, setting, value)

    def change_rules(self, rules: Rules) -> None:
        """The Casino's, between rounds. They bring a new shoe."""
        self.profile.casino.change_rules(rules)
        ShoeRecord(self.profile).clear()

    def change_least_bet(self, least_bet: int) -> None:
        self.profile.casino.change_least_bet(least_bet)
        self.change("stakes", LEAST_BETS.index(least_bet))

    def change_others(self, others: int) -> None:
        table = self.profile.casino
        table.clear()
        table.others = others
        table.chosen_bet = table.chosen_bet or table.least_bet

    def change_ramp(self, ramp: "Ramp") -> None:
        """It is switched on too."""
        least_bet = self.profile.casino.least_bet
        if not is_ramp(ramp, least_bet, least_bet * LADDER_UNITS[-1]):
            raise ValueError("%r is not a ramp for this table" % (ramp,))
        record = RampRecord(self.profile)
        record.bets.data[:], record.is_off = ramp_bytes(ramp, least_bet), False

    def reset(self) -> None:
        self.profile = Profile(self._entropy)

    def new_generator(self) -> Generator:
        """For a drill, whose cards are not saved."""
        # A seed's entropy is always the same, so each drill after the first adds its number.
        number = str(self._generators or "").encode()
        self._generators += 1
        return Generator(self._entropy() + number)
