"""How often the Tour passes, and the check-out calls ready, those who have or lack a skill."""

from blackjack.core.rules import Rules
from blackjack.game.road import ROAD, stop_numbered
from host_sim.dev.bench.rows import Row

TESTS = 200
TABLES = (Rules(), Rules(hits_soft_17=True, surrender=False))


def tour_rows() -> list[Row]:
    from tests.helpers import learners  # only in a clone

    def percent(number: int, player: learners.Learner, least_stars: int = 1) -> float:
        stars = learners.stars_in_tests(number, player, TESTS)
        return 100 * sum(each >= least_stars for each in stars) / TESTS

    rows = []
    for number in ROAD:
        rates = {name: percent(number, each) for name, each in learners.FLAWED[number].items()}
        luckiest = max(rates, key=lambda name: rates[name])
        faultless = percent(number, learners.Learner(), 3)
        rows += [
            Row(
                f"{stop_numbered(number).place}: three stars, with no fault",
                faultless,
                "%",
                100,
                True,
            ),
            Row(
                "  passes, with a slip in 20 rounds",
                percent(number, learners.Slips()),
                "%",
                90,
                True,
            ),
            Row(f"  luckiest of {len(rates)} flawed: {luckiest}", rates[luckiest], "%", 1.9),
        ]
    return rows


def ready_rows() -> list[Row]:
    from tests.helpers import learners

    def percent(player: learners.Learner, rules: Rules, most: int) -> float:
        runs = [learners.checkouts_until_ready(player, rules, seed, most) for seed in range(TESTS)]
        return 100 * sum(map(bool, runs)) / TESTS

    rows = []
    for rules in TABLES:
        faultless = percent(learners.Expert(), rules, 3)
        rows.append(
            Row(f"{rules.name()}: ready within 3, with no fault", faultless, "%", 100, True)
        )
        for name, player in learners.SOUND.items():
            rows.append(
                Row(f"  ready within 6, and {name}", percent(player, rules, 6), "%", 90, True)
            )
        for name, player in learners.LACKING.items():
            if rules.surrender or "surrender" not in name:
                rows.append(
                    Row(f"  ready within 10, and {name}", percent(player, rules, 10), "%", 1.9)
                )
    return rows
