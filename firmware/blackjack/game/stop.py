"""What a stop of the Tour is, and how far the player has come at it."""

from blackjack.core.rules import CLASSIC, Rules
from blackjack.game.profile import Profile

PRACTICE, TEST = 1, 2
STAR_PERCENTS = (80, 90, 100)  # that the weakest skill must reach
# The first bytes of `Profile.visit`, and a flag. game/tour.py has the rest.
VISIT_STOP, VISIT_STAGE, VISIT_FLAGS = 0, 1, 3
VISIT_IS_OVER = 128
# The skills that a test can grade. Their numbers are saved.
PLAY, RUNNING_COUNT, TRUE_COUNT, BETTING, CHOOSING = range(5)
SHOWS_NOTHING, SHOWS_RUNNING, SHOWS_BOTH = range(3)


class Stop:
    """These are the defaults. `number` is the stop's place in the save, and never changes."""

    hands = 20  # that its test grades; 0 is a whole shoe
    # Chosen deals: a section of the chart, its first and last row, and its first and last up-card.
    # An ace is 11. With none, the cards fall as they will.
    deals: "tuple[tuple[int, int, int, int, int], ...]" = ()
    index_plays: "tuple[tuple[str, str, str], ...]" = ()  # that it expects to be known
    insurance = True  # once it has been taught; until then it is declined for the player
    first_move_only = False  # is graded, because the rest has not been taught
    skills: "tuple[int, ...]" = ()  # beside PLAY
    asks_every = 1  # rounds
    joins = False  # a shoe whose count has been chosen, for every round
    shows = SHOWS_NOTHING

    def __init__(
        self,
        number: int,
        place: str,
        topic: str,
        picture: str,
        rules: "dict | None",
        **details: object,
    ) -> None:
        """`rules` are the options of Rules. Surrender is off unless they name it."""
        self.number = number
        self.place = place
        self.topic = topic
        self.picture = picture
        self._options = rules
        for name, value in details.items():
            setattr(self, name, value)

    def rules(self) -> Rules:
        if self._options is None:
            return CLASSIC
        return Rules(**dict({"surrender": False}, **self._options))

    def stars(self, profile: Profile) -> int:
        return min(profile.stars[self.number - 1], len(STAR_PERCENTS))

    def waiting_stage(self, profile: Profile) -> int:
        """PRACTICE or TEST if one was left unfinished here, or else 0."""
        visit = profile.visit
        is_waiting = visit[VISIT_STOP] == self.number and not visit[VISIT_FLAGS] & VISIT_IS_OVER
        return visit[VISIT_STAGE] * is_waiting
