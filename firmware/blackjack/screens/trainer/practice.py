"""Flash cards for index plays, and a few minutes of them for any one skill of play."""

import sys

from blackjack.coach.drill import index_play_cards
from blackjack.core.rules import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER
from blackjack.game.modules import forget_modules
from blackjack.game.profile import AT_INDEX_DRILL, Profile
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play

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


def _taught(profile: Profile, skill: int) -> "tuple[list[str], list[Play]]":
    """The moves that the player has been taught, and the index plays of that skill."""
    from blackjack.coach.indices import index_plays
    from blackjack.game.next_up import is_taught, knows_it_all, taught_skills
    from blackjack.game.stop import FIRST_INDEX_PLAYS

    taught, plays = taught_skills(profile), []
    if skill in (INSURING, INDEX_PLAYS) and is_taught(profile, INDEX_PLAYS):
        for play in index_plays(profile.casino.rules, profile.index_set):
            is_known = play[:2] in FIRST_INDEX_PLAYS or knows_it_all(profile)
            if is_known and (play[2] == INSURE) == (skill == INSURING):
                plays.append(play)
    return [HIT, STAND] + [move for each, move in _MOVES.items() if each in taught], plays


class PracticeScreen(FlashCards):
    """It offers only the moves, and asks only the plays, that the player has been taught."""

    def __init__(self, session: Session, ui: Stage, skill: int) -> None:
        in_use = tuple(sys.modules)
        self._skill = skill
        self._moves, self._plays = _taught(session.profile, skill)
        forget_modules(in_use)  # a board has no room for those beside the coach's table
        super().__init__(session, ui)

    def deal(self) -> None:
        skill, generator = self._skill, self.generator
        if self.asked == _CARDS:
            self.close("Practice done", "%d of %d right." % (self.right, self.asked))
        elif self._plays:
            self.show_index_play(self._plays[generator.below(len(self._plays))], self._moves)
        elif skill == INSURING and generator.below(2):
            # The answer is always no, so other hands come between.
            self.show(index_play_cards("insurance", "A", generator), insures=True)
        else:
            from blackjack.game.skill_deals import cards_for

            skill = HARD_HANDS if skill in (INSURING, INDEX_PLAYS) else skill
            self.show(cards_for(skill, bool(generator.below(2)), generator), self._moves)
