"""The gestures of "Your turn", which the table and the strategy drill share."""

from blackjack.coach.strategy import UNITS_PER_BET, Coach
from blackjack.core.cards import VALUES, value_name
from blackjack.core.round import Round
from blackjack.core.rules import DECLINE, DOUBLE, HIT, MOVE_NAMES, SPLIT, STAND, SURRENDER
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.screen import Screen
from blackjack.ui.table_view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.app import App
    from blackjack.ui.rail import Labels
    from blackjack.ui.screens.lists import Item
    from blackjack.ui.table_view import Message

_GESTURES = {
    HIT: "TAP H",
    STAND: "TAP S",
    DECLINE: "TAP S",
    DOUBLE: "HOLD H",
    SPLIT: "HOLD S",
    SURRENDER: "HOLD S",
}


def turn_labels(game_round: Round) -> "Labels":
    legal = game_round.legal
    return ("HIT", "DOUBLE" * (DOUBLE in legal), "STAND", "SPLIT.." if SPLIT in legal else "MORE")


def hint(move: str) -> "Message":
    return "THE COACH SAYS", MOVE_NAMES[move], _GESTURES[move]


def correction(game_round: Round, better: str, cost: int) -> "Message":
    bets, hundredths = divmod((cost * 100 + UNITS_PER_BET // 2) // UNITS_PER_BET, 100)
    unit = "BET" if game_round.rules.casino else "WIN"
    return (
        "BETTER: " + _GESTURES[better],
        MOVE_NAMES[better],
        "YOURS COSTS %d.%02d %s" % (bets, hundredths, unit),
    )


def situation(game_round: Round) -> str:
    hand = game_round.hand
    if SPLIT in game_round.legal:
        held = "Pair of %ss" % value_name(VALUES[hand.cards[0]])
    else:
        held = "%s%d" % ("Soft " if hand.soft else "", hand.total)
    return "%s vs %s" % (held, value_name(VALUES[game_round.dealer.cards[0]]))


class TurnScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.view = TableView()
        self._coach: Coach | None = None

    def turn(self) -> "Round | None":
        """The round, while it waits for hit, stand or the like."""
        raise NotImplementedError

    def choose(self, move: str) -> None:
        raise NotImplementedError

    def extra_items(self) -> "list[Item]":
        """What "More" offers between split and surrender."""
        raise NotImplementedError

    def coach(self, game_round: Round) -> Coach:
        if not self._coach or self._coach.rules is not game_round.rules:
            self._coach = None  # so that two tables are never in memory together
            self._coach = Coach(game_round.rules)
        return self._coach

    def best_move(self, game_round: Round) -> str:
        up_card = game_round.dealer.cards[0]
        return self.coach(game_round).advise(game_round.hand, up_card, game_round.legal)

    def mistake_cost(self, game_round: Round, move: str) -> int:
        up_card = game_round.dealer.cards[0]
        return self.coach(game_round).mistake_cost(game_round.hand, up_card, game_round.legal, move)

    def hold_label(self, button: int) -> str:
        game_round = self.turn()
        if button == H and game_round and game_round.rules.casino:
            return "DOUBLE"  # even when it is not legal: the hold says why, and never hits
        return super().hold_label(button)

    def hold(self, button: int) -> None:
        game_round = self.turn()
        if not game_round:
            self.open_menu()
        elif button != H:
            self._open_more(game_round)
        elif DOUBLE in game_round.legal:
            self.choose(DOUBLE)
        else:
            self.view.message = ("", "No double", game_round.obstacle(DOUBLE).upper())
            self.app.sound(sounds.REFUSE)

    def open_menu(self) -> None:
        from blackjack.ui.screens.menu import open_menu

        open_menu(self.app)

    def _open_more(self, game_round: Round) -> None:
        from blackjack.ui.screens.lists import Item, ListScreen

        def move_item(move: str) -> "list[Item]":
            def play() -> None:
                self.app.close()
                self.choose(move)

            return [Item(MOVE_NAMES[move], play)] if move in game_round.legal else []

        items = move_item(SPLIT) + self.extra_items() + move_item(SURRENDER)
        items.append(Item("Menu", self.open_menu))
        self.app.open(ListScreen(self.app, situation(game_round), items))
