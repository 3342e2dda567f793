"""Other players, the dealer's pace, the player's own stakes, and places to sit."""

import itertools

import pytest

from blackjack.coach.counting import Count, signed
from blackjack.coach.ramp import default_ramp, ramp_of
from blackjack.core.cards import RANKS
from blackjack.core.rules import Rules
from blackjack.game import places
from blackjack.game.profile import COUNT_ASKED, COUNT_SHOWN
from blackjack.game.road import ROAD, opening_bankroll
from blackjack.game.session import Session
from blackjack.gfx.cards import SMALL_SIZE
from blackjack.gfx.crowd_art import TILES
from blackjack.ui.gestures import S
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.sim.pictures import pixels, unpack
from tests.helpers import playing
from tests.helpers.playing import CheckedGame, new_game, overhear, same_profile
from tests.helpers.scenes import (
    CASINO,
    CROWD,
    MENU,
    SCENES,
    SET_UP,
    TRAVELLER,
    at_place,
    crowd_of,
    play_scene,
)

HI_LO = {"coach_level": 1}
TILE_MARKS = {rank: unpack((7, 9, TILES[14 * number :][:14])) for number, rank in enumerate(RANKS)}


def others_tiles(picture):
    """Read off the panel: where each rank is, whether it is dark on light or light on dark."""
    rows = pixels(picture)[18:37]
    return {
        (x, y, rank)
        for rank, mark in TILE_MARKS.items()
        for x, y in playing.places(rows, mark) + playing.places(rows, 1 - mark)
    }


def others_ranks(picture):
    """Down each column, from the left."""
    return "".join(rank for _, _, rank in sorted(others_tiles(picture)))


def test_the_others_are_dealt_in_a_casinos_order_and_play_before_the_player():
    game = play_scene("crowd_turn")
    assert others_ranks(game.picture()) == "88J39" "659" "AQ" "T46" "234A"  # fmt: skip
    assert [other.moves for other in game.round.others] == ["PSD", "D", "", "HS", "HHS"]
    assert game.shows("STAND")


@pytest.mark.parametrize(
    ("cards", "seed"), [(CROWD, 1), (SCENES["crowd_overflow"][1], 1), ("", 6), ("", 12)]
)
def test_no_card_at_a_full_table_moves_once_it_has_been_shown(cards, seed):
    game = new_game(cards, seed, kind=CheckedGame, **crowd_of(5, count=COUNT_SHOWN)).do("H")
    pictures = {}

    def note():
        if game.canvas.is_scene and not game.app.sending:  # so no card is in flight
            pictures[game.picture()] = None

    game.after_step = note
    game.do("H")
    while game.round.legal:
        game.do("H" if game.round.hand.total < 17 else "S")
    shown = [
        others_tiles(picture)
        | {
            (*place, card)
            for card in game.profile.casino.shoe.dealt
            for place in playing.places(pixels(picture), playing.card_marks(SMALL_SIZE)[card][:15])
        }
        for picture in pictures
    ]
    assert all(earlier <= later for earlier, later in itertools.pairwise(shown))
    assert len(shown[-1]) == len(game.profile.casino.shoe.dealt)


def test_another_players_surrender_and_double_are_shown_and_help_has_the_same_marks():
    def marks(game):
        pictures = (unpack((7, 9, TILES[start:][:14])) for start in (-28, -14))
        return [len(playing.places(pixels(game.picture()), mark)) for mark in pictures]

    assert marks(play_scene("crowd_surrender")) == [0, 1]
    assert marks(play_scene("crowd_turn")) == [2, 0]
    assert marks(play_scene("help_marks")) == [1, 1]


def round_ms(cards, moves, others, **settings):
    game = new_game(cards, **crowd_of(others, **settings)).do("H")
    began_us = game.clock.microseconds
    game.do(f"H {moves}")
    assert not game.round.legal
    return (game.clock.microseconds - began_us) / 1000


