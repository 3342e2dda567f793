"""What a counter is asked, and which answers are right."""

from blackjack.coach.counting import signed, sound_true_counts
from blackjack.core.cards import DECK_SIZE

_HALF_DECK = DECK_SIZE // 2
_DECK_SLACK_CARDS = 20  # either neighbour will do for a pile that lies between two half decks


def _decks(halves: int) -> str:
    return "%d%s" % (halves // 2, ".5" * (halves % 2))


class Question:
    """An answer is a count, or the index of one of the `choices`."""

    given = ""  # two small lines
    tray: "tuple[int, int] | None" = None  # the shoe's decks, and the cards that have gone
    choices: "tuple[str, ...]" = ()

    def __init__(self, title: str, right: "tuple[int, int]", explanation: str) -> None:
        self.title = title
        self.lowest, self.highest = right
        self.explanation = explanation


def running_question(running: int) -> Question:
    explanation = "The running count is %s." % signed(running)
    return Question("Running count?", (running, running), explanation)


def true_question(running: int, unseen: int, decks: int, shows_tray: bool = True) -> Question:
    tenths = max(1, (unseen * 10 + _HALF_DECK) // DECK_SIZE)
    left = "%d.%d" % divmod(tenths, 10)
    exact = signed(running * 10 // tenths)  # from the figure that is shown, so that the sum is true
    explanation = "%s over %s decks left,\nrounded down, is %s." % (signed(running), left, exact)
    question = Question("True count?", sound_true_counts(running, unseen), explanation)
    question.given = "RUNNING COUNT %s\n" % signed(running)
    if shows_tray:
        question.given += "%d-DECK SHOE" % decks
        question.tray = decks, decks * DECK_SIZE - unseen
    else:
        question.given += "%s DECKS LEFT" % left
    return question


def decks_question(unseen: int, decks: int) -> Question:
    gone = decks * DECK_SIZE - unseen
    right = (
        -((_DECK_SLACK_CARDS - unseen) // _HALF_DECK),
        (unseen + _DECK_SLACK_CARDS) // _HALF_DECK,
    )
    left = (unseen + _HALF_DECK // 2) // _HALF_DECK
    explanation = "Gone: about %s of %d.\nLeft: about %s." % (
        _decks(2 * decks - left),
        decks,
        _decks(left),
    )
    question = Question("Decks left to play?", right, explanation)
    question.given = "%d-DECK SHOE.\nTHESE ARE GONE:" % decks
    question.tray = decks, gone
    question.choices = tuple(_decks(halves) for halves in range(2 * decks + 1))
    return question


def bet_question(count: int, ladder: "tuple[int, ...]", bet: int) -> Question:
    explanation = "At %s the ramp bets $%d:\na chip up for +1, +2, +3." % (signed(count), bet)
    question = Question("Your bet?", (ladder.index(bet), ladder.index(bet)), explanation)
    question.given = "TRUE COUNT %s\nLIMITS %d-%d" % (signed(count), ladder[0], ladder[-1])
    question.choices = tuple(map(str, ladder))
    return question
