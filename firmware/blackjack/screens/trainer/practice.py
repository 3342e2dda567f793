"""Flash cards for index plays, and a few minutes of them for any one skill of play."""

from blackjack.coach.drill import index_play_cards
from blackjack.core.rules import (
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
)
from blackjack.game.profile import (
    AT_INDEX_DRILL,
)
from blackjack.game.session import Session
from blackjack.game.skills import (
    DOUBLING,
    HARD_HANDS,
    INDEX_PLAYS,
    INSURING,
    PAIR_HANDS,
    SURRENDERING,
)
from blackjack.screens.trainer.flash_cards import FlashCards
from blackjack.ui.stage import Stage

_CARDS = 30
_MOVES = {DOUBLING: DOUBLE, PAIR_HANDS: SPLIT, SURRENDERING: SURRENDER}


class IndexDrillScreen(FlashCards):
    place = AT_INDEX_DRILL

    def __init__(self, session: Session, ui: Stage) -> None:
        from blackjack.coach.indices import index_plays

        self._plays = index_plays(session.profile.casino.rules, session.profile.index_set)
        super().__init__(session, ui)

    def deal(self) -> None:
        self.show_index_play(self._plays[self.generator.below(len(self._plays))])


class PracticeScreen(FlashCards):
    """It offers only the moves, and asks only the plays, that the player has been taught."""

    def __init__(self, session: Session, ui: Stage, skill: int) -> None:
        from blackjack.coach.indices import index_plays
        from blackjack.game.next_up import is_taught, knows_it_all, taught_skills
        from blackjack.game.stop import FIRST_INDEX_PLAYS

        profile, taught = session.profile, taught_skills(session.profile)
        self._skill = skill
        self._moves = [HIT, STAND] + [move for each, move in _MOVES.items() if each in taught]
        self._plays = []
        if skill in (INSURING, INDEX_PLAYS) and is_taught(profile, INDEX_PLAYS):
            for play in index_plays(profile.casino.rules, profile.index_set):
                is_known = play[:2] in FIRST_INDEX_PLAYS or knows_it_all(profile)
                if is_known and (play[2] == INSURE) == (skill == INSURING):
                    self._plays.append(play)
        super().__init__(session, ui)

    def deal(self) -> None:
        from blackjack.game.skill_deals import cards_for

        skill, generator = self._skill, self.generator
        if self.asked == _CARDS:
            self.close("Practice done", "%d of %d right." % (self.right, self.asked))
        elif self._plays:
            self.show_index_play(self._plays[generator.below(len(self._plays))], self._moves)
        elif skill == INSURING and generator.below(
            2
        ):  # the answer is always no, so others come between
            self.show(index_play_cards("insurance", "A", generator), insures=True)
        else:
            skill = HARD_HANDS if skill in (INSURING, INDEX_PLAYS) else skill
            self.show(cards_for(skill, bool(generator.below(2)), generator), self._moves)
