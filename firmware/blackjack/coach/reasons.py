"""Why the best move is right, in words for a beginner that wrap into two lines of 29."""

from blackjack.coach import chart
from blackjack.coach.counting import signed
from blackjack.core.cards import ACE, TEN, VALUES, value_name
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, MOVE_NAMES, SPLIT, STAND, SURRENDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.strategy import Coach


def by_the_count(true_count: int, move: str, index: int) -> str:
    words = (signed(true_count), _name(move), "ONLY " * (true_count < index), signed(index))
    return "TRUE COUNT %s: YOU %s %sFROM %s UP" % words


def by_the_shoe(
    coach: "Coach", hand: Hand, up_card: int, values: "dict[str, int]", best: str
) -> str:
    if best == INSURE:
        return "OVER 1 IN 3 UNSEEN CARDS IS A TEN, SO INSURANCE WINS"
    if best == DECLINE:
        return "TOO FEW UNSEEN CARDS ARE TENS: IT TAKES OVER 1 IN 3"
    printed = _printed_move(coach, hand, up_card, tuple(values))
    if printed != best:
        return "THE CHART SAYS %s, BUT THE CARDS LEFT SAY %s" % (_name(printed), _name(best))
    rival = max((move for move in values if move != best), key=lambda move: values[move])
    percent = (values[best] - values[rival] + 50) // 100
    if not percent:
        return "IN THIS SHOE, %s IS ONLY JUST AHEAD OF %s" % (_name(best), _name(rival))
    return "IN THIS SHOE, %s BEATS %s BY %d%% OF A BET" % (_name(best), _name(rival), percent)


def by_the_chart(
    coach: "Coach", hand: Hand, up_card: int, legal: "tuple[str, ...]", best: str
) -> str:
    if best == DECLINE:
        return "INSURANCE LOSES: ON AVERAGE UNDER 1 CARD IN 3 IS A TEN"
    printed = _printed_move(coach, hand, up_card, legal)
    if printed == best:
        return _plain_reason(coach, hand, up_card, legal, best)
    held = "%d CARDS" % len(hand.cards)
    if len(hand.cards) == 2:
        values = sorted((VALUES[card] for card in hand.cards), reverse=True)
        held = "-".join(map(value_name, values))
    return "THE CHART SAYS %s, BUT WITH %s, %s" % (_name(printed), held, _name(best))


def _name(move: str) -> str:
    return MOVE_NAMES[move].upper()


def _printed_move(coach: "Coach", hand: Hand, up_card: int, legal: "tuple[str, ...]") -> str:
    """The chart's move, which goes by the total alone."""
    if HIT not in legal:  # split aces, which it leaves out
        return coach.advise(hand, up_card, legal)
    if SPLIT in legal:
        section, row = chart.PAIRS, VALUES[hand.cards[0]]
    else:
        section, row = chart.SOFT if hand.soft else chart.HARD, hand.total
    moves = chart.entry(coach, section, row, VALUES[up_card]).upper() + STAND
    return next(move for move in moves if move in legal)


def _plain_reason(
    coach: "Coach", hand: Hand, up_card: int, legal: "tuple[str, ...]", best: str
) -> str:
    total, first, up = hand.total, VALUES[hand.cards[0]], VALUES[up_card]
    dealer = "ACE" if up == ACE else str(up)
    if best == SURRENDER:
        return "PLAYING ON LOSES MORE THAN THE HALF BET YOU GIVE UP"
    if best == SPLIT:
        if first == ACE:
            return "TWO HANDS THAT START AT 11 ARE WORTH MORE THAN ONE 12"
        wins = coach.value(hand, up_card, SPLIT) > 0
        verb = "WIN MORE" if wins else "LOSE LESS"
        return "TWO HANDS THAT START AT %d %s THAN ONE %d" % (first, verb, total)
    if best == DOUBLE:
        if hand.soft or total < 9:
            return "YOU CAN'T BUST, AND A DEALER %s OFTEN DOES: BET MORE" % dealer
        return "ONE CARD ON %d WINS MORE THAN IT LOSES, SO BET MORE" % total
    tempted = (DOUBLE in legal and total == 11) or (SPLIT in legal and first in (ACE, 8))
    if tempted and not coach.rules.hole_card and up in (ACE, TEN):
        return "A DEALER BLACKJACK WOULD TAKE A SECOND BET AS WELL"
    if best == HIT:
        if hand.soft:
            return "ONE CARD CAN'T BUST A SOFT HAND, AND MAY IMPROVE IT"
        if DOUBLE in legal and 9 <= total <= 11:
            return "YOU CAN'T BUST, BUT A DEALER %s IS TOO GOOD TO DOUBLE" % dealer
        if total <= 11:
            return "NO CARD CAN BUST %d, SO TAKE ANOTHER" % total
        if total == 12 and 2 <= up <= 6:
            return "ONLY A TEN BUSTS 12, AND A DEALER %s USUALLY MAKES 17+" % dealer
        return "A DEALER %s USUALLY MAKES MORE THAN YOUR %d" % (dealer, total)
    if total == 21:
        return "NO CARD CAN IMPROVE ON 21"
    if SPLIT in legal and first == ACE:
        return "A SECOND BET ON THESE ACES WOULD LOSE MORE"
    if SPLIT in legal and total >= 18:
        return "ONE %d IS WORTH MORE THAN TWO HANDS THAT START AT %d" % (total, first)
    if hand.soft:
        return "ANOTHER CARD HURTS SOFT %d MORE THAN IT HELPS" % total
    if total >= 17:
        return "MOST CARDS WOULD BUST YOUR %d" % total
    if 2 <= up <= 6:
        return "A DEALER %s BUSTS OFTEN, SO DON'T RISK BUSTING FIRST" % dealer
    return "%d USUALLY LOSES EITHER WAY, BUT A HIT LOSES MORE" % total
