"""What a stop of the Tour is, and how far the player has come at it."""

from blackjack.core.rules import CLASSIC, Rules
from blackjack.game.profile import Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play

STAR_PERCENTS = (80, 90, 100)  # that a score must reach
CHOOSING = -1  # a stop that asks this has `questions`, which are no skill of play
ENDLESS_BANKROLL = 100000  # so that money never decides anything at the Tour's table
SHOWS_NOTHING, SHOWS_RUNNING, SHOWS_BOTH = range(3)


# The facts of a lesson: the up-cards against which a row makes a move; the house edge; what a
# changed rule costs; the bet at a true count; and the bankroll that the usual ramp needs.
AGAINST, EDGE, COST, BET, BANKROLL = range(5)
CARDS = "cards"  # begins the body of a page that shows cards
BEST_TABLE = "Which table is best?"  # a question whose answers are tables' signs
FIRST_INDEX_PLAYS = (
    ("insurance", "A"), ("16", "T"), ("15", "T"), ("12", "3"),
    ("12", "2"), ("11", "A"), ("10", "T"), ("9", "2"),
)  # fmt: skip


def stars_at(profile: Profile, number: int) -> int:
    return min(profile.stars[number - 1], len(STAR_PERCENTS))


def stars_for(asked: int, right: int) -> int:
    return len([needed for needed in STAR_PERCENTS if 100 * right >= needed * asked])


class Stop:
    """A file in game/stops has a `ThisStop`, which sets whichever of these it needs."""

    place = ""
    topic = ""  # one or two short lines
    options: "dict | None" = {}  # of Rules, with no surrender unless they say so. None is Classic.
    # Its table in the Casino.
    least_bet = 10
    others = 0

    # A page is a title, a body, and any facts that fill the body's gaps. A body is up to four lines
    # of text; or CARDS over a caption; or rows of the chart, as a section and its first and last
    # row, in which the move that the title begins with is lit.
    lesson: "tuple[tuple, ...]" = ()

    # Each of these comes once before any comes again, and there may be 16. They should hold the new
    # move and the traps beside it, so that luck passes nobody. With none, cards fall as they will.
    # A deal is a section of the chart (HARD or SOFT, by total, or PAIRS, by card), its first and
    # last row, and its first and last up-card, with an ace as 11. A count is a shoe's true count,
    # and the cards left in it. A question is its words, its right answer, and two wrong ones.
    deals: "tuple[tuple[int, int, int, int, int], ...]" = ()
    counts: "tuple[tuple[int, int], ...]" = ()
    questions: "tuple[tuple[str, str, str, str], ...]" = ()
    index_plays: "tuple[tuple[str, str], ...]" = ()  # a hand and an up-card for each

    hands = 20  # that its test grades; with 0, its test is a check-out
    insurance = True  # without it, insurance is declined for the player
    asks: "int | None" = None  # beside hands: CHOOSING, or a skill of counting or betting
    asks_every = 1  # rounds
    shows = SHOWS_NOTHING
    subject = ""  # what a failure names, if that is no part of the chart

    def __init__(self, number: int) -> None:
        self.number = number

    def rules(self) -> Rules:
        if self.options is None:
            return CLASSIC
        return Rules(**dict({"surrender": False}, **self.options))

    def taught_plays(self, index_set: int) -> "list[Play]":
        """Those of its index plays that the player's set has, with the indices for six decks."""
        if not self.index_plays:
            return []
        from blackjack.coach.indices import index_plays

        plays = index_plays(Rules(surrender=False), index_set)
        return [play for play in plays if play[:2] in self.index_plays]
