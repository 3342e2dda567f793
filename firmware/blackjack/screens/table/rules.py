"""The Casino's table: its rules, its limits, its other players and its pace."""

from blackjack.core.rules import RULES, Rules
from blackjack.core.table import MOST_OTHERS
from blackjack.game.profile import LEAST_BETS
from blackjack.gfx import icon_art
from blackjack.screens.table.refusals import HOUSE_RULES, NOT_NOW
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination


def _choice_name(rules: Rules, option: str) -> str:
    choices = [rule[3] for rule in RULES if rule[0] == option][0]
    return [name for value, name, _ in choices if value == getattr(rules, option)][0]


class _OwnTableList(RowList):
    def own_row(
        self, icon: bytes, name: str, value: str, change: "Callable[[], Destination | None]"
    ) -> "Row":
        """A row that only the player's own table allows, between rounds."""
        profile = self.session.profile
        refusal = HOUSE_RULES if profile.venue else NOT_NOW if profile.casino.in_play() else None
        return icon, name, value, refusal or change


class RulesScreen(_OwnTableList):
    title = "Rules"

    def rows(self) -> "list[Row]":
        from blackjack.coach.edge import edge_text  # late, so that the ramp finds room

        rules = self.session.profile.casino.rules
        self.note = "HOUSE EDGE " + edge_text(rules)
        rows = [
            self.own_row(b"", name, _choice_name(rules, option), self._step_rule)
            for option, name, _, _ in RULES
        ]
        return rows + [(icon_art.CHART, "Chart", "", push("chart", rules))]

    def _step_rule(self) -> "Destination | None":
        option, before = RULES[self.selected][0], self.session.profile.casino.rules
        rules = before.stepped(option)
        self.session.change_rules(rules)
        for other, name, _, _ in RULES:
            if other != option and getattr(rules, other) != getattr(before, other):
                text = "Another rule could not go\nwith that, and is now\n%s: %s."
                return push("notice", "A rule gave way", text % (name, _choice_name(rules, other)))
        return None


class SeatingScreen(_OwnTableList):
    def rows(self) -> "list[Row]":
        table = self.session.profile.casino
        self.title = "This table" if self.session.profile.venue else "My casino"
        return [
            (icon_art.RULES, "Rules", "", push("rules")),
            self.own_row(icon_art.CHIPS, "Least bet", "$%d" % table.least_bet, self._step_limit),
            self.own_row(icon_art.PEOPLE, "Other players", str(table.others), self._step_others),
            self.setting(icon_art.SPEED, "Dealer's pace", "pace"),
            self.setting(icon_art.COUNT, "Totals", "totals"),
            (icon_art.BOOK, "Ramp", "for counters", push("ramp")),
        ]

    def _step_limit(self) -> None:
        """Past what the bankroll can pay comes the least again."""
        table = self.session.profile.casino
        higher = [bet for bet in LEAST_BETS if table.least_bet < bet <= table.bankroll]
        self.session.change_least_bet(min(higher or LEAST_BETS))

    def _step_others(self) -> None:
        self.session.change_others((self.session.profile.casino.others + 1) % (MOST_OTHERS + 1))
