"""What standing and hitting are worth for the unseen cards, and how each card would move that.

A *line* is a list: a worth, then what taking out one card of each value adds to it. It is exact
for one card, and an estimate for several. Under a peek a payoff counts only where the dealer has
no natural, so that the hole card can be thought of as drawn last.
"""

from blackjack.coach.dealer import CERTAIN, FINALS, Dealer
from blackjack.core.cards import ACE, TEN, VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from blackjack.core.round import Round
    from blackjack.core.rules import Rules
    from blackjack.core.shoe import Shoe

    Line = list[int]

BET = 1_000_000  # eight decks of doubled bets still add up to a small integer
FEWEST_CARDS = 4  # with fewer unseen, the player is taken to draw from the discards too
CLOSELY = 2000  # the dealer's hands that come less often than once in so many are merged


def by_value(copies: bytearray) -> "list[int]":
    return [0] + [sum(copies[card : card + 4]) for card in range(0, 36, 4)] + [sum(copies[36:])]


def unseen_counts(game_round: "Round", shoe: "Shoe") -> "list[int]":
    counts = by_value(shoe.copies)
    for card in game_round.hidden:
        counts[VALUES[card]] += 1
    return counts


def hit_beats_standing(game_round: "Round", shoe: "Shoe") -> bool:
    """For the hand in play and the unseen cards. It takes half the memory of coach/this_shoe.py."""
    hand, up = game_round.hand, VALUES[game_round.dealer.cards[0]]
    lines = Lines(game_round.rules, up, unseen_counts(game_round, shoe), by_value(shoe.discards()))
    list(lines.find_stands(CLOSELY))
    list(lines.find_hits(hand.total - 10 * hand.soft + 1, lines))
    hit = lines.next_card(-hand.total if hand.soft else hand.total, lines)
    return hit[0] > lines.stand[hand.total][0]


def total_after(hand: int, value: int) -> int:
    """A hand here is its total, made negative if it is soft. Every bust is 22."""
    if hand < 0:
        return hand - value if value - hand <= 21 else value - hand - 10
    if value == ACE and hand <= 10:
        return -hand - 11
    return hand + value if hand + value < 22 else 22


class Lines:
    """`find_stands` fills `stand`, by total. Then `find_hits` fills `hit`, by hand."""

    def __init__(self, rules: "Rules", up: int, unseen: "list[int]", discards: "list[int]") -> None:
        self.stand: list[Line] = []
        self.hit: dict[int, Line] = {}
        self.partner = ACE + TEN - up if up in (ACE, TEN) else 0  # makes the dealer's natural
        self.natural = BET * unseen[self.partner] // sum(unseen)  # the chance of one
        self.dealer = Dealer(up, rules.hits_soft_17, unseen, discards)
        self._rules = rules
        self._runs_out = sum(unseen) < FEWEST_CARDS
        if self._runs_out:
            unseen = [copies + more for copies, more in zip(unseen, discards)]
        self.counts = unseen
        self.size = sum(unseen)
        self.present = [value for value in range(1, TEN + 1) if unseen[value]]

    def find_stands(self, one_in: int) -> "Iterator[None]":
        yield from self.dealer.compute(one_in)
        lines = [[0] * (TEN + 1) for _ in range(FINALS + 2)]  # 16 or less, 17 to 21, bust
        self._fill(lines, 0, BET, self.natural, self.dealer.finals)
        for value in () if self._runs_out else self.present:
            partners = self.counts[self.partner] - (value == self.partner)
            natural = BET * partners // (self.size - 1) - self.natural
            self._fill(lines, value, 0, natural, self.dealer.effects[value])
        yield
        self.stand = [lines[0]] * 16 + lines

    def _fill(
        self, lines: "list[Line]", place: int, whole: int, natural: int, finals: "list[int]"
    ) -> None:
        peeks = self._rules.peeks
        lines[-1][place] = natural - whole if peeks else -whole
        worth = whole - natural if peeks else whole - 2 * natural
        for final in range(FINALS - 1, -1, -1):
            chance = finals[final] // (CERTAIN // BET)
            lines[final + 1][place] = worth - chance
            worth -= 2 * chance
        lines[0][place] = worth
        if not self._rules.naturals_win:
            lines[FINALS][place] += natural

    def find_hits(self, lowest_hard_total: int, guide: "Lines") -> "Iterator[None]":
        """Each later choice is the one that is best by the guide's lines, which may be these."""
        for total in range(20, lowest_hard_total - 1, -1):  # a card always raises the hard total
            for hand in (total, -total - 10) if total <= 10 else (total,):
                if hand not in self.hit:
                    self.hit[hand] = self.next_card(hand, guide)
                    yield

    def next_card(self, hand: int, guide: "Lines | None") -> "Line":
        """The line for taking a card and playing on; or with no guide, for taking just one."""
        counts, size, present = self.counts, self.size, self.present
        result = [0] * (TEN + 1)  # at first, each effect summed over the next card
        plain = own = busts = 0
        bust = self.stand[22]
        for value, line in self._choose(result, hand, guide):
            copies = counts[value]
            plain += copies * line[0]
            own += copies * line[value]
            # The card that has gone cannot be the next one too.
            result[value] -= 2 * line[value] + line[0] - line[0] // (size - 1)
            if line is bust:
                busts += copies
            else:
                for gone in present:
                    result[gone] += copies * line[gone]
        result[0] = (plain + own) // size
        base = plain // (size - 1) - result[0]
        for gone in present:
            result[gone] = base + (result[gone] + busts * bust[gone] + own) // (size - 2)
        return result

    def _choose(
        self, sums: "Line", hand: int, guide: "Lines | None"
    ) -> "Iterator[tuple[int, Line]]":
        """Each value, and the line for standing or hitting after it. Where one more card gone
        would change the choice, the difference is added to that card's sum.
        """
        for value in self.present:  # here, since a full heap is slow to find room for each call
            after = total_after(hand, value)
            line = self.stand[abs(after)]
            if guide and after in self.hit:
                other, liked, spurned = self.hit[after], guide.stand[abs(after)], guide.hit[after]
                if spurned[0] + spurned[value] > liked[0] + liked[value]:
                    line, other = other, line
                    liked, spurned = spurned, liked
                margin = guide._lead(liked, spurned, value)
                if margin < 4 * BET // self.size:
                    lead, copies = self._lead(line, other, value), self.counts[value]
                    for gone in self.present:
                        if spurned[gone] - liked[gone] > margin:
                            change = other[gone] - line[gone] - lead
                            sums[gone] += change * (copies - (gone == value))
            yield value, line

    def _lead(self, line: "Line", other: "Line", value: int) -> int:
        """On the scale of the effects of two cards, which each matter more than one alone."""
        lead = line[0] - other[0]
        return lead + line[value] - other[value] - lead // (self.size - 1)
