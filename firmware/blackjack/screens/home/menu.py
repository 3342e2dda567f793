"""The menu, and the lists under it."""

from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import BACK, jump, push

PLACES = ("title", "table", "strategy_drill", "count_drill")
_OLD = (
    ("Decks", "decks", ((1, "1"), (2, "2"), (6, "6"), (8, "8"))),
    ("Dealer soft 17", "hits_soft_17", ((False, "Stands"), (True, "Hits"))),
    ("Blackjack pays", "pays_6_to_5", ((False, "3:2"), (True, "6:5"))),
    ("Double after split", "double_after_split", ((False, "Off"), (True, "On"))),
    ("Late surrender", "surrender", ((False, "Off"), (True, "On"))),
    ("Shuffle", "shuffle_every_round", ((False, "At 75%"), (True, "Every round"))),
)


class MenuScreen(ListScreen):
    def __init__(self, session, ui, title="Menu"):
        super().__init__(session, ui)
        self.title = title

    def hold(self, _button):
        return jump(PLACES[self.session.profile.place]) if self.title == "Menu" else BACK

    def _rule(self, name, option, choices):
        table = self.session.profile.casino
        index = [value for value, _ in choices].index(getattr(table.rules, option))

        def step():
            if table.in_play():
                lines = ("Rules change between", "rounds. A Casino hand", "is waiting for you.")
                return push("notice", "Finish the hand first", lines)
            value = choices[(index + 1) % len(choices)][0]
            return self.session.change_rules(table.rules.changed(option, value))

        return name, choices[index][1], step

    def rows(self):
        setting = self.setting
        if self.title == "Trainer":
            return [
                setting("Coach", "coach", ("Off", "Hints", "Correct me")),
                ("Strategy drill", "", jump("strategy_drill")),
                ("Progress map", "", push("drill_map")),
                ("Counting drill", "", jump("count_drill")),
                setting("Casino count", "count", ("Off", "Show", "Ask me")),
            ]
        if self.title == "Settings":
            return [
                setting("Speed", "speed", ("Relaxed", "Normal", "Fast", "Instant")),
                setting("Brightness", "brightness", ("Low", "Medium", "High")),
                setting("Sound", "sound", ("Muted", "On")),
            ]
        if self.title == "Casino rules":
            return [self._rule(*rule) for rule in _OLD]
        return [
            ("Play", "", jump("table", self.session.profile.mode)),
            setting("Mode", "mode", ("Classic", "Casino")),
            ("Trainer", "", push("menu", "Trainer")),
            ("Casino rules", "", push("menu", "Casino rules")),
            ("Statistics", "", push("statistics")),
            ("Settings", "", push("menu", "Settings")),
            ("How to play", "", push("help")),
            ("Reset", "", push("reset")),
        ]
