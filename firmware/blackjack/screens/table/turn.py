"""The gestures of "Your turn", which the table and the strategy drill share."""

from blackjack.coach.strategy import UNITS_PER_BET
from blackjack.core.cards import VALUES, value_name
from blackjack.core.round import Round
from blackjack.core.rules import DECLINE, DOUBLE, HIT, MOVE_NAMES, SPLIT, STAND, SURRENDER
from blackjack.screens.table.view import TableView
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.navigation import push
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.screens.table.view import Message
    from blackjack.ui.rail import Labels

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
    def __init__(self, session, ui) -> None:
        super().__init__(session, ui)
        self.view = TableView()

    def turn(self) -> "Round | None":
        """The round, while it waits for hit, stand or the like."""
        raise NotImplementedError

    def choose(self, move: str) -> None:
        raise NotImplementedError

    def extra_items(self) -> "list[Item]":
        """What "More" offers between split and surrender."""
        raise NotImplementedError

    def hold_label(self, button: int) -> str:
        game_round = self.turn()
        if button == H and game_round and game_round.rules.casino:
            return "DOUBLE"  # even when it is not legal: the hold says why, and never hits
        return super().hold_label(button)

    def hold(self, button: int) -> None:
        game_round = self.turn()
        if not game_round:
            return push("menu")
        elif button != H:
            legal = game_round.legal
            names = (
                ["Split"] * (SPLIT in legal)
                + self.extra_items()
                + ["Surrender"] * (SURRENDER in legal)
                + ["Menu"]
            )
            return push("more", situation(game_round), names)
        elif DOUBLE in game_round.legal:
            self.choose(DOUBLE)
        else:
            self.view.message = ("", "No double", game_round.obstacle(DOUBLE).upper())
            self.ui.sound(sounds.REFUSE)

    def resume(self, name):
        if name in ("Split", "Surrender"):
            return self.choose(SPLIT if name == "Split" else SURRENDER)
        return push("menu") if name == "Menu" else None
