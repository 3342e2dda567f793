"""What the player has been shown of a round. It lags behind the round while cards move."""

from blackjack.coach.counting import Count
from blackjack.core.hand import BUST, Hand
from blackjack.gfx.cards import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.core.round import Round

    Message = tuple[str, str, str]  # a small line, the main words, a small line


class ShownHand(Hand):
    """Its total counts face-up cards alone."""

    face_down: "tuple[int, ...]" = ()  # a BACK or a GAP after the cards
    x = 0  # where its last card was drawn

    def pictures(self) -> "list[int]":
        return self.cards + list(self.face_down)


class TableView:
    def __init__(self) -> None:
        self.dealer = ShownHand()
        self.hands = [ShownHand()]
        self.active = 0  # the hand in play, or -1
        self.message: Message | None = None
        self.bankroll: int | None = None  # Classic has none
        self.notes: tuple[str, ...] = ()  # small lines under the bankroll
        self.count: Count | None = None

    def show_round(self, game_round: "Round") -> None:
        """Jumps to a round as it looks at rest."""
        self.hands = [ShownHand(hand.cards) for hand in game_round.hands]
        for shown, hand in zip(self.hands, game_round.hands):
            shown.result = BUST if hand.total > 21 else hand.result
        if game_round.legal:
            self.dealer = ShownHand(game_round.dealer.cards[:1])
            self.dealer.face_down = (BACK,)
            self.active = game_round.hands.index(game_round.hand)
        else:
            self.dealer = ShownHand(game_round.dealer.cards)
            self.active = -1
