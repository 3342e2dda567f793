"""The check-out, its report, and the ending."""

import json

import pytest

from blackjack.coach.counting import Count
from blackjack.coach.plan import Model, bankroll_needed
from blackjack.coach.ramp import COUNTS, default_ramp
from blackjack.core.rules import EVERY_ROUND, Rules
from blackjack.game.chosen_deals import join_shoe
from blackjack.game.profile import CHECKOUT
from blackjack.game.readiness import is_ready
from blackjack.game.skills import (
    DOUBLING,
    HARD_HANDS,
    INDEX_PLAYS,
    INSURING,
    PAIR_HANDS,
    RUNNING_COUNT,
    SOFT_HANDS,
)
from host_sim.text.notation import parse_cards
from tests.helpers.learners import (
    LACKING,
    Expert,
    checked_out,
    checkouts_until_ready,
    fixed,
    new_session,
    play_test,
    sit_for_test,
    take_test,
    verdict_on,
)
from tests.helpers.players import GESTURES, play_visit
from tests.helpers.playing import CheckedGame, new_game, same_profile
from tests.helpers.scenes import TRAINER, crowd_of, traveller

CHECK_OUT = f"{TRAINER} choose:Check-out"


def seat(game):
    return game.app.navigator.screens[0].seat


def deal(first, up, second, count=0, session=None):
    """With three others, who stand, and whose cards cancel out."""
    checkout = sit_for_test(session or new_session(1), CHECKOUT)
    join_shoe(checkout.table, count, 208)
    checkout.table.shoe.stacked = parse_cards(f"9S 9H 9D {first} {up} 8S 8H 8D {second} 7C")
    checkout.table.chosen_bet = checkout.advised_bet()
    checkout.deal()
    return checkout


def report_of(player, times=1):
    return new_game(prepare=checked_out(player, times), kind=CheckedGame).do("H")


def read_to(game, *words):
    for _ in range(game.app.screen.page_count):
        if game.shows(*words):
            return True
        game.do("S")
    return False


def test_one_check_out_earns_stars_and_more_make_a_player_ready(command, tmp_path):
    game = new_game(kind=CheckedGame, speed=3).do(f"{CHECK_OUT} choose:Start")
    assert play_visit(game, Expert()).shows("Passed! Three stars", "Not ready yet")
    assert game.do("H").shows("Still to be shown", "too few")
    while game.do("hold:S").route == "checkout":
        play_visit(game.do("choose:Start"), Expert())
    needed = bankroll_needed(*Model(Rules(), 1).figures(default_ramp(10)))
    assert game.shows("You are ready", "Your bets need", f"${needed}")
    game.power_on()
    assert (game.profile.stars[CHECKOUT - 1], game.route) == (3, "title")
    assert (game.profile.casino.bankroll, game.profile.statistics[1].rounds) == (1000, 0)
    assert game.do(CHECK_OUT).shows("READY")
    (tmp_path / "save").write_bytes(game.store.data)
    stats = json.loads(command("stats", "--save", tmp_path / "save", "--json")[1])
    assert stats["ready"]
    assert [(each["stars"], each["ready"]) for each in stats["checkouts"]][:2] == [
        (3, True),
        (3, False),
    ]
    assert all(each["asked"] == each["right"] > 6 for each in stats["skills"])
    assert "You are ready." in command("stats", "--save", tmp_path / "save")[1]


def test_the_ending_shows_the_road_and_then_fireworks():
    def prepare(profile):
        traveller(profile)
        checked_out(Expert(), 3)(profile)

    game = new_game(prepare=prepare, kind=CheckedGame).do("H H down:H wait:50 up:H")
    pictures = set()
    for _ in range(24):
        game.run(500)
        pictures.add(game.picture())
    assert len(pictures) == 24
    assert game.do("").shows("You are ready")


@pytest.mark.parametrize(("others", "seated"), [(0, 3), (5, 5)])
def test_it_is_the_players_own_table_with_company_a_pace_and_no_help(others, seated):
    rules = Rules(2, hits_soft_17=True)
    game = new_game(**crowd_of(others, 25, rules, count=1, coach=2)).do(f"{CHECK_OUT} H H")
    checkout = seat(game)
    assert (checkout.table.rules.name(), checkout.table.others) == (rules.name(), seated)
    assert (checkout.table.bet, checkout.ramp[-1], checkout.pace_ms) == (25, 300, 850)
    assert (game.totals(), game.shows("RC ")) == ((0, 0), False)
    assert game.do("hold:S").app.screen.names()[0] == "No hints"


