"""The Casino's table: its rules, some well-known sets of them, and its limits."""

from blackjack.coach.edge import edge_text
from blackjack.core.rules import RULES, Rules
from blackjack.core.table import BET_LADDER
from blackjack.game.profile import STAKES, STAKES_OPENED_BY, limits_text
from blackjack.gfx import icon_art
from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import BACK, push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.core.rules import Choices
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination

PRESETS = (
    ("Las Vegas Strip", Rules(resplit_aces=True)),
    ("Downtown", Rules(2, True, surrender=False, penetration=67)),
    ("Europe", Rules(surrender=False, double_from=9, hole_card=False)),
    ("Single deck 6:5", Rules(1, True, True, False, False, penetration=50)),
    ("House default", Rules()),
)
_LIMIT_NAMES = ("Main floor", "High limit", "Salon")
_NOT_NOW = push(
    "notice",
    "Finish the hand first",
    "The table changes only\nbetween rounds. A Casino\nhand is waiting for you.",
)


class RulesScreen(ListScreen):
    title = "Rules"

    def rows(self) -> "list[Row]":
        rules = self.session.profile.casino.rules
        self.note = "HOUSE EDGE " + edge_text(rules)
        rows: list[Row] = [
            (icon_art.STAR, "Presets", "", push("presets")),
            (icon_art.CHART, "Chart", "", push("chart", rules)),
        ]
        return rows + [
            self._row(rules, option, name, choices) for option, name, _, choices in RULES
        ]

    def _row(self, rules: Rules, option: str, name: str, choices: "Choices") -> "Row":
        index = [choice[0] for choice in choices].index(getattr(rules, option))

        def step() -> "Destination | None":
            if self.session.profile.casino.in_play():
                return _NOT_NOW
            self.session.change_rules(rules.stepped(option))
            return None

        return b"", name, choices[index][1], step


class PresetsScreen(ListScreen):
    title = "Presets"
    note = "HOUSE EDGE"

    def rows(self) -> "list[Row]":
        return [(b"", name, edge_text(rules), self._take) for name, rules in PRESETS]

    def choice_label(self) -> str:
        return "OK"

    def _take(self) -> "Destination":
        if self.session.profile.casino.in_play():
            return _NOT_NOW
        self.session.change_rules(PRESETS[self.selected][1])
        return BACK


class LimitsScreen(ListScreen):
    title = "Limits"

    def rows(self) -> "list[Row]":
        return [
            (
                icon_art.CHIPS if self.session.may_play_for(stakes) else icon_art.LOCK,
                name,
                limits_text(stakes),
                self._take,
            )
            for stakes, name in enumerate(_LIMIT_NAMES)
        ]

    def choice_label(self) -> str:
        return "OK"

    def _take(self) -> "Destination":
        table, stakes = self.session.profile.casino, self.selected
        if not self.session.may_play_for(stakes):
            text = "Pass stop %d of the Tour\nto open this table." % STAKES_OPENED_BY[stakes]
            return push("notice", "Not open yet", text)
        if table.in_play():
            return _NOT_NOW
        if stakes and table.bankroll < BET_LADDER[0] * STAKES[stakes]:
            return push("notice", "Too rich for now", "You cannot pay its\nsmallest bet.")
        self.session.change_stakes(stakes)
        return BACK
