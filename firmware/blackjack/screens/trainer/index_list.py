"""The player's set of index plays, for the Casino's rules. Those that earn most come first."""

from blackjack.coach.counting import signed
from blackjack.coach.drill import is_pair
from blackjack.coach.indices import index_plays
from blackjack.core.rules import MOVE_NAMES
from blackjack.game.session import Session
from blackjack.ui.pages import Pages, in_fours
from blackjack.ui.stage import Stage


class IndexListScreen(Pages):
    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        lines = []
        for hand, up, move, index in index_plays(
            session.profile.casino.rules, session.profile.index_set
        ):
            if hand == "insurance":
                hand = "Any"
            elif is_pair(hand) or hand[0] == "A":
                hand = "-".join(hand)
            cards = ("%s v %s" % (hand, up)).replace("T", "10")
            lines.append("%s: %s\t%s" % (cards, MOVE_NAMES[move], signed(index)))
        self.set_pages(in_fours("From this true count", lines))
