"""Things worth telling. A hand wins one only if it was played by the chart."""

from blackjack.core.cards import ACE, VALUES, make_card
from blackjack.core.hand import BLACKJACK, WIN
from blackjack.core.round import Round
from blackjack.game.profile import Profile
from blackjack.game.record import Part, Several, declared_bytes
from blackjack.game.seat import Seat
from blackjack.game.shoe_record import ShoeRecord

# A trophy's place here is its bit in the save and its picture, so a new one goes last.
(
    BLACK_JACK, FIVE_CARDS, SEVEN_CARDS, THREE_SEVENS, TWO_ACES, FOUR_HANDS, LONG_BUST, DOUBLE_21,
    FAULTLESS_SHOE, TWENTY_RIGHT, BEAT_PAR, ALL_STARS,
) = range(12)  # fmt: skip
_STARS_WANTED, _ROUNDS_WANTED = 30, 12


class Trophies(Part):
    NUMBER = 34
    won = Several(16, 1)
    LENGTH = declared_bytes()


def is_won(profile: Profile, trophy: int) -> bool:
    return bool(Trophies(profile).won[trophy])


def award(seat: Seat) -> "list[int]":
    """After a round. Returns those that are new."""
    profile, game_round = seat.session.profile, seat.table.round
    assert game_round
    found = _for_the_round(game_round) if seat.wins_trophies() else []
    new = [trophy for trophy in found if not is_won(profile, trophy)]
    if new and not _was_by_the_chart(seat):
        new = []
    found = seat.feats() + [ALL_STARS] * (sum(profile.stars) >= _STARS_WANTED)
    new += [trophy for trophy in found if not is_won(profile, trophy)]
    for trophy in new:
        Trophies(profile).won[trophy] = 1
    return new


def for_the_shoe(shoe: ShoeRecord) -> "list[int]":
    """Every move was the player's own, was checked and was right, and so was every bet."""
    has_fault = shoe.mistakes or shoe.stray_bets or shoe.unchecked_moves or shoe.hints
    return [FAULTLESS_SHOE] * (
        shoe.rounds - shoe.rounds_watched >= _ROUNDS_WANTED and not has_fault
    )


def _for_the_round(game_round: Round) -> "list[int]":
    hands, found = game_round.hands, []
    won = [hand for hand in hands if hand.result in (WIN, BLACKJACK)]
    twenty_ones = [hand for hand in won if hand.total == 21]
    for hand in twenty_ones:
        cards = hand.cards
        if game_round.is_natural() and sorted(cards) == [make_card("A"), make_card("J")]:
            found.append(BLACK_JACK)
        if len(cards) >= 5:
            found.append(FIVE_CARDS)
        if len(cards) >= 7:
            found.append(SEVEN_CARDS)
        if [VALUES[card] for card in cards] == [7, 7, 7]:
            found.append(THREE_SEVENS)
        if hand.bet > game_round.bet:
            found.append(DOUBLE_21)
    if len(twenty_ones) >= 2 and VALUES[hands[0].cards[0]] == ACE:
        found.append(TWO_ACES)
    if len(won) == 4:
        found.append(FOUR_HANDS)
    if won and game_round.dealer.total > 21 and len(game_round.dealer.cards) >= 6:
        found.append(LONG_BUST)
    return sorted(set(found))


def _was_by_the_chart(seat: Seat) -> bool:
    """Plays the round again, since the coach may have been off."""
    table, coach = seat.table, seat.chart()
    assert table.round
    to_come, others_moves = list(table.shoe.dealt), list(table.round.others_moves())
    again = table.new_round(lambda: to_come.pop(0), lambda *_: others_moves.pop(0))
    for move in table.round.moves:
        if coach.mistake_cost(again.hand, again.dealer.cards[0], again.legal, move):
            return False
        again.play(move)
    return True
