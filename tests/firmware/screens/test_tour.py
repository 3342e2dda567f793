"""The Tour, played by the buttons."""

import json

import pytest

from blackjack.coach import chart
from blackjack.coach.counting import Count
from blackjack.coach.drill import chosen_cards
from blackjack.coach.edge import house_edge
from blackjack.coach.plan import Model, bankroll_needed, risk_of_ruin
from blackjack.coach.ramp import default_ramp
from blackjack.coach.strategy import Coach
from blackjack.core.generator import Generator
from blackjack.core.hand import HARD, PAIRS, SOFT
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.game.chosen_deals import join_shoe
from blackjack.game.profile import CHECKOUT, TOUR_MODE, Profile
from blackjack.game.road import NUMBERS, ROAD, is_open, stop_numbered
from blackjack.game.session import Session
from blackjack.game.stop import AGAINST, Stop, stars_at
from blackjack.game.tour import Visit
from blackjack.gfx import places_art
from host_sim.text.notation import parse_cards
from tests.conftest import ROOT
from tests.helpers.learners import FLAWED, Expert, Learner, new_session, sit_for_test
from tests.helpers.players import GESTURES, play_visit, take_the_tour
from tests.helpers.playing import CheckedGame, new_game, same_profile
from tests.helpers.scenes import TOUR

STOPS = [stop_numbered(number) for number in sorted(ROAD)]
OLD_VISITS = json.loads((ROOT / "tests/firmware/game/visits_da0b2b4.json").read_text())


def with_stars(*stars):
    return lambda profile: profile.stars.__setitem__(slice(len(stars)), bytes(stars))


def at_stop(number, row, seed=1, **options):
    place = STOPS[number - 1].place.replace(" ", "_")
    game = new_game(seed=seed, prepare=with_stars(*[1] * len(STOPS)), speed=3, **options)
    return game.do(f"{TOUR} choose:{place} choose:{row}")


def seat(game):
    return game.app.navigator.screens[0].seat


def right_move(game):
    return Learner().move(seat(game))


def play_hand(game):
    while game.round.legal:
        game.do(GESTURES[right_move(game)])
    return game


def open_stops(profile):
    return [number for number in ROAD if is_open(profile, number)]


def test_the_lessons_take_every_star_and_lead_to_the_check_out(command, tmp_path):
    game = take_the_tour(new_game(speed=3, kind=CheckedGame), Learner())
    assert game.do("H").shows("The end of the road", "of 45 stars")
    assert game.do("H").route == "checkout"
    (tmp_path / "save").write_bytes(game.store.data)
    tour = json.loads(command("stats", "--save", tmp_path / "save", "--json")[1])["tour"]
    assert (tour["passed"], tour["stars"], tour["by_stop"][3]["place"]) == (15, 45, "Riverboat")
    assert game.profile.casino.bankroll == 1000
    assert game.profile.statistics[1].rounds == 0


@pytest.mark.parametrize(
    ("number", "flaw", "words"),
    [
        (1, "starts right, then hits on", ["Practise hit or stand", ": Stand"]),
        (3, "never doubles", ["Practise doubling", ": Double"]),
        (4, "plays soft hands as hard", ["Practise soft hands", "Soft 1"]),
        (5, "never splits", ["Practise pairs", ": Split"]),
        (6, "always surrenders", ["Practise surrender"]),
        (6, "always insures", ["Practise insurance", "Insurance: Decline"]),
        (7, "wants the fewest decks", ["Practise reading signs"]),
        (9, "always answers 0", ["Practise counting", "Drills: Counting"]),
        (10, "divides by 3", ["Practise the true count", "Tray to bet"]),
        (11, "always bets 10", ["Practise the ramp"]),
        (13, "makes no index play and never insures", ["Practise in"]),
        (14, "plays the S17 chart", ["Practise the H17 plays"]),
        (15, "always takes answer 1", ["Practise casino sense"]),
    ],
)
def test_a_failure_names_what_was_lacking_and_keeps_the_stars(number, flaw, words):
    game = play_visit(at_stop(number, "Test", kind=CheckedGame), FLAWED[number][flaw])
    assert game.shows("Not yet", *words)
    assert game.profile.stars[number - 1] == 1


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1), (5, 0)])
def test_stars_go_by_decisions_alone(misses, stars):
    def slip(player, visit):
        best = Learner.move(player, visit)
        if visit.record.hands_asked >= misses or visit.table.round.moves.strip("N"):
            return best
        return "H" if best == "S" else "S"

    game = new_game(speed=3, seed=misses, prepare=with_stars(0, 1))
    play_visit(game.do(f"{TOUR} choose:Highway_diner choose:Test"), Learner(move=slip))
    assert game.profile.stars[2] == stars
    assert game.shows(f"{20 - misses} of 20 hands right")