def test_the_bets_that_it_expects_can_be_read_first():
    game = new_game(**crowd_of(2, 100), kind=CheckedGame)
    game.app.session.change_ramp(tuple(min(5000, 1000 * max(0, count)) for count in COUNTS))
    assert game.do(f"{CHECK_OUT} choose:My_bets").shows("Up to 0", "sit out", "From +3", "$3000")
    assert game.do("S").shows("From +5", "$5000")


def test_a_ramp_that_loses_is_named_before_the_start_and_is_never_ready():
    game = new_game(**crowd_of(0, rules=Rules(8, True, True)), kind=CheckedGame).do(CHECK_OUT)
    assert game.shows("Your ramp loses")
    verdicts = [verdict_on(play_test(game.app.session, CHECKOUT, Expert())) for _ in range(4)]
    assert (verdicts[-1].lacking, verdicts[-1].result.stars, is_ready(game.profile)) == (
        [],
        0,
        False,
    )
    game = new_game(**crowd_of(0, rules=Rules().changed("penetration", EVERY_ROUND)))
    assert game.do(f"{CHECK_OUT} H").shows("Nothing to count")


def test_a_player_who_sits_out_cold_shoes_can_be_ready():
    def prepare(session):
        session.change_others(2)
        session.change_ramp(tuple(0 if count < 1 else 50 if count < 4 else 100 for count in COUNTS))

    assert checkouts_until_ready(Expert(), Rules(), 0, 3, prepare)


def test_evidence_is_for_one_plan_and_the_penthouse_gives_none():
    session = new_session(1)
    session.change_rules(Rules(4, surrender=False))
    for _ in range(3):
        assert not verdict_on(play_test(session, 13, Expert())).result.is_ready
    assert not verdict_on(play_test(session, CHECKOUT, Expert())).result.is_ready
    for _ in range(2):
        verdict_on(play_test(session, CHECKOUT, Expert()))
    assert is_ready(session.profile)
    rules = session.profile.casino.rules
    for other in (rules.changed("hits_soft_17", True), rules.changed("penetration", 50)):
        session.change_rules(other)
        assert not is_ready(session.profile)
    session.change_rules(rules)
    assert is_ready(session.profile)
    sit_for_test(session, CHECKOUT)  # one that has only begun takes nothing away
    assert is_ready(session.profile)
    verdict_on(play_test(session, CHECKOUT, LACKING["never splits"]))
    assert not is_ready(session.profile)


def test_a_bad_check_out_counts_until_four_others_have_followed_it():
    session = new_session(1)
    verdict_on(play_test(session, CHECKOUT, LACKING["does not count"]))
    verdicts = [verdict_on(play_test(session, CHECKOUT, Expert())).lacking for _ in range(4)]
    assert [bool(lacking) for lacking in verdicts] == [True, True, True, False]


def test_chosen_cards_come_out_of_the_shoe():
    def move(player, checkout):
        shoe = checkout.table.shoe
        seen.append(
            (
                shoe.remaining,
                sum(shoe.copies),
                len(shoe.stacked),
                shoe.remaining + len(shoe.dealt) == before[-1],
            )
        )
        return Expert.move(player, checkout)

    def bet(player, checkout):
        table = checkout.table
        before.append(table.shoe.size if table.needs_shuffle() else table.shoe.remaining)
        return Expert.bet(player, checkout)

    seen, before = [], []
    take_test(CHECKOUT, Expert(move=move, bet=bet), 0)
    assert seen
    assert all(
        left == copies and not stacked and is_whole for left, copies, stacked, is_whole in seen
    )


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        ("makes no index play", "index plays"),
        ("always insures", "insurance"),
        ("never splits", "pairs"),
    ],
)
def test_whoever_lacks_a_skill_is_told_which(flaw, words):
    game = report_of(LACKING[flaw])
    assert game.shows("Not yet", f"Practise {words}")
    assert game.do("S").shows("Still to be shown", words.capitalize(), " of ")


@pytest.mark.parametrize(("slips", "stars"), [(1, 2), (99, 0)])
def test_one_slip_in_the_count_is_told_from_a_count_that_is_never_right(slips, stars):
    def running(player, checkout):
        return Expert.running(player, checkout) + 5 * (
            checkout.result.skills[RUNNING_COUNT].wrong < slips
        )

    verdict = verdict_on(take_test(CHECKOUT, Expert(running=running), 0))
    assert (verdict.result.stars, verdict.result.skills[RUNNING_COUNT].wrong) == (
        stars,
        min(slips, 6),
    )


