"""Brings the view up to date with the round, one card at a time."""

from blackjack.core.cards import TEN, VALUES
from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN, Hand
from blackjack.core.round import INSURANCE, INSURANCE_ANSWERS, Round
from blackjack.core.rules import SPLIT
from blackjack.core.table import dollars_text
from blackjack.gfx.cards import BACK, GAP
from blackjack.screens.table import motions
from blackjack.screens.table.view import ShownHand, TableView
from blackjack.ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.screens.table.view import Message
    from blackjack.ui.animation import Script

_DEAL_MS = 210
_FLIP_MS = 100
_LOOK_MS = 400  # time to take in a card before the next one comes
_COUNT_UP_STEPS = 7  # each draws the scene, and the garbage of more would need a collection
_BIG_WIN_BETS = 10  # of the table's least

_VERDICTS = {
    WIN: "You win!",
    BLACKJACK: "Blackjack!",
    PUSH: "Push",
    LOSE: "Dealer wins",
    BUST: "Busted",
    SURRENDERED: "Surrender",
}


def net_words(halves: int) -> str:
    return ("Won $" if halves > 0 else "Lost $") + dollars_text(abs(halves)) if halves else "Even"


def _feat(hand: Hand) -> str:
    """The name of a rare winning 21."""
    if hand.result != WIN or hand.total != 21:
        return ""
    if [VALUES[card] for card in hand.cards] == [7, 7, 7]:
        return "7-7-7!"
    return "%d-card 21!" % len(hand.cards) if len(hand.cards) >= 5 else ""


