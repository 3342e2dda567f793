"""What the player has been shown of a round. It lags behind the round while cards move."""

from blackjack.coach.counting import Count, signed
from blackjack.core.hand import BUST, Hand
from blackjack.core.round import Round
from blackjack.gfx.cards import BACK, FULL_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from blackjack.gfx.canvas import Canvas, Picture

    Message = tuple[str, str]  # words on a plate, or big figures; and a line beneath

HOLD_LESSON = ("means", "hold down")  # a tag, which follows the rail's clock


class ShownHand(Hand):
    """Its total counts face-up cards alone."""

    face_down: "tuple[int, ...]" = ()  # a BACK or a GAP after the cards
    # How and where its last card was drawn.
    size = FULL_SIZE
    x = y = 0

    def pictures(self) -> "list[int]":
        return self.cards + list(self.face_down)


class TableView:
    """Words in capitals are a label, and take the small font. Any others take the large one."""

    def __init__(self) -> None:
        self.dealer = ShownHand()
        self.hands = [ShownHand()]
        self.active = 0  # the hand in play, or -1
        self.crowd: Any = None  # a Crowd, which draws the table when there are others
        self.naturals_win = False
        self.shows_totals = True
        self.message: Message | None = None
        # The coach's word takes over the table: a lead, a move, its gesture and the reason.
        self.advice: tuple[str, str, str, str] | None = None
        self.moment: Callable[[Canvas], None] | None = None  # draws a reward in place of it all
        self.opened = 0  # a place that this round has opened
        self.headline = ""  # at the top right: the bankroll, or a score
        self.tag: tuple[str, ...] = ()  # lines in place of the shoe, if they fit
        self.tray: tuple[int, int] | None = None  # decks, and how many cards lie in it
        self.note = ""  # a line above the chips
        self.count: Count | None = None
        self.shows_true_count = True
        self.emblem: Picture | None = None  # of the place
        self.stake = ""
        self.least_bet = 10
        self.rung = 0  # of the ladder of bets, which picks the chips
        self.tally: tuple[str, ...] = ()  # small lines in place of the chips

    def show_round(self, game_round: Round) -> None:
        """Jumps to a round as it looks at rest."""
        self.hands = [ShownHand(hand.cards) for hand in game_round.hands]
        for shown, hand in zip(self.hands, game_round.hands):
            shown.result = BUST if hand.total > 21 else hand.result
        cards, hidden = game_round.dealer.cards, len(game_round.hidden)
        self.dealer = ShownHand(cards[: len(cards) - hidden])
        self.dealer.face_down = (BACK,) * hidden
        self.active = game_round.hands.index(game_round.hand) if game_round.legal else -1
        self.naturals_win = game_round.rules.naturals_win
        if self.crowd:
            list(self.crowd.follow(game_round.events))

    def count_lines(self) -> "tuple[str, ...]":
        count = self.count
        if not count:
            return ()
        lines = ("RC " + signed(count.running), "TC " + signed(count.true()))
        return lines if self.shows_true_count else lines[:1]