@pytest.mark.parametrize(("third_card", "is_excused"), [("4D", True), ("9D", False)])
def test_the_first_stop_excuses_only_what_it_has_not_taught(third_card, is_excused):
    visit = sit_for_test(new_session(1), 1)
    visit.table.shoe.stacked = parse_cards(f"6S 7D 4H TC {third_card}")
    visit.table.deal()
    visit.attempt("H")
    assert (visit.mistake_cost("H") == 0) == is_excused


def test_an_index_that_was_taught_for_six_decks_holds_at_the_four_deck_stop():
    visit = sit_for_test(new_session(1), 13)
    join_shoe(visit.table, 3, 150)
    visit.table.others = 0
    visit.table.shoe.stacked = parse_cards("TS 2D 2H 8C")
    visit.table.deal()
    assert (visit.advisor().true_count, visit.advisor().best) == (3, "S")
    assert not visit.mistake_cost("S")


def test_practice_corrects_and_earns_no_stars_and_a_test_gives_no_help():
    game = new_game(speed=3).do(f"{TOUR} H choose:Practise")
    assert game.shows("CHOSEN", "DEALS")
    game.do("S" if right_move(game) == "H" else "H")
    assert (game.round.moves, game.shows("REPEAT IT")) == ("", True)
    assert play_visit(game, Learner()).shows("Ready for the test", "7 of 8")
    assert not any(game.profile.stars)
    assert game.do("H hold:S").app.screen.names() == ["No hints", "Menu"]


def test_practice_says_why_a_hinted_hand_does_not_count():
    game = at_stop(2, "Practise")
    assert play_hand(game.do("hold:S H")).shows("1/8", "HINT: NOT SCORED")
    assert play_hand(game.do("H")).shows("1/8", "WELL PLAYED")


@pytest.mark.parametrize(("count", "is_excused"), [(5, True), (0, False)])
def test_a_play_that_the_count_is_against_is_not_praised_before_it_is_taught(count, is_excused):
    visit = Visit(new_session(1), stop_numbered(10), False)
    join_shoe(visit.table, count, 150)
    visit.table.shoe.stacked = parse_cards("3S AD 3H KC")
    visit.deal()
    assert visit.attempt("N")
    assert visit.record.was_excused == is_excused


def test_of_two_slips_in_a_hand_the_first_is_named():
    game = play_hand(at_stop(7, "Test")).do("H H H")
    seat(game).table.shoe.stacked = parse_cards("3S TD 8H 9C 2S")
    assert game.do("H H S").shows("BEST: DOUBLE")


def test_a_test_says_what_was_better_once_the_hand_is_over():
    game = at_stop(2, "Test")
    best = right_move(game)
    game.do("S" if best == "H" else "H")
    assert play_hand(game).shows("BEST: " + {"H": "HIT", "S": "STAND"}[best])


def test_practice_does_not_show_the_count_that_it_is_about_to_ask_for():
    game, shown = at_stop(9, "Practise"), []
    while game.route == "tour_table":
        shown.append(game.shows("RC "))
        game.do(GESTURES[right_move(game)] if game.round.legal else "H")
    assert shown[0] > shown[-1]