@pytest.mark.parametrize("speed", range(4))
@pytest.mark.parametrize(("mine", "moves"), [("TS 8H", "S"), ("TS 6H KS", "H"), ("AH KS", "")])
def test_five_others_who_all_draw_add_under_a_second_unless_the_player_counts(mine, moves, speed):
    """The dealer draws four cards, which a player who is alone and out of the round never sees."""
    first, second, *third = mine.split()
    ending = f"{' '.join(third)} 2C 2D 3C 3D"
    alone = round_ms(f"{first} 7D {second} 2H {ending}", moves, 0, speed=speed)
    cards = f"{'2S ' * 5} {first} 7D {'3S ' * 5} {second} 2H {'2C 4C 5C 4D ' * 5} {ending}"
    assert round_ms(cards, moves, 5, speed=speed) < alone + 1000


@pytest.mark.parametrize("settings", [{"count": COUNT_SHOWN}, {"count": COUNT_ASKED}, HI_LO])
def test_a_counter_gets_a_second_for_each_of_the_others_cards(settings):
    assert round_ms(CROWD, "S", 5, **settings) > 17 * 1000


@pytest.mark.parametrize("others", [0, 2])
def test_a_pair_and_a_refusal_get_the_same_words_in_company_and_after_a_split(others):
    cards = f"{'TS ' * others} 8S 6D {'TH ' * others} 8H TC 8D 3S"
    settings = crowd_of(others, rules=Rules(double_after_split=False), count=COUNT_SHOWN)
    game = new_game(cards, kind=CheckedGame, **settings)
    assert game.do("H H").shows("Split: hold both")
    assert game.do("hold:both").shows("Split: hold both")
    assert game.do("hold:H").shows("NO DOUBLE", "Not after a split")


def test_the_last_of_four_split_hands_can_be_read():
    tiles = pixels(play_scene("crowd_four_hands").picture())[38:56, 96:]
    found = [
        (y, x, rank) for rank, mark in TILE_MARKS.items() for x, y in playing.places(tiles, mark)
    ]
    assert "".join(rank for _, _, rank in sorted(found)) == "232243"
    assert "2D 4H 2D 2H 3C 4C" in play_scene("casino_long_splits").cards()[1]


def test_the_others_wait_for_the_answer_to_insurance_even_through_a_power_cut():
    game = play_scene("crowd_insurance")
    assert others_ranks(game.picture()) == "T542"
    cut = new_game(save=game.store.data).do("S")
    assert len(others_ranks(game.do("S").picture())) > 5
    assert cut.picture() == game.picture()