@pytest.mark.parametrize(
    ("cards", "count", "move", "skill", "tally"),
    [
        ("6S 6D 5H", 0, "D", DOUBLING, (1, 0, 1, 0)),
        ("6S 6D 5H", 0, "H", DOUBLING, (0, 1, 0, 0)),
        ("TS 5D 4H", 0, "S", HARD_HANDS, (1, 0, 1, 0)),
        ("AS TD 7H", 0, "S", SOFT_HANDS, (0, 1, 0, 0)),
        ("TS 2D KH", 0, "S", PAIR_HANDS, (1, 0, 0, 1)),
        ("TS 2D 2H", 4, "S", INDEX_PLAYS, (1, 0, 1, 0)),
        ("TS 2D 2H", 4, "H", INDEX_PLAYS, (0, 1, 0, 0)),
        ("TS 2D 2H", 1, "H", INDEX_PLAYS, (1, 0, 0, 1)),
        ("TS 2D 2H", 1, "S", INDEX_PLAYS, (0, 1, 0, 0)),
        ("9S AD 8H", 5, "Y", INSURING, (1, 0, 1, 0)),
        ("9S AD 8H", 0, "Y", INSURING, (0, 1, 0, 0)),
    ],
)
def test_each_move_counts_for_its_skill_and_its_side(cards, count, move, skill, tally):
    checkout = deal(*cards.split(), count)
    checkout.attempt(move)
    found = checkout.result.skills[skill]
    assert (found.right, found.wrong, found.made, found.declined) == tally


def test_where_a_sound_guess_could_fall_either_side_of_an_index_nothing_is_proved():
    for move in "HS":
        checkout = deal("TS", "2D", "2H", 2)
        count = Count(checkout.table.shoe, checkout.table.round.hidden)
        assert count.true() in (2, 3)
        checkout.attempt(move)
        found = checkout.result.skills[INDEX_PLAYS]
        assert (found.right, found.made, found.declined) == (1, 0, 0)


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (Expert(bet=fixed(10)), ["The bet", "$10", "As a habit: -$"]),
        (Expert(bet=fixed(120)), ["The bet", "$120", "% ruin, not 5"]),
        (Expert(running=fixed(0)), ["Running count"]),
        (LACKING["never doubles"], [" vs ", "Double"]),
        (LACKING["misplays soft hands"], ["Soft 1", "Stand"]),
    ],
)
def test_the_report_has_a_page_for_each_mistake(player, words):
    game = report_of(player)
    assert game.shows("Not yet")
    assert read_to(game, "You chose", "Right was", *words)
    assert game.do("hold:S").route == "checkout"
    assert not any(game.profile.stars)


def test_a_mistakes_page_puts_each_answer_beside_its_name():
    game = report_of(Expert(bet=fixed(120)))
    assert read_to(game, "The bet")
    rows = [game.find(text)[0][1] for text in ("You chose", "$120", "Right was", "$10")]
    assert rows[0] == rows[1] < rows[2] == rows[3]


def test_a_result_never_changes_afterwards():
    def prepare(profile):
        crowd_of(5, rules=Rules(8, True, True))["prepare"](profile)
        checked_out(Expert())(profile)

    game = new_game(prepare=prepare, kind=CheckedGame).do("H")
    picture = game.picture()
    assert game.shows("Not yet", "These bets lose")
    game.app.session.change_others(0)
    game.app.session.change_rules(Rules())
    game.do("S").power_on()
    assert game.do("H").picture() == picture


def test_the_dealer_still_sweeps_after_the_menu():
    game = new_game().do(f"{CHECK_OUT} H H")
    while game.round.legal:
        game.do(GESTURES[Expert().move(seat(game))])
    assert game.do("hold:S hold:S").round
    assert not game.do("wait:5000").round


@pytest.mark.parametrize("route", ["tour_question", "checkout_report"])
def test_a_power_cut_loses_nothing(route):
    game = new_game(speed=3).do(f"{CHECK_OUT} H")
    play_visit(game, LACKING["bets flat"], [route])
    before = game.profile
    game.power_on()
    assert same_profile(game.profile, before)
    assert game.do("H").route == route


def test_it_resumes_mid_hand_with_the_plan_that_it_began_with():
    game = new_game(speed=3).do(f"{CHECK_OUT} H H")
    assert game.round.legal
    picture = game.picture()
    game.do("hold:S choose:Menu choose:Home")
    game.app.session.change_least_bet(25)
    game.app.session.change_rules(Rules(2))
    game.do("choose:Tour H choose:Resume")
    game.power_on()
    assert game.do("").picture() == picture
    assert play_visit(game, Expert()).shows("Three stars")
