"""The menu, and the lists under it."""

from blackjack.core.rules import DECK_CHOICES
from blackjack.save.profile import AT_COUNT_DRILL, AT_STRATEGY_DRILL, AT_TABLE, SETTINGS
from blackjack.ui import sounds
from blackjack.ui.screens.lists import Item, ListScreen
from blackjack.ui.screens.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.app import App

# Each rule's label, its option in Rules, and its choices as (value, name).
_OFF_ON = ((False, "Off"), (True, "On"))
_RULES = (
    ("Decks", "decks", tuple((decks, str(decks)) for decks in DECK_CHOICES)),
    ("Dealer soft 17", "hits_soft_17", ((False, "Stands"), (True, "Hits"))),
    ("Blackjack pays", "pays_6_to_5", ((False, "3:2"), (True, "6:5"))),
    ("Double after split", "double_after_split", _OFF_ON),
    ("Late surrender", "surrender", _OFF_ON),
    ("Shuffle", "shuffle_every_round", ((False, "At 75%"), (True, "Every round"))),
)


class _MainMenu(ListScreen):
    def hold(self, _button: int) -> None:
        app = self.app
        if app.profile.place == AT_TABLE:
            TableScreen.sit_down(app)  # the mode or the rules may have changed
        else:
            app.go_home()


def setting_item(app: "App", label: str, setting: str) -> Item:
    choices = dict(SETTINGS)[setting]

    def step() -> None:
        app.profile.change(setting, (getattr(app.profile, setting) + 1) % len(choices))
        app.sound(sounds.CARD)

    return Item(label, step, lambda: choices[getattr(app.profile, setting)])


def _rule_item(app: "App", label: str, option: str, choices: "tuple[tuple[int, str], ...]") -> Item:
    table = app.profile.casino
    values = [value for value, _ in choices]

    def index() -> int:
        return values.index(getattr(table.rules, option))

    def step() -> None:
        if table.in_play():
            from blackjack.ui.screens.notice import NoticeScreen

            lines = ("Rules change between", "rounds. A Casino hand", "is waiting for you.")
            app.open(NoticeScreen(app, "Finish the hand first", lines))
            return
        table.change_rules(table.rules.changed(option, values[(index() + 1) % len(values)]))
        app.profile.unsaved = True

    return Item(label, step, lambda: choices[index()][1])


def open_menu(app: "App") -> None:
    def submenu(title: str, items: "list[Item]") -> Item:
        return Item(title, lambda: app.open(ListScreen(app, title, items)))

    def open_statistics() -> None:
        from blackjack.ui.screens.statistics import StatisticsScreen

        app.open(StatisticsScreen(app))

    def open_help() -> None:
        from blackjack.ui.screens.help import HelpScreen

        app.open(HelpScreen(app))

    def open_map() -> None:
        from blackjack.ui.screens.drill_map import DrillMapScreen

        app.open(DrillMapScreen(app))

    def open_reset() -> None:
        from blackjack.ui.screens.notice import ResetScreen

        app.open(ResetScreen(app))

    trainer = [
        setting_item(app, "Coach", "coach"),
        Item("Strategy drill", lambda: app.go_home(AT_STRATEGY_DRILL)),
        Item("Progress map", open_map),
        Item("Counting drill", lambda: app.go_home(AT_COUNT_DRILL)),
        setting_item(app, "Casino count", "count"),
    ]
    settings = [
        setting_item(app, "Speed", "speed"),
        setting_item(app, "Brightness", "brightness"),
        setting_item(app, "Sound", "sound"),
    ]
    items = [
        Item("Play", lambda: TableScreen.sit_down(app)),
        setting_item(app, "Mode", "mode"),
        submenu("Trainer", trainer),
        submenu("Casino rules", [_rule_item(app, *rule) for rule in _RULES]),
        Item("Statistics", open_statistics),
        submenu("Settings", settings),
        Item("How to play", open_help),
        Item("Reset", open_reset),
    ]
    app.open(_MainMenu(app, "Menu", items))