@pytest.mark.parametrize("seed", range(3))
def test_every_card_of_a_shoe_can_be_read_even_if_each_animation_is_skipped(seed):
    game = new_game(seed=seed, kind=CheckedGame, **crowd_of(5, rules=Rules(2), pace=3, coach=0))
    game.do("H")
    for _ in range(4):
        game.do("down:H wait:50 up:H wait:100 S")
        shown = others_ranks(game.picture())
        hands = [hand for other in game.round.others for hand in other.hands]
        assert sorted(shown) == sorted(RANKS[card // 4] for hand in hands for card in hand.cards)
        while game.round.legal:
            game.do("S")


def test_a_card_enters_the_count_as_it_lands():
    game = new_game("2S 3S KS 9D 4S 5S QS 9C", **crowd_of(2, count=COUNT_SHOWN)).do("H")
    counts = {}

    def note():
        if game.app.screen.view.count and not game.app.sending and not game.app.ui.stale:
            counts.setdefault(len(others_ranks(game.picture())), game.app.screen.view.count.running)

    game.after_step = note
    game.do("H")
    assert [counts[cards] for cards in (0, 1, 3)] == [0, 1, 2]
    assert game.shows("RC " + signed(Count(game.profile.casino.shoe, game.round.hidden).running))


def test_nothing_shows_early_at_a_full_table():
    start = "TS 6H 9S 7D 9H 6D 9C 8C"
    games = [new_game(f"{start} {card}", **crowd_of(2, count=COUNT_SHOWN)) for card in ("5S", "KS")]
    logs = [overhear(game, "H H") for game in games]
    parting = next(n for n, (a, b) in enumerate(zip(*logs, strict=False)) if a != b)
    assert others_ranks(logs[0][parting - 1][3]) == "T966"
    assert others_ranks(logs[0][parting + 8][3]) == "T9665"


@pytest.mark.parametrize("speed", [1, 3])
@pytest.mark.parametrize(("pace", "card_ms"), [(1, 850), (3, 500)])
def test_the_dealer_keeps_the_pace_whatever_the_speed(pace, card_ms, speed):
    game = new_game(CROWD, **crowd_of(5, pace=pace, speed=speed)).do("H")
    landed_us = {}
    game.after_step = lambda: landed_us.setdefault(
        sum(len(hand.cards) for hands in game.app.screen.view.crowd.seats for hand in hands),
        game.clock.microseconds,
    )
    game.do("H")
    assert 0.95 * card_ms < (landed_us[5] - landed_us[1]) / 4000 < 1.1 * card_ms


def test_a_dealer_with_a_pace_sweeps_the_cards_but_not_before_skipped_ones_had_their_time():
    def is_swept_after(wait_ms, script, **settings):
        game = new_game(CROWD, **crowd_of(5, **settings)).do(f"H hold:H {script} wait:{wait_ms}")
        return game.shows("Your bet")

    skip = "down:H wait:50 up:H wait:100 S"
    assert not is_swept_after(2000, "H", pace=3)
    assert is_swept_after(2600, "H", pace=3)
    assert not is_swept_after(9000, skip, pace=3)
    assert is_swept_after(15000, skip, pace=3)
    assert not is_swept_after(20000, "H", pace=0)


@pytest.mark.parametrize("name", ["crowd_turn", "crowd_split", "crowd_watched", "half_dollars"])
def test_a_full_table_and_a_half_dollar_come_back_after_a_power_cut(name):
    game = play_scene(name)
    for script in ("", "S S"):
        picture, before = game.do(script).picture(), game.profile
        game.power_on()
        assert same_profile(game.profile, before)
        assert game.do("").picture() == picture


def test_a_half_dollar_stays_when_the_cards_are_swept():
    assert play_scene("half_dollars").do("S").shows("Your bet", "$1022.50")


@pytest.mark.parametrize("others", [0, 2])
def test_hidden_totals_are_nowhere_on_the_table(others):
    cards = {0: "AS 6D AH TC", 2: "TS TS AS 6D TH TH AH TC"}[others]
    game = new_game(f"{cards} 5D 7D", **crowd_of(others, totals=0)).do("H H")
    assert (game.totals(), game.shows("SOFT")) == ((0, 0), False)
    assert game.do("hold:S").totals() == (0, 0)


def test_sitting_out_moves_no_money_and_is_no_hand():
    game = play_scene("crowd_watched")
    assert game.shows("Sitting out", "$1000", "WATCH")
    assert game.profile.statistics[1].rounds == 0
    assert game.do("S").shows("DEAL 10")


def test_each_bet_of_a_ramp_is_three_gestures_from_any_other():
    def prepare(profile):
        ramp = ramp_of((0, 15, 30, 60, 90, 135, 180))
        places.sit_at_own_table(Session(profile, bytes), Rules(), 15, 3, ramp=ramp)

    game = new_game(**CASINO, prepare=prepare, kind=CheckedGame).do("H")
    table, gestures = game.profile.casino, ("", "S", "hold:H", "hold:both")
    for start in (0, 15, 180):
        reached = set()
        for three in itertools.combinations_with_replacement(gestures, 3):
            table.chosen_bet = start
            reached.add(game.do(" ".join(reversed(three))).profile.casino.bet)
        assert reached == set(game.profile.ramp)


def test_a_hold_goes_on_lowering_the_bet_and_stops_at_the_least():
    game = new_game(**CASINO).do("H S S S S S down:H wait:900 up:H").do("")
    assert game.shows("DEAL 100")
    assert game.do("down:H wait:4000 up:H").do("").shows("DEAL 10", "Your bet")


def test_a_ramp_follows_the_player_to_other_limits_and_a_bad_one_is_refused():
    session = new_game().app.session
    assert session.profile.ramp == default_ramp(10) == ramp_of((10, 10, 20, 40, 80, 120))
    session.change_ramp(ramp_of((0, 10, 15, 30, 60, 100, 500)))
    session.change_least_bet(25)
    assert session.profile.ramp == ramp_of((0, 25, 40, 75, 150, 250, 1250))
    for ramp in ((25,) * 7, *map(ramp_of, ((0,), (25, 25, 1255), (25, 25, 42), (50, 25)))):
        with pytest.raises(ValueError, match="not a ramp"):
            session.change_ramp(ramp)


def test_correct_me_stops_a_bet_off_the_ramp_once_and_it_counts_once():
    game = play_scene("off_the_ramp")
    assert game.shows("Off the ramp", "bets $10")
    assert game.do("H S H").shows("Off the ramp")
    assert game.do("H H").round.bet == 2 * 80
    assert game.app.screen.seat.shoe_record.stray_bets == 1
    while game.round.legal:
        game.do("S")
    assert game.do("H").shows("Off the ramp")  # now within a shoe, whose record is not wiped
    assert game.do("H H").app.screen.seat.shoe_record.stray_bets == 2


def test_the_advised_bet_is_beside_a_result_and_is_for_the_new_shoe_when_a_shuffle_is_due():
    small = " ".join(rank + suit for suit in "SHDC" for rank in "23456")
    settings = crowd_of(0, rules=Rules(1, penetration=50), count=COUNT_SHOWN, speed=3, **HI_LO)
    game = new_game(f"{small} 7S 8S 9S 7H 8H 9H 7D 8D 9D 7C 8C 9C", **settings)
    assert game.do("H H S").shows("RAMP: 120")
    assert game.do("H S " * 4).shows("SHUFFLE NEXT")
    seat = game.app.screen.seat
    assert (seat.table.needs_shuffle(), seat.advised_bet()) == (True, 10)
    assert Count(seat.table.shoe, []).true() > 5


def test_every_stop_is_a_place_that_fits_the_screen_and_one_is_todays_usual_table():
    game = new_game(**CASINO, kind=CheckedGame).do(f"{MENU} choose:Places")
    assert len({game.do("S").picture() for _ in range(20)}) == len(ROAD) + 1
    tables = [places.table_at(game.app.session, number) for number in ROAD]
    assert any(rules.name().startswith("6D_H17") for rules, _, _ in tables)
    pictures = {new_game(**at_place(number)).do("H").picture() for number in ROAD}
    assert len(pictures) == len(ROAD)


def test_a_place_opens_by_its_star_or_by_winnings_and_stays_open():
    way = f"{MENU} choose:Places choose:Kitchen_table"
    assert new_game(**CASINO).do(way).shows("Not open yet", "$1100")
    assert new_game(**CASINO, **TRAVELLER).do(way).profile.venue == 2
    game = new_game("TS 9D TH 9C TS 9D 7H 9C", **CASINO).do("H S S S H S H S")
    assert game.profile.casino.bankroll == 1000
    assert game.do(way[2:]).profile.venue == 2


def test_the_next_place_is_named_between_hands_and_one_press_sits_there_when_it_opens():
    game = new_game("TS 9D TH 9C " * 2, kind=CheckedGame, **CASINO)
    assert game.do("H").shows("KITCHEN TABLE OPENS", "AT $1100")
    assert not game.do("S S H").shows("AT $1100")
    assert game.do("S").shows("KITCHEN", "AT $1100", "Won $50")
    assert game.do("H S").shows("Kitchen table", "is open", "$1100", "SIT", "DEAL 50")
    assert (game.do("S").profile.venue, game.route) == (2, "table")
    assert game.shows("HIGHWAY DINER OPENS", "AT $1250", "DEAL 5", "BET+")


def test_the_result_has_its_moment_before_the_place_that_it_opens():
    game = new_game("TS 9D TH 9C", **CASINO).do("H S S S H down:S wait:50 up:S wait:1900")
    assert game.shows("YOU WIN!", "$1100")
    assert game.do("").shows("is open")


def test_a_counter_gets_the_cards_back_when_a_place_opens():
    game = play_scene("place_opens", count=COUNT_SHOWN)
    assert (game.cards(), game.shows("NEW PLACE", "SIT")) == (("9D 9C", "TS TH"), True)


@pytest.mark.parametrize("number", ROAD[1:])
def test_every_place_fits_as_the_next_one(number):
    def prepare(profile):
        profile.stars[:15] = bytes(each != number for each in range(1, 16))

    goal = f"AT ${opening_bankroll(number)}"
    game = new_game("TS 9D 7H 9C", **CASINO, prepare=prepare, speed=3, kind=CheckedGame)
    assert game.do("H S S S S S").shows("OPENS", goal)
    assert game.do("H S").shows(goal)


def test_a_place_says_its_rules_in_words_and_sitting_there_leads_to_its_table():
    game = new_game(**CASINO, **TRAVELLER).do(f"{MENU} choose:Places S S")
    assert game.shows("Kitchen table", "4 decks", "Double 10-11 only", "No split doubles")
    assert (game.do("H").route, game.profile.venue) == ("table", 2)


def test_my_casino_is_kept_while_the_player_sits_elsewhere():
    game = new_game(**crowd_of(4, 25, Rules(2, True))).do(
        f"{MENU} choose:Places choose:Living_room"
    )
    assert game.do("hold:S choose:Places H choose:Rules choose:Decks").shows("The house decides")
    game.profile.stars[1] = 1
    game.do("H hold:S hold:S choose:Places choose:Kitchen_table").power_on()
    table = game.do("hold:S choose:Places choose:My_casino").profile.casino
    assert (table.rules.name(), table.least_bet, table.others) == ("2D_H17_LS", 25, 4)


def test_choosing_the_place_where_one_sits_changes_nothing():
    game = new_game("TS 9D TH 9C", **CASINO).do("H S S H S hold:S choose:Places H hold:S hold:S")
    assert game.shows("DEAL 50", "You win!")


def test_a_player_who_is_short_at_a_rich_table_moves_down_and_keeps_the_money():
    def prepare(profile):
        places.sit_at(Session(profile, bytes), 13)
        profile.casino.idle_bankroll = 160

    game = new_game("TS 9D 7H 9C", **CASINO, prepare=prepare, kind=CheckedGame).do("H H S H")
    assert game.shows("Short of chips")
    assert game.do("H").shows("$60", "DEAL 10")


def test_the_least_bet_steps_through_what_the_bankroll_can_pay():
    game = new_game(**CASINO).do(f"{SET_UP} S")
    assert [game.do("H").profile.casino.least_bet for _ in range(6)] == [15, 25, 50, 100, 5, 10]
    game.tap(S)
    assert [game.do("H").profile.casino.others for _ in range(6)] == [1, 2, 3, 4, 5, 0]


def test_a_script_waits_out_a_deal_of_minutes_and_the_panel_stays_lit():
    """Each of five others splits twos to four hands, and draws twos to them."""
    game = new_game("2S " * 6 + "7D " + "2S " * 200, **crowd_of(5, speed=0, count=COUNT_SHOWN)).do(
        "H"
    )
    started_us = game.clock.microseconds
    game.do("H")
    assert game.clock.microseconds - started_us > SLEEP_AFTER_MS * 1000
    assert [len(seat.hands) for seat in game.round.others] == [4] * 5
    assert not game.app.power.asleep
