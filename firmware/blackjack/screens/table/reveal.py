"""Brings the view up to date with the round, one card at a time."""

from blackjack.core.cards import TEN
from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN
from blackjack.core.round import INSURANCE, INSURANCE_ANSWERS, Round
from blackjack.core.rules import SPLIT
from blackjack.gfx.cards import BACK, FULL_SIZE, GAP, SMALL_SIZE
from blackjack.screens.table import motions
from blackjack.screens.table.painter import DEALER_Y, PLAYER_Y, SPLIT_Y
from blackjack.screens.table.view import ShownHand, TableView
from blackjack.ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.screens.table.view import Message
    from blackjack.ui.animation import Script

_DEAL_MS = 210
_SLIDE_MS = 150
_FLIP_MS = 100
_LOOK_MS = 400  # time to take in a card before the next one comes
_COUNT_UP_STEPS = 12
_BIG_WIN_BETS = 10  # of the table's least

_VERDICTS = {
    WIN: "You win!",
    BLACKJACK: "Blackjack!",
    PUSH: "Push",
    LOSE: "Dealer wins",
    BUST: "Busted",
    SURRENDERED: "Surrender",
}


def net_words(net: int) -> str:
    return "WON %d" % net if net > 0 else "LOST %d" % -net if net else "EVEN"


def verdict(game_round: Round, view: TableView) -> "Message | None":
    """Split hands carry their own results."""
    if len(game_round.hands) > 1:
        return None
    words, net = _VERDICTS[game_round.hand.result], game_round.net
    if not game_round.rules.has_money:
        return words, ""
    if game_round.insurance and game_round.dealer.is_two_card_21():
        return "Insured", net_words(net) if net else "NOTHING LOST"
    if net >= _BIG_WIN_BETS * view.least_bet:
        return "+%d" % net, words.upper()
    return words, net_words(net) if net else ""


def stake_of(game_round: Round) -> int:
    return sum([hand.bet for hand in game_round.hands]) * game_round.rules.has_money


class Reveal:
    def __init__(
        self, view: TableView, game_round: Round, sound: "Callable[[sounds.Tune], None]"
    ) -> None:
        self._view = view
        self._round = game_round
        self._sound = sound
        view.message = view.advice = None
        view.reminder = ()
        view.naturals_win = game_round.rules.naturals_win
        # The round may be settled already. What was staked is the player's own doing.
        view.stake = stake_of(game_round)
        self._bankroll = game_round.opening_bankroll - view.stake - game_round.insurance
        self._show_bankroll(self._bankroll)

    def deal(self, announce_shuffle: bool) -> "Script":
        view, game_round = self._view, self._round
        if announce_shuffle:
            view.message = ("Shuffling", "")
            self._sound(sounds.SHUFFLE)
            yield (350 if game_round.rules.shuffle_every_round else 900), motions.riffle
            view.message = None
            yield 120, None
        first, second = game_round.hands[0].cards
        yield from self._deal_card(view.hands[0], first)
        yield from self._deal_card(view.dealer, game_round.dealer.cards[0])
        yield from self._deal_card(view.hands[0], second)
        if game_round.rules.hole_card:
            yield from self._deal_card(view.dealer, BACK)
        if game_round.phase != INSURANCE:
            yield from self._peek()
            yield from self._finish()

    def move(self) -> "Script":
        view, game_round = self._view, self._round
        move = game_round.moves[-1]
        if move in INSURANCE_ANSWERS:
            yield from self._peek()
        elif move == SPLIT:
            yield from self._part_hands()
        while True:
            shown, hand = view.hands[view.active], game_round.hands[view.active]
            fresh = hand.cards[len(shown.cards) :]
            for card in fresh:
                yield from self._deal_card(shown, card)
            if shown.total > 21:
                shown.result = BUST
            if fresh and not (game_round.legal and hand is game_round.hand):
                yield _LOOK_MS, None
            if hand is game_round.hand:
                break
            view.active += 1
        yield from self._finish()

    def _show_bankroll(self, bankroll: int) -> None:
        if self._view.headline[:1] == "$":
            self._view.headline = "$%d" % bankroll

    def _deal_card(self, hand: ShownHand, card: int) -> "Script":
        view = self._view
        if hand is view.dealer:
            size, y = FULL_SIZE, DEALER_Y
        else:
            size, y = (FULL_SIZE, PLAYER_Y) if len(view.hands) == 1 else (SMALL_SIZE, SPLIT_Y)
        flips = card != BACK and size is FULL_SIZE
        hand.face_down = (GAP,)
        yield (_DEAL_MS if flips else _SLIDE_MS), motions.slide(hand, size, y, flips)
        self._land(hand, card)

    def _land(self, hand: ShownHand, card: int) -> None:
        self._sound(sounds.CARD)
        if card == BACK:
            hand.face_down = (BACK,)
            return
        hand.face_down = ()
        hand.add(card)
        if self._view.count:
            self._view.count.see(card)

    def _peek(self) -> "Script":
        if self._round.rules.peeks and self._view.dealer.total >= TEN:
            self._view.message = ("Dealer peeks", "")
            yield 450, None
            self._view.message = None

    def _part_hands(self) -> "Script":
        from blackjack.screens.table.split_painter import split_slots

        view = self._view
        index = view.active
        pair = view.hands[index]
        halves = [ShownHand(), ShownHand()]
        view.hands[index : index + 1] = halves
        ends_x = [x for x, _ in split_slots(view)[index : index + 2]]
        self._sound(sounds.CHIP)
        yield 200, motions.part(pair.cards, pair.x - 12, ends_x, SPLIT_Y)
        for half, card in zip(halves, pair.cards):
            half.add(card)

    def _finish(self) -> "Script":
        view, game_round = self._view, self._round
        if game_round.legal:
            return
        view.active = -1
        dealer = view.dealer
        if dealer.face_down:
            dealer.face_down = (GAP,)
            yield _FLIP_MS, motions.flip(dealer, DEALER_Y)
            self._land(dealer, game_round.dealer.cards[1])
        for card in game_round.dealer.cards[len(dealer.cards) :]:
            if len(dealer.cards) > 1:
                yield _LOOK_MS, None
            yield from self._deal_card(dealer, card)
        yield _LOOK_MS // 2, None
        view.show_round(game_round)
        view.message = verdict(game_round, view)
        yield from self._celebrate()

    def _celebrate(self) -> "Script":
        game_round = self._round
        net = game_round.net
        bets = net // self._view.least_bet
        if bets >= _BIG_WIN_BETS:
            from blackjack.screens.table.celebrations import shower

            self._sound(sounds.BIG_WIN)
            rows = [self._view.dealer] + self._view.hands
            yield min(1600, 700 + 10 * bets), shower(rows, min(9, 5 + bets // 10))
        elif net > 0 and game_round.is_natural():
            from blackjack.screens.table.celebrations import sparkle

            self._sound(sounds.NATURAL)
            yield 700, sparkle
        else:
            self._sound(sounds.WIN if net > 0 else sounds.LOSE if net else sounds.PUSH)
        if net > 0 and game_round.rules.has_money:
            if bets >= _BIG_WIN_BETS or game_round.is_natural():
                yield _LOOK_MS // 2, None  # which also clears the garbage of all those frames
            gain = game_round.bankroll - self._bankroll
            for step in range(1, _COUNT_UP_STEPS):
                self._show_bankroll(self._bankroll + gain * step // _COUNT_UP_STEPS)
                yield 8, None  # drawing the scene takes as long again
