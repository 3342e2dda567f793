"""Chooses a check-out's cards, to bring up whichever skill most lacks evidence.

They come out of the shoe, so the count stays true. The other players' first cards steer the count,
and the dealer's second card is left to chance.
"""

from blackjack.coach.counting import Count, sound_true_counts, tag
from blackjack.coach.drill import index_play_cards
from blackjack.coach.ramp import bet_at
from blackjack.core.cards import DECK_SIZE
from blackjack.core.generator import Generator
from blackjack.core.rules import INSURE, STAND, Rules
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from blackjack.game.readiness import evidence, skills_at
from blackjack.game.skill_deals import cards_for
from blackjack.game.skills import BETS, INDEX_PLAYS, INSURING, RUNNING_COUNT, TRUE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from blackjack.coach.indices import Play
    from blackjack.game.checkout_record import Result, Results
    from blackjack.game.visit_record import VisitRecord

    class Checkout(Protocol):
        """What is read of the seat in checkout.py, which imports this module."""

        table: Table
        record: VisitRecord
        result: Result
        results: Results
        ramp: tuple[int, ...]

        def index_set(self) -> int: ...


_TARGETS = (-1, 2, 5, 4, 1, 5)  # the true count that it steers for, in each four rounds
_HIGHEST_TARGET = 10
_FIRST_TWO, _FIRST_TEN, _CARDS_OF_A_TAG = 4, 36, 20
_MISSES_THAT_SHOW_A_GAP = 4  # after which it spends no more rounds on that skill


class _Picker:
    """Takes cards from a copy of the shoe, and keeps its count."""

    def __init__(self, table: Table) -> None:
        shoe = Shoe(table.rules.decks, int) if table.needs_shuffle() else table.shoe
        self.copies = bytearray(shoe.copies[:DECK_SIZE])
        self.count = Count(shoe, [])
        # One of its own, so that choosing changes nothing that is saved.
        self.generator = Generator(str(table.generator.state).encode())

    def any_of(self, first: int, cards: int) -> int:
        """Of that many, from the first and round to the aces. -1 if the shoe has none."""
        start = self.generator.below(cards)
        for step in range(cards):
            card = (first + (start + step) % cards) % DECK_SIZE
            if self.copies[card]:
                return card
        return -1

    def steer(self, target: int) -> int:
        """A card that moves the count towards the target, or any once it is there."""
        lowest, highest = sound_true_counts(self.count.running, self.count.unseen)
        card = -1
        if lowest < target:
            card = self.any_of(_FIRST_TWO, _CARDS_OF_A_TAG)
        elif highest > target + 1:
            card = self.any_of(_FIRST_TEN, _CARDS_OF_A_TAG)
        card = self.any_of(0, DECK_SIZE) if card < 0 else card
        self.copies[card] -= 1
        self.count.see(card)
        return card

    def like(self, cards: "list[int]") -> "list[int]":
        """Cards of the same values, if the shoe still has them."""
        found: list[int] = []
        for card in cards:
            like = (
                self.any_of(_FIRST_TEN, 16)
                if card >= _FIRST_TEN
                else self.any_of(card - card % 4, 4)
            )
            if like < 0 or found.count(like) == self.copies[like]:
                return []
            found.append(like)
        return found


def cards_for_round(checkout: "Checkout", plays: "list[Play]") -> "list[int]":
    """Two for each other player, and then the player's two with the up-card between them."""
    table, ramp = checkout.table, checkout.ramp
    picker = _Picker(table)
    target = _TARGETS[checkout.record.rounds // 4 % len(_TARGETS)]
    # Hands are what it must see, and a raised bet in the warmer rounds.
    while target < _HIGHEST_TARGET and bet_at(ramp, target) <= min(ramp) * (target > 2):
        target += 1
    others = [picker.steer(target) for _ in range(2 * table.others)]
    for skill, is_made in _needs(checkout, picker.generator):
        if skill in (INSURING, INDEX_PLAYS):
            own = [play for play in plays if (play[2] == INSURE) == (skill == INSURING)]
            mine = _beside_an_index(table.rules, picker, own, is_made)
        else:
            mine = picker.like(cards_for(skill, is_made, picker.generator))
        if mine:
            return others + mine
    return others


def _needs(checkout: "Checkout", generator: Generator) -> "list[tuple[int, bool]]":
    """Each skill of play, with its move to be made or left alone. The neediest come first."""
    needs, so_far = [], checkout.result.skills
    for each in evidence(checkout.results, skills_at(checkout.table.rules, checkout.index_set())):
        is_a_move = each.skill not in (RUNNING_COUNT, TRUE_COUNT, BETS)
        if is_a_move and so_far[each.skill].wrong < _MISSES_THAT_SHOW_A_GAP:
            for is_made, wanted in enumerate(each.wanted):
                # After a slip it asks again, which either mends the score or shows a gap.
                need = wanted if each.is_accurate else max(wanted + 1, 1)
                if need > 0 and each.skill in (INSURING, INDEX_PLAYS):
                    need += 2  # these can be asked only at some counts
                needs.append((-need, generator.below(16), each.skill, bool(is_made)))
    return [need[2:] for need in sorted(needs)]


def _beside_an_index(
    rules: Rules, picker: _Picker, plays: "list[Play]", is_reached: bool
) -> "list[int]":
    """For the play that the count has only just reached, or only just misses."""
    count, generator = picker.count, picker.generator
    now = count.true()
    for _, _, (hand, up, move, index) in sorted(
        [(abs(play[3] - now), generator.below(8), play) for play in plays]
    ):
        # A play shows nothing where the chart makes it anyway, or gives the hand up.
        is_a_stiff = move == STAND and hand in ("14", "15", "16") and up in "9TA"
        if rules.surrender if is_a_stiff else index <= 0:
            continue
        cards = index_play_cards(hand, up, generator)
        lowest, highest = sound_true_counts(count.running + sum(map(tag, cards)), count.unseen - 3)
        cards = picker.like(cards) if (lowest >= index if is_reached else highest < index) else []
        if cards:
            return cards
    return []
