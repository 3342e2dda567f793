"""The table in words. They come from its view, which holds only what has been shown."""

from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN
from blackjack.core.rules import DOUBLE, SURRENDER
from blackjack.gfx.cards import BACK
from host_sim.words.marks import TEXT, Mark
from host_sim.words.phrases import a_card, capitalised, listed, plain, sentence, spoken
from host_sim.words.pictures import tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from blackjack.screens.table.view import ShownHand, TableView

_DEALER, _YOU = "Dealer", "You"
_RESULTS = {
    WIN: "won",
    BLACKJACK: "won",
    PUSH: "a push",
    LOSE: "lost",
    BUST: "bust",
    SURRENDERED: "surrendered",
    DOUBLE: "doubled",
    SURRENDER: "surrendered",
}
# What is drawn beside a hand or a bet, and is said with it.
_LABELS = "dlr you soft bj win push lose bust half your bet sit sitting out"


def _seats_of(view: "TableView") -> "list[tuple[str, list[ShownHand]]]":
    """In the order of play. MicroPython's dictionaries keep no order."""
    others = view.crowd.seats if view.crowd else []
    seats = [("Player %d" % (number + 1), hands) for number, hands in enumerate(others)]
    return seats + [(_YOU, view.hands), (_DEALER, [view.dealer])]


def _cards_of(hands: "list[ShownHand]") -> "list[int]":
    return [card for hand in hands for card in hand.cards]


class Dealing:
    """Follows a round's view from one beat to the next, and says what has happened in between."""

    def __init__(self, game_round: object) -> None:
        self.round = game_round
        self._told: dict[str, list[int]] = {}  # each seat's cards
        self._shapes: dict[str, tuple[int, list[str]]] = {}  # how many hands, and their results
        self._had_hole_card = False
        self._message: object = None

    def follow(self, view: "TableView") -> "list[str]":
        news = []
        for name, hands in _seats_of(view):
            fresh = _cards_of(hands)
            for card in self._told.get(name, ()):
                if card in fresh:
                    fresh.remove(card)
            results = [hand.result for hand in hands if hand.result in (DOUBLE, SURRENDER)]
            hand_count, known_results = self._shapes.get(name, (1, []))
            ending = "s" * (name != _YOU)
            if len(hands) > hand_count:
                news.append("%s split%s." % (name, ending))
            for result in results[len(known_results) :]:
                news.append("%s %s." % (name, "doubles" if result == DOUBLE else "surrenders"))
            if fresh:
                verb = "turns over" if name == _DEALER and self._had_hole_card else "get" + ending
                news.append("%s %s %s." % (name, verb, listed([a_card(card) for card in fresh])))
            if all(hand.cards for hand in hands) or len(hands) == 1:  # or a pair is on the move
                self._told[name] = _cards_of(hands)
            self._shapes[name] = len(hands), results
        is_turning = self._had_hole_card and len(view.dealer.cards) == 1
        self._had_hole_card = is_turning or BACK in view.dealer.face_down
        return news

    def passing_message(self, view: "TableView") -> "list[str]":
        """Such as that of a shuffle. A result is kept until its cards have been told."""
        before, self._message = self._message, view.message
        return [_message(view)] if view.message not in (None, before) and view.active >= 0 else []


def hands(view: "TableView", others_too: bool) -> "list[str]":
    lines = []
    shows_totals = view.shows_totals or bool(view.advice)
    for name, held in _seats_of(view):
        if others_too and name not in (_DEALER, _YOU) and _cards_of(held):
            lines.append("%s has %s." % (name, "; and ".join([_hand(each) for each in held])))
    if len(view.dealer.cards) == 1:
        lines.append("Dealer shows %s." % a_card(view.dealer.cards[0]))
    elif view.dealer.cards:
        lines.append("Dealer has %s." % _hand(view.dealer, shows_totals, view.naturals_win))
    for number, hand in enumerate(view.hands):
        if len(view.hands) > 1 and hand.cards:
            note = ", in play," * (number == view.active)
            lines.append("Your hand %d%s has %s." % (number + 1, note, _hand(hand, shows_totals)))
        elif hand.cards:
            lines.append("You have %s." % _hand(hand, shows_totals, view.naturals_win, False))
        elif view.dealer.cards:
            lines.append("You are sitting out.")
    if view.advice:
        lead, move, gesture, reason = view.advice
        heading, _, below = lead.partition("\n")
        if below.startswith("OF "):  # the heading runs on into it
            heading, below = heading + " " + spoken(below), ""
        heading = capitalised(spoken(heading)).rstrip(":") + ("." if below else ":")
        said = (heading, capitalised(spoken(below)), sentence(move.lower()), _sentence(gesture))
        lines.append(" ".join([each for each in said + (_sentence(reason),) if each]))
    elif view.message:
        lines.append(_message(view))
    return lines


def surroundings(screen: "Any", view: "TableView", marks: "list[Mark]") -> "list[str]":
    """The money, the count and the tray; then any other text that is drawn."""
    headline = view.headline
    tally = "  ".join(view.tally).replace("BET ", "Bet $")
    # A tag is an aside, which the table shows only when there is room.
    texts = [mark.text for mark in marks if mark.kind == TEXT]
    tag = [text for text in texts if any(each.upper() in text.upper() for each in view.tag)]
    lines = [view.note, " ".join(tag), ", ".join(view.count_lines())]
    lines += [tally] * (tally not in (view.message or ()))
    if headline[:1] == "$":
        lines.append("Bankroll " + headline)
    elif "/" in headline:
        lines.append("Hand " + headline if hasattr(screen, "seat") else headline + " right")
    else:
        lines.append(headline)
    if not view.dealer.cards and hasattr(screen, "seat") and screen.seat.bets:
        bet = screen.table.bet
        lines.append("Your bet is $%d" % bet if bet else "You will sit out")
    elif view.stake and view.active >= 0 and not tally:
        lines.append("Bet $" + view.stake)
    said = " ".join(lines + list(view.message or ()) + list(view.advice or ()) + [_LABELS])
    known = [plain(word) for word in said.split()]
    for text in texts:
        if any(word not in known and not _are_ranks(word) for word in map(plain, text.split())):
            lines.append(text)
    # Every gesture is said afterwards, so the hints of them are left out.
    lines = [_sentence(line) for line in lines if line and "hold" not in line.lower().split()]
    return lines + ([tray(*view.tray)] if view.tray else [])


def _are_ranks(word: str) -> bool:
    """Or a total."""
    return not word.strip("a0123456789tjqk")


def _hand(
    hand: "ShownHand",
    with_total: bool = False,
    has_naturals: bool = False,
    with_result: bool = True,
) -> str:
    words = listed([a_card(card) for card in hand.cards])
    if with_total and has_naturals and hand.is_two_card_21():
        words += ": blackjack"
    elif with_total and hand.cards[1:]:
        words += ": %s%d" % ("soft " * (hand.soft and hand.total < 21), hand.total)
    result = BUST if hand.total > 21 and with_total else hand.result * with_result
    return words + (", " + _RESULTS[result] if result else "")


def _message(view: "TableView") -> str:
    assert view.message
    words, below = view.message
    if words[0] == "+":
        words, below = below, "Won $" + words[1:]
    return " ".join([_sentence(each) for each in (words, below) if each])


def _sentence(text: str) -> str:
    return sentence(spoken(text))