def test_practice_stops_a_bet_that_is_off_the_ramp_once():
    game = at_stop(11, "Practise")
    game.do("S" if Learner().bet(seat(game)) == 10 else "")
    assert game.do("H").shows("Off the ramp")
    assert game.do("H H").round
    assert (seat(game).record.others_asked, seat(game).record.others_right) == (1, 0)


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.place)
def test_a_stop_sets_only_what_a_stop_has(stop):
    assert set(vars(type(stop))) <= set(vars(Stop))


def test_an_unknown_stop_is_an_error():
    with pytest.raises(ValueError, match="there is no stop 99"):
        stop_numbered(99)


def test_a_locked_stop_offers_no_practice_and_a_pass_opens_the_road_that_far():
    game = new_game(speed=3).do(f"{TOUR} S S S S")
    assert game.shows("Lake Tahoe", "LOCKED")
    assert game.do("H").app.screen.names() == ["Learn", "Test"]
    play_visit(game.do("choose:Test"), FLAWED[5]["never splits"])
    assert open_stops(game.profile) == [1]
    assert game.shows("TRY AGAIN")
    assert play_visit(game.do("H"), Learner()).shows("Its Casino table is open")
    assert open_stops(game.profile) == [1, 2, 3, 4, 5, 6]
    assert bytes(game.profile.stars[:6]) == bytes((0, 0, 0, 0, 3, 0))
    assert game.do("H").shows("Atlantic City", "GO")


@pytest.mark.parametrize(("stars", "opened"), [([1] * 7, [*range(1, 8), 14, 8]), ([3] * 13, ROAD)])
def test_the_two_later_stops_shut_nobody_out_of_what_was_open(stars, opened):
    assert open_stops(new_game(prepare=with_stars(*stars)).profile) == opened


@pytest.mark.parametrize(
    "elsewhere",
    [
        "H choose:Learn H H H",
        "choose:Riverboat choose:Practise",
        "choose:Riverboat choose:Test",
        "choose:The_check-out choose:Start",
    ],
)
def test_a_test_that_is_half_done_is_erased_only_by_a_hold(elsewhere):
    game = play_hand(at_stop(2, "Test")).do(f"S choose:Tour {elsewhere}")
    half_done = bytes(game.profile.parts[35])
    assert game.shows("A test is half done", "Kitchen table")
    assert game.do("S H").route == "erase_test"
    assert game.do("H").shows("1/20")
    assert game.profile.parts[35] == half_done
    game.do(f"S choose:Tour {elsewhere} hold:H")
    assert (game.route, seat(game).record.rounds) == ("tour_table", 0)


@pytest.mark.parametrize("number", [1, 7, 11, 12])
def test_a_visit_resumes_mid_hand_after_a_power_cut_and_after_leaving(number):
    game = at_stop(number, "Test").do("hold:S hold:S")  # after which holding is no longer taught
    while not (game.round and game.round.legal):
        game.do(
            "S" if seat(game).bets and seat(game).table.bet != Learner().bet(seat(game)) else "H"
        )
    picture, before = game.picture(), game.profile
    game.power_on()
    assert game.do("").picture() == picture
    assert same_profile(game.profile, before)
    game.do("hold:S choose:Menu choose:Home choose:Casino H")
    game.do("hold:S choose:Menu" if game.round.legal else "hold:S")
    assert game.do("choose:Home choose:Tour H choose:Resume").picture() == picture
    play_visit(game, Learner())
    assert game.profile.stars[number - 1] == 3


@pytest.mark.parametrize("name", OLD_VISITS)
def test_a_test_that_an_older_release_left_in_play_goes_on_with_its_score(name):
    game = new_game(save=bytes.fromhex(OLD_VISITS[name]["save"]), kind=CheckedGame).do("")
    visit, (asked, right) = seat(game), OLD_VISITS[name]["hands"]
    assert (visit.record.hands_asked, visit.record.hands_right) == (asked, right)
    assert visit.stop.number == int(name.split()[1].strip(","))
    play_visit(game, Learner())
    if visit.stop.hands:
        assert (visit.record.hands_asked, visit.record.hands_right) == (
            visit.hands,
            visit.hands - asked + right,
        )
    else:
        assert visit.result.skills[0].wrong == asked - right
    assert bool(game.profile.stars[visit.stop.number - 1]) == (name != "stop 3")  # a practice


