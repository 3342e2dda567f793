"""What to practise next: a weak skill, or else the Tour's next stop, or else the stalest skill."""

from blackjack.game.checkout_record import Results
from blackjack.game.profile import CHECKOUT, Profile
from blackjack.game.readiness import READY_PERCENT, skills_at
from blackjack.game.road import NUMBERS
from blackjack.game.skills import SkillRecord
from blackjack.game.stop import stars_at, stars_for

_TAUGHT_AT = (2, 3, 4, 5, 6, 6, 9, 10, 11, 12)  # the number of each skill's stop
_LATEST_ANSWERS = 10  # so that a few minutes of practice can mend a weak skill


def knows_it_all(profile: Profile) -> bool:
    """Someone who did fairly well in a check-out has learnt elsewhere what the Tour teaches."""
    results = [each for each in Results(profile).latest.used() if each.is_finished]
    fair = [each for each in results if each.stop == CHECKOUT and stars_for(*each.score())]
    return bool(fair or stars_at(profile, CHECKOUT))


def stops_to_come(profile: Profile) -> "list[int]":
    """Those beyond the furthest star, less the check-out."""
    if knows_it_all(profile):
        return []
    passed = [place for place, number in enumerate(NUMBERS) if stars_at(profile, number)]
    return NUMBERS[passed[-1] + 1 if passed else 0 : -1]


def is_taught(profile: Profile, skill: int) -> bool:
    return _TAUGHT_AT[skill] not in stops_to_come(profile)


def taught_skills(profile: Profile) -> "list[int]":
    """Of those that the player's table has."""
    to_come, skills = stops_to_come(profile), skills_at(profile.casino.rules, profile.index_set)
    return [skill for skill in skills if _TAUGHT_AT[skill] not in to_come]


def next_skill(profile: Profile) -> "tuple[int | None, int]":
    """It, or None for the Tour's next stop; and the percentage right, if it is for being weak."""
    record, skills = SkillRecord(profile), taught_skills(profile)
    tallies = [(skill, record.tally(skill, _LATEST_ANSWERS)) for skill in skills]
    percents = [(100 * right // asked, skill) for skill, (asked, right) in tallies if asked]
    if percents and min(percents)[0] < READY_PERCENT:
        return min(percents)[1], min(percents)[0]
    if stops_to_come(profile):
        return None, -1
    return min([(-record.staleness(skill), skill) for skill in skills])[1], -1
