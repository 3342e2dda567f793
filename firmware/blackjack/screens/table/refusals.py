"""Why something cannot be done just now."""

from blackjack.core.round import INSURANCE, SPLIT_ACES, Round
from blackjack.core.rules import HIT, MOVE_NAMES
from blackjack.screens.table.view import TableView
from blackjack.ui.navigation import push
from blackjack.ui.sounds import REFUSE
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

NOT_NOW = push(
    "notice",
    "Finish the hand first",
    "The table changes only\nbetween rounds. A Casino\nhand is waiting for you.",
)
HOUSE_RULES = push(
    "notice", "The house decides", "To set your own table,\nchoose My casino\nunder Places."
)


def refuse(view: TableView, game_round: "Round | None", move: str, ui: Stage) -> None:
    assert game_round
    ui.sound(REFUSE)
    reason = SPLIT_ACES if move == HIT else game_round.obstacle(move)
    if game_round.phase == INSURANCE:
        reason = "first: yes or no?"
    reason = reason.replace("one ", "1 ").replace("two h", "2 h").replace("four ", "4 ")  # to fit
    view.advice, view.tag = None, ()
    view.message = ("No " + MOVE_NAMES[move].lower(), reason[0].upper() + reason[1:])


def off_the_ramp(advised_bet: int) -> "Destination":
    words = "bets $%d" % advised_bet if advised_bet else "sits out"
    text = "At this true count your\nramp %s. Change\nyour bet, or deal again\nto keep it."
    return push("notice", "Off the ramp", text % words)