def test_an_older_releases_stars_stay_at_their_places():
    game = new_game(save=(ROOT / "tests/fixtures/version2/tour_test.sav").read_bytes()).do("")
    assert game.cards() == ("2S", "7C 7H")
    assert play_visit(game, Learner()).shows(
        "15 of 20 hands", "9-9 vs 6: Split"
    )  # 1 of the first 6
    stars = {stop.place: stars_at(game.profile, stop.number) for stop in STOPS}
    assert [stars[place] for place in ("The Strip", "Reno", "Monte Carlo", "Macau")] == [3, 0, 1, 3]


@pytest.mark.parametrize("number", [2, 11, 13, CHECKOUT])
def test_a_save_whose_tour_table_has_no_money_plays(number):
    def penniless(profile):
        sit_for_test(Session(profile, bytes), number)
        profile.tables[TOUR_MODE].idle_bankroll = 0

    game = new_game(prepare=penniless, speed=3).do("")
    assert not game.store.kept
    play_visit(game, Expert())
    assert game.profile.stars[number - 1] == 3


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.place)
def test_each_stop_has_a_picture_and_a_short_lesson_that_fits(stop):
    game = at_stop(stop.number, "Learn", kind=CheckedGame)
    pictures = []
    while game.route == "lesson":
        pictures.append(game.picture())
        game.do("H")
    assert 1 <= len(set(pictures)) == len(pictures) <= (6 if stop.number == ROAD[-1] else 4)
    assert game.route == "tour_table"
    assert places_art.PICTURES[stop.number][:2] == (48, 36)


def test_no_two_stops_share_a_number_or_a_picture():
    assert sorted(NUMBERS) == list(range(1, len(Profile(bytes).stars) + 1))
    assert len(set(places_art.PICTURES.values())) == len(NUMBERS)


def test_lessons_state_the_coachs_facts():
    assert at_stop(2, "Learn").do("H").shows("13-16 vs 2-6", "12 vs 4-6")
    assert at_stop(3, "Learn").do("H").shows("11 vs 2-10", "10 vs 2-9", "9 vs 3-6")
    assert at_stop(8, "Learn").do("H").shows("11 only vs 2-9", "aces only vs 2-10")
    assert at_stop(7, "Learn").do("H").shows("costs 1.4% more")
    assert at_stop(12, "Learn").do("H H").shows("Insure: +3", "16 vs 10: 0")
    assert at_stop(14, "Learn").do("H").shows("11 vs 2-A", "soft 18 vs 2-6", "soft 19 vs 6")
    assert at_stop(15, "Learn").do("H H H H H").shows("crime in Nevada")


def test_six_plays_change_under_h17_as_its_lesson_says():
    s17, h17 = Coach(Rules()), Coach(STOPS[13].rules())
    rows = [(HARD, range(8, 18)), (SOFT, range(13, 21)), (PAIRS, range(1, 11))]
    cells = [(section, row, up) for section, each in rows for row in each for up in range(1, 11)]
    assert sum(chart.entry(s17, *cell)[0] != chart.entry(h17, *cell)[0] for cell in cells) == 6


def test_the_front_door_gives_the_plans_bankroll_for_its_table():
    figures = Model(STOPS[14].rules(), 1).figures(default_ramp(10))
    assert at_stop(15, "Learn").do("H H H").shows(f"need ${bankroll_needed(*figures):,}")
    assert bankroll_needed(*figures) >= 20_000  # "tens of thousands", in its question
    assert risk_of_ruin(*figures, 2000) > 0.5


def test_sitting_out_side_bets_and_the_indices_table_each_have_a_page():
    assert at_stop(11, "Learn").do("H H").shows("Sitting out", "Some tables forbid it")
    assert at_stop(7, "Learn").do("H H H").shows("Side bets", "Leave them alone")
    assert at_stop(12, "Learn").do("H").shows("six decks", "S17")