def verdict(game_round: Round, view: TableView) -> "Message | None":
    """The words for a finished round of one hand. Split hands carry their own results."""
    hand, net = game_round.hand, game_round.net
    if len(game_round.hands) > 1 or not hand.cards:
        return None
    if not game_round.rules.has_money:
        return _VERDICTS[hand.result], _feat(hand).upper()
    words = _feat(hand) or _VERDICTS[hand.result]
    if game_round.insurance and game_round.dealer.is_two_card_21():
        return "Insured", net_words(net) if net else "Nothing lost"
    if net >= 2 * _BIG_WIN_BETS * view.least_bet and not net % 2:
        return "+%d" % (net // 2), words.upper()
    return words, net_words(net) if net else ""


def staked_halves(game_round: Round) -> int:
    return sum([hand.bet for hand in game_round.hands]) * game_round.rules.has_money


class Reveal:
    """With a pace, each card takes that long, and no card comes sooner."""

    def __init__(
        self,
        view: TableView,
        game_round: Round,
        sound: "Callable[[sounds.Tune], None]",
        pace_ms: int = 0,
    ) -> None:
        self._view = view
        self._round = game_round
        self._sound = sound
        self._pace_ms = pace_ms
        self._look_ms = 0 if pace_ms else _LOOK_MS
        self.cards_shown = 0
        view.message = view.advice = None
        view.note, view.tag = "", ()
        view.naturals_win = game_round.rules.naturals_win
        # The round may be settled already. What was staked is the player's own doing.
        staked = staked_halves(game_round)
        view.stake = dollars_text(staked) if staked else ""
        self._halves = game_round.opening_bankroll - staked - game_round.insurance
        self._show_bankroll(self._halves)

    def deal(self, announce_shuffle: bool) -> "Script":
        view, game_round = self._view, self._round
        if announce_shuffle:
            from blackjack.screens.table.celebrations import shuffle

            yield from shuffle(view, self._sound)
        others, mine = len(view.crowd.seats) if view.crowd else 0, game_round.hands[0].cards
        for turn, dealers in enumerate((game_round.dealer.cards[0], BACK)):
            yield from self._others((turn + 1) * others)
            if mine:
                yield from self._deal_card(view.hands[0], mine[turn])
            if not turn or game_round.rules.hole_card:
                yield from self._deal_card(view.dealer, dealers)
        if game_round.phase != INSURANCE:
            yield from self._peek()
            yield from self._others(len(game_round.events))
            yield from self._finish()

    def move(self) -> "Script":
        view, game_round = self._view, self._round
        move = game_round.moves[-1]
        if move in INSURANCE_ANSWERS:
            yield from self._peek()
            yield from self._others(len(game_round.events))
        elif move == SPLIT:
            from blackjack.screens.table.split_painter import part

            self._sound(sounds.CHIP)
            yield from part(view)
        while True:
            shown, hand = view.hands[view.active], game_round.hands[view.active]
            fresh = hand.cards[len(shown.cards) :]
            for card in fresh:
                yield from self._deal_card(shown, card)
            if shown.total > 21:
                shown.result = BUST
            if fresh and not (game_round.legal and hand is game_round.hand):
                yield self._look_ms, None
            if hand is game_round.hand:
                break
            view.active += 1
        yield from self._finish()

    def _show_bankroll(self, halves: int) -> None:
        if self._view.headline[:1] == "$":
            self._view.headline = "$" + dollars_text(halves)

    def _others(self, events: int) -> "Script":
        """Shows what the other players did, as far as that many events."""
        if self._view.crowd:
            yield from self._view.crowd.follow(self._round.events[:events], self._land)

    def _deal_card(self, hand: ShownHand, card: int) -> "Script":
        view = self._view
        is_full_size = not view.crowd and (hand is view.dealer or len(view.hands) == 1)
        flips = card != BACK and is_full_size
        motion_ms = _DEAL_MS if flips else motions.SLIDE_MS
        hand.face_down = (GAP,)
        yield motion_ms, motions.slide(hand, flips)
        self._land(hand, card)
        if card != BACK and self._pace_ms:
            yield self._pace_ms - motion_ms, None

    def _land(self, hand: ShownHand, card: int) -> None:
        self._sound(sounds.CARD)
        if card == BACK:
            hand.face_down = (BACK,)
            return
        hand.face_down = ()
        hand.add(card)
        self.cards_shown += 1
        if self._view.count:
            self._view.count.see(card)

    def _peek(self) -> "Script":
        if self._round.rules.peeks and self._view.dealer.total >= TEN:
            self._view.message = ("Dealer peeks", "")
            yield 450, None
            self._view.message = None

    def _finish(self) -> "Script":
        view, game_round = self._view, self._round
        if game_round.legal:
            return
        view.active = -1
        dealer = view.dealer
        if dealer.face_down:
            if not view.crowd:
                dealer.face_down = (GAP,)
                yield _FLIP_MS, motions.flip(dealer)
            self._land(dealer, game_round.dealer.cards[1])
            yield self._pace_ms, None
        for card in game_round.dealer.cards[len(dealer.cards) :]:
            if view.crowd and view.crowd.hurries(game_round):
                self._land(dealer, card)
                continue
            if len(dealer.cards) > 1:
                yield self._look_ms, None
            yield from self._deal_card(dealer, card)
        yield self._look_ms // 2, None
        view.show_round(game_round)
        view.message = verdict(game_round, view)
        if not game_round.bet:
            return
        net = game_round.net
        bets = net // (2 * view.least_bet)
        is_rare = net > 0 and (game_round.is_natural() or _feat(game_round.hand))
        if bets >= _BIG_WIN_BETS or is_rare:
            from blackjack.screens.table.celebrations import cheer

            yield from cheer(view, bets * (bets >= _BIG_WIN_BETS), self._sound)
        else:
            self._sound(sounds.WIN if net > 0 else sounds.LOSE if net else sounds.PUSH)
        if net > 0 and game_round.rules.has_money:
            gain = (game_round.bankroll - self._halves) // 2
            for step in range(1, _COUNT_UP_STEPS):
                self._show_bankroll(self._halves + gain * step // _COUNT_UP_STEPS * 2)
                yield 8, None  # drawing the scene takes as long again