@pytest.mark.parametrize("number", [10, 11, 12])
def test_a_stop_whose_count_leaps_says_that_this_is_another_shoe(number):
    game, notes = at_stop(number, "Test", kind=CheckedGame), []

    def move(player, visit):
        notes.append(
            game.shows("ANOTHER SHOE" if visit.record.rounds else "CHOSEN SHOE")
            or "P" in game.round.legal
            or "N" in game.round.legal
            or bool(game.round.moves)
        )
        return Learner.move(player, visit)

    play_visit(game, Learner(move=move))
    assert set(notes) == {True}


def test_a_natural_never_turns_the_count_of_hands_back():
    game = play_hand(at_stop(9, "Practise"))
    seat(game).table.shoe.stacked = parse_cards("9S KD 7H AC")
    assert game.do("H").shows("Dealer wins", "2/8")


def test_a_missed_surrender_is_named_by_its_own_total():
    def stands_on_17(player, visit):
        move = Learner.move(player, visit)
        return "S" if visit.table.round.hand.total == 17 and move == "R" else move

    assert play_visit(at_stop(14, "Test"), Learner(move=stands_on_17)).shows("17 vs A: Surrender")


def test_the_advice_after_a_locked_stops_test_can_be_followed():
    game = new_game(speed=3).do(f"{TOUR} choose:The_Strip choose:Test")
    assert play_visit(game, FLAWED[7]["wants the fewest decks"]).shows("Learn has every answer")
    assert game.do("S H choose:Learn").shows("The house wins")


def test_the_best_table_has_the_least_house_edge():
    for _, *signs in stop_numbered(7).questions:
        edges = [
            house_edge(Rules(int(decks), dealer == "H17", pays == "6:5", surrender=False))
            for decks, _, pays, dealer in map(str.split, signs)
        ]
        assert edges[0] < min(edges[1:]), signs


def test_a_run_of_up_cards_in_a_lesson_has_no_gap():
    for stop in STOPS:
        facts = [fact for page in stop.lesson for fact in page[2:] if fact[0] == AGAINST]
        for _, section, row, move in facts:
            coach = Coach(stop.rules())
            moves = [
                chart.entry(coach, section, row, up % 10 + 1)[0] == move for up in range(1, 11)
            ]
            assert "".join(".x"[each] for each in moves).strip(".") == "x" * sum(moves) != ""


@pytest.mark.parametrize(
    "stop", [stop for stop in STOPS if stop.deals], ids=lambda stop: stop.place
)
def test_the_chart_that_a_stop_teaches_is_never_marked_wrong_there(stop):
    rules, generator = stop.rules(), Generator(b"cells")
    coach = Coach(rules)
    for section, first, last, first_up, last_up in stop.deals:
        for row in range(first, last + 1):
            row = (row - 1) % 10 + 1 if section == PAIRS else row
            for up in [(up - 1) % 10 + 1 for up in range(first_up, last_up + 1)] * 4:
                cards = [*chosen_cards(section, row, up, generator), 4]
                game_round = Round(rules, iter(cards).__next__)
                if "N" in game_round.legal:
                    game_round.play("N")
                hand, legal = game_round.hand, game_round.legal
                assert (hand.is_pair(), hand.soft) in {
                    HARD: [(False, False)], SOFT: [(False, True)], PAIRS: [(True, row == 1)]
                }[section]  # fmt: skip
                move = next(m for m in chart.entry(coach, section, row, up).upper() if m in legal)
                assert not coach.mistake_cost(hand, cards[1], legal, move), (row, up)


def test_a_chosen_shoe_is_a_real_one_with_counts_on_both_sides_of_the_ramp():
    counts = set()
    for seed in range(60):
        session = Session(Profile(lambda seed=seed: b"%d" % seed), bytes)
        table = sit_for_test(session, 11).table
        assert max(table.shoe.copies) <= table.rules.decks
        assert not table.needs_shuffle()
        counts.add(Count(table.shoe, []).true())
    assert counts >= {-1, 0, 1, 2, 3, 4}
