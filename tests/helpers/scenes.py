"""Named screens, each reached by the buttons. The golden screens and the docs use them."""

from blackjack.core.rules import Rules
from blackjack.game import places
from blackjack.game import profile as saved
from blackjack.game.challenge import Challenge
from blackjack.game.session import Session
from blackjack.game.training import Training
from blackjack.game.trophies import Trophies
from tests.helpers.learners import Expert, checked_out, fixed, play_test, verdict_on
from tests.helpers.playing import new_game

CASINO = {"mode": 1}
MENU = "H hold:S"  # of a Casino table, from the title
SET_UP = f"{MENU} choose:Places H"
TRAINER = "S choose:Trainer"
DRILLS = f"{TRAINER} choose:Drills"
CHALLENGE = "S choose:Challenge"
TOUR = "S choose:Tour"
TWELVE_CARDS = "AS 9D AH 8C 2S 2H 2D 2C AD AC 3S 3H 3D TC"
FOUR_WAY = "8S 6D 8H TC 8D 8C 3S KH TD 9S 5C QD 7H"
# Five others: one splits, one doubles, one has a natural, and two draw.
CROWD = "8S 6H AC TD 2S KS 7D 8H 5D QC 4H 3C 9H TC JS 3H 9C 9D 6S 4C AH 7S"
SPLIT = "hold:both"
HINT = "hold:S H"


def rich(profile):
    profile.casino.idle_bankroll = 9_999_500
    profile.casino.chosen_bet = 500


def bankroll(amount):
    return lambda profile: setattr(profile.casino, "idle_bankroll", amount)


def table_of(*arguments, **options):
    """The settings for a Casino with other rules."""
    rules = Rules(*arguments, **options)
    return {**CASINO, "prepare": lambda profile: profile.casino.change_rules(rules)}


def crowd_of(others, least_bet=10, rules=None, **settings):
    def prepare(profile):
        places.sit_at_own_table(Session(profile, bytes), rules or Rules(), least_bet, others)

    return {**CASINO, "prepare": prepare, **settings}


def at_place(number):
    return {**CASINO, "prepare": lambda profile: places.sit_at(Session(profile, bytes), number)}


def challenged(players):
    """At a challenge's end. The first player always stood, and the second drew to 17."""

    def prepare(profile):
        seat = Challenge(Session(profile, bytes))
        seat.sit_down(42)
        for stands_on in (0, 17)[:players]:
            if stands_on:
                seat.pass_to_a_friend()
            while not seat.due():
                game_round = seat.deal()
                while game_round.legal:
                    hits = "H" in game_round.legal and game_round.hand.total < stands_on
                    seat.attempt("H" if hits else game_round.legal[1])

    return {"prepare": prepare}


def veteran(profile):
    rich(profile)
    for statistics in profile.statistics:
        statistics.won, statistics.lost, statistics.pushed = 4_330_000, 4_790_000, 879_999
        statistics.naturals, statistics.best_bankroll = 475_000, 9_999_999
        statistics.longest_win_streak, statistics.longest_loss_streak = 19, 24
        statistics.decisions, statistics.good_decisions = 1000, 976


def student(profile):
    training = Training(Session(profile, bytes))
    for cell in range(230):
        for attempt in range(cell * 7 % 5):
            training.record(cell, (cell + attempt) % 6 != 0)


def learner(profile):
    """Has taken a few check-outs, and in the last never split."""
    for player in (Expert(), Expert(bet=fixed(10)), Expert(), Expert(without="P")):
        verdict_on(play_test(Session(profile, bytes), saved.CHECKOUT, player)).close()


def collector(profile):
    for trophy in range(12):
        Trophies(profile).won[trophy] = 1


def traveller(profile):
    profile.stars[:12] = bytes((3, 3, 2, 3, 1, 2, 3, 1, 2, 2, 3, 1))


EUROPE = table_of(surrender=2, hole_card=False)
TRAVELLER = {"prepare": traveller}
CHECKED_OUT = {"prepare": checked_out(Expert(), 2)}
NOT_READY = {"prepare": checked_out(Expert(without="D", bet=fixed(40)))}

# name: (script, cards, settings and other arguments of new_game)
SCENES = {
    "title": ("", "", {}),
    "home": ("S S", "", {}),
    "home_more": ("S hold:H", "", {}),
    "classic_turn": ("H", "TS KD 6H 7C", {}),
    "classic_soft": ("H H", "AH QC 2D 7C 4C", {}),
    "classic_win": ("H S", "KH 9C QD JS", {}),
    "classic_lose": ("H S", "TS AC 8D AD 9C", {}),
    "classic_push": ("H H S", "7S AC 7D KC 7H", {}),
    "classic_bust": ("H H", "TS 5C 6D 9H KC", {}),
    "classic_dealer_bust": ("H S", "TS 2C 4D 4H 3S 7D JC", {}),
    "classic_twelve_cards": ("H" + " H" * 10, TWELVE_CARDS, {}),
    "classic_both_long": (
        "H" + " H" * 9 + " S",
        "AS 2S AH 2H AD AC 2D 2C 3S 3H 3D 3C AS AH AD 2S 2H 2D AC 4S",
        {},
    ),
    "hold_bar": ("H H down:H wait:420", "6S 5D 5H 7C", CASINO),
    "pressed": ("H down:S wait:50", "TS KD 6H 7C", {}),
    "dealing": ("H H down:H wait:50 up:H wait:70", "6S 5D 5H 7C", {**CASINO, "coach": 0}),
    "casino_bet": ("H S S", "", CASINO),
    "casino_shuffle": ("H down:H wait:50 up:H wait:300", "", CASINO),
    "casino_turn": ("H S S H", "9S 6D 9H 7C", CASINO),
    "casino_four_cards": ("H H H H", "2S KD 3H 7C 4D 5C", CASINO),
    "casino_more": ("H H hold:S", "8S KD 8H 7C", CASINO),
    "casino_no_double": ("H H H hold:H", "2S 6D 3H 7C 4D", CASINO),
    "casino_doubled": ("H H hold:H", "6S 5D 5H TC KD 9C", CASINO),
    "casino_natural": ("H H", "AS 5D KH 7C", CASINO),
    "casino_big_win": ("H S S S S S H down:S wait:50 up:S wait:900", "KS 9D QH 9C", CASINO),
    "casino_insurance": ("H H", "TS AD 9H KC", CASINO),
    "casino_insurance_pays": ("H H H", "TS AD 9H KC", CASINO),
    "casino_insurance_lost": ("H H H", "TS AD 9H 5C", CASINO),
    "casino_surrender": ("H H hold:S choose:Surrender", "TS KD 6H 9C", CASINO),
    "casino_split": (f"H H {SPLIT}", "8S 6D 8H TC AD", CASINO),
    "casino_four_hands": (f"H H {SPLIT} {SPLIT} {SPLIT} hold:H S", FOUR_WAY, CASINO),
    "casino_four_results": (
        f"H H {SPLIT} {SPLIT} {SPLIT} hold:H S S H",
        FOUR_WAY.replace("7H", "2H"),
        CASINO,
    ),
    "casino_long_splits": (
        f"H H {SPLIT} {SPLIT} {SPLIT} H H H S H H H S H H H H",
        "2S 6D 2H TC 2D 2C 3S 3H 4D 5C 3D 4S 2S 6H 4H 2D 2H 3C 4C",
        CASINO,
    ),
    "casino_longest_hand": (
        "H H" + " H" * 18,
        "AS 9D AH 8C AD AC AS AH AD AC AS AH 2D AD AC AS AH AD AC AS AH 5C",
        table_of(8),
    ),
    "casino_rich": (
        "H H S",
        "KS 2D QH 4C 3S 7D 9H",
        {**CASINO, "prepare": rich, "count": saved.COUNT_SHOWN},
    ),
    "casino_rich_bet": ("H", "", {**CASINO, "prepare": rich, "count": saved.COUNT_SHOWN}),
    "casino_count": (
        "H" + " H S" * 6 + " H H",
        "2S 6D 3H 5C 4D 6C " * 6 + "2S 6D 3H 7C 4D",
        {**table_of(2), "count": saved.COUNT_SHOWN, "speed": 3},
    ),
    "casino_ramp": (
        "H" + " H S" * 3 + " S",
        "2S 6D 3H 5C 4D 6C " * 3,
        {**table_of(4), "count": saved.COUNT_SHOWN, "coach_level": 1, "speed": 3},
    ),
    "casino_no_hole_card": ("H H", "6S KD 5H", EUROPE),
    "casino_late_natural": ("H H hold:H", "6S KD 5H TC AS", EUROPE),
    "casino_split_aces": (f"H H {SPLIT} H", "AS 6D AH TC AD", table_of(resplit_aces=True)),
    "broke": ("H H S H", "TS KD 6H 9C", {**CASINO, "prepare": bankroll(10)}),
    "shoe_report": (
        "H" + " H S" * 7 + " H",
        "TS 9D 6H 9C TH 9S 5H 9H KS 7D KH JD QS 8D QH JC KD 8S KC JS QD 8H QC JH AS 7S 8C 7H",
        {**table_of(1, penetration=50), "speed": 3},
    ),
    "count_question": (
        "H" + " H S" * 5 + " H H hold:both",
        "TS 9D TH 9C " * 5,
        {**CASINO, "count": saved.COUNT_ASKED, "speed": 3},
    ),
    "true_count_question": (
        "H" + " H S" * 5 + " H hold:H H H",
        "TS 9D TH 9C " * 5,
        {**table_of(2), "count": saved.COUNT_ASKED, "speed": 3},
    ),
    "hint": (f"H H {HINT}", "TS 4D 2H 9C", CASINO),
    "correction": ("H H S", "TS KD 6H 9C", {**CASINO, "coach": saved.COACH_CORRECTS}),
    "odds": ("H H hold:S choose:Odds", "8S KD 8H 9C", CASINO),
    "table_menu": (MENU, "", CASINO),
    "rules": (f"{SET_UP} choose:Rules choose:Dealer_soft_17", "", CASINO),
    "seating": (f"{SET_UP} choose:Other_players", "", CASINO),
    "ramp": (f"{SET_UP} choose:Ramp", "", CASINO),
    "ramp_bet": (f"{SET_UP} choose:Ramp hold:H hold:H H S", "", CASINO),
    "shared_ramp": (f"{SET_UP} choose:Ramp S H", "", at_place(6)),
    "rule_gave_way": (f"{SET_UP} choose:Rules choose:Hole_card", "", CASINO),
    "places": (f"{MENU} choose:Places", "", CASINO),
    "places_locked": (f"{MENU} choose:Places S S S S S S", "", CASINO),
    "place_bet": (f"{MENU} choose:Places choose:Riverboat", "", {**CASINO, **TRAVELLER}),
    "place_turn": ("H H", "TS KD 6H 7C", at_place(13)),
    "crowd_turn": ("H H", CROWD, crowd_of(5)),
    "crowd_result": ("H H S", CROWD, crowd_of(5, count=saved.COUNT_SHOWN, coach_level=1)),
    "crowd_no_totals": ("H H", "", {**at_place(6), "totals": 0}),
    "crowd_insurance": ("H H", "TS 4D 9S AD 5C 2H 9H 7C", at_place(2)),
    "crowd_split": (f"H H {SPLIT} H", "TS 8S 6D 9C 8H TC 2D 5S", crowd_of(1)),
    "crowd_long_hand": (
        "H H" + " H" * 6 + " S",
        "TS 2S 9D 9C 2H TC 2D 2C 3S 3H 3D 3C",
        crowd_of(1),
    ),
    "crowd_sit_out": ("H hold:H", "", crowd_of(3)),
    "crowd_watched": ("H hold:H H", "", crowd_of(3)),
    "crowd_overflow": (
        "H H",
        "TS 8S TD 5S KS TS 7D 9H 8H 4D 6H QH TH TD 2C 2D 3S 4H 9D 5C 4S 8D",
        crowd_of(5, speed=3),
    ),
    "crowd_surrender": ("H H", "TS 9S KD 6H TH 9C", crowd_of(1)),
    "crowd_pair": ("H H", "TS 8S 6D 9C 8H TC", crowd_of(1, count=saved.COUNT_SHOWN)),
    "crowd_no_double": (
        f"H H {SPLIT} hold:H",
        "TS 8S 6D 9C 8H TC 3D",
        crowd_of(1, rules=Rules(double_after_split=False)),
    ),
    "crowd_four_hands": (
        f"H H {SPLIT} {SPLIT} {SPLIT} H H S H H S H H S H H H H",
        "TS " * 5 + "2S 6D " + "9H " * 5 + "2H TC 2D 2C " + "3S 4H 5D " * 3 + "3C 2S 2H 4C 3D",
        crowd_of(5, totals=0, speed=3),
    ),
    "place_opens": ("H S S S H S", "TS 9D TH 9C", CASINO),
    "help_marks": ("S choose:Help hold:H hold:H", "", {}),
    "casino_resplit": (f"H H {SPLIT}", "8S TD 8H 9C 8D", CASINO),
    "casino_no_money": ("H H hold:H", "TS 6D TH TC", {**CASINO, "prepare": bankroll(10)}),
    "half_dollars": ("H H", "AS 5D KH 7C", crowd_of(0, 15)),
    "seven_cards": ("H H H H H H H", "2S 9D 3H 8C 2D 3S 4C 2H 5D", CASINO),
    "three_sevens": ("H H H", "7S 9D 7H 8C 7D", CASINO),
    "off_the_ramp": ("H S S H", "", {**CASINO, "coach": saved.COACH_CORRECTS, "coach_level": 1}),
    "chart": (f"{MENU} choose:Coach choose:Chart S S S", "", CASINO),
    "coach": (f"{MENU} choose:Coach choose:Level", "", CASINO),
    "settings": ("S choose:Settings", "", {}),
    "reset": ("S choose:Settings choose:Reset", "", {}),
    "help": ("S choose:Help S", "", {}),
    "statistics": ("S choose:Statistics", "", {**CASINO, "prepare": veteran}),
    "statistics_records": ("S choose:Statistics S", "", {**CASINO, "prepare": veteran}),
    "statistics_graph": (
        "H" + " H S" * 36 + " hold:S choose:Statistics S S",
        "",
        {**CASINO, "speed": 3, "coach": 0},
    ),
    "trainer": (TRAINER, "", {}),
    "trainer_weakest": (TRAINER, "", {"prepare": learner}),
    "drills": (DRILLS, "", {}),
    "practice": (f"{TRAINER} H", "", {"prepare": learner}),
    "skills": (f"{TRAINER} choose:My_skills", "", {"prepare": learner}),
    "skills_checkouts": (f"{TRAINER} choose:My_skills hold:H", "", {"prepare": learner}),
    "drill": (f"{DRILLS} choose:Strategy H", "", {}),
    "drill_missed": (f"{DRILLS} choose:Strategy H hold:H", "", {"drill_focus": 1}),
    "progress": (f"{DRILLS} choose:Strategy choose:Progress_map", "", {"prepare": student}),
    "index_drill": (f"{DRILLS} choose:Index_plays H", "", {}),
    "index_list": (f"{DRILLS} choose:Index_plays choose:Index_list", "", {}),
    "count_drill": (f"{DRILLS} choose:Counting", "", {}),
    "count_run": (f"{DRILLS} choose:Counting H wait:9000", "", {"count_style": 1}),
    "count_rounds": (f"{DRILLS} choose:Counting H", "", {"count_style": 2}),
    "decks_drill": (f"{DRILLS} choose:Tray_to_bet H H", "", {}),
    "true_count_verdict": (f"{DRILLS} choose:Tray_to_bet H S hold:H", "", {"drill_step": 2}),
    "bets_drill": (f"{DRILLS} choose:Tray_to_bet H", "", {"drill_step": 3}),
    "tour": (f"{TOUR} choose:Riverboat hold:S", "", TRAVELLER),
    "tour_locked": (f"{TOUR} S S S S S S", "", {}),
    "tour_stop": (f"{TOUR} H", "", {}),
    "tour_lesson_cards": (f"{TOUR} H H H", "", {}),
    "tour_lesson_chart": (f"{TOUR} choose:Kitchen_table H H H", "", TRAVELLER),
    "tour_lesson_facts": (f"{TOUR} choose:The_Strip H H", "", TRAVELLER),
    "tour_practice": (f"{TOUR} choose:Lake_Tahoe choose:Practise", "", TRAVELLER),
    "tour_bet": (f"{TOUR} choose:Macau choose:Test", "", TRAVELLER),
    "tour_question": (f"{TOUR} choose:Ocean_liner choose:Test S H", "", TRAVELLER),
    "tour_table_choice": (f"{TOUR} choose:The_Strip choose:Test S H H", "", TRAVELLER),
    "tour_result": (f"{TOUR} H choose:Test" + " S H" * 15, "", {"speed": 3}),
    "tour_way_in": (f"{TOUR} choose:Macau", "", {}),
    "tour_casino_sense": (f"{TOUR} choose:Front_door choose:Test S H H", "", {}),
    "tour_another_shoe": (f"{TOUR} choose:Ocean_liner choose:Test S H hold:H H H", "", TRAVELLER),
    "tour_erase_test": (f"{TOUR} H choose:Test S S choose:Tour H choose:Test", "", {}),
    "checkout": (f"{TRAINER} choose:Check-out", "", {}),
    "checkout_bets": (f"{TRAINER} choose:Check-out choose:My_bets", "", {}),
    "checkout_turn": (f"{TRAINER} choose:Check-out H H", "", {}),
    "checkout_score": ("H", "", NOT_READY),
    "checkout_to_show": ("H S", "", NOT_READY),
    "checkout_money": ("H S", "", CHECKED_OUT),
    "checkout_error": ("H S S S S S", "", NOT_READY),
    "checkout_passed": ("H", "", {"prepare": checked_out(Expert())}),
    "ending_fireworks": ("H H down:H wait:50 up:H wait:2200", "", CHECKED_OUT),
    "ending": ("H H H", "", CHECKED_OUT),
    "challenge": (CHALLENGE, "", {}),
    "challenge_code": (f"{CHALLENGE} choose:Enter_a_code S S S S H S S", "", {}),
    "challenge_bet": (f"{CHALLENGE} H", "", {}),
    "challenge_hand": (f"{CHALLENGE} H H S", "", {}),
    "challenge_result": ("H", "", challenged(1)),
    "challenge_match": ("H", "", challenged(2)),
    "challenge_friend": ("H S", "", challenged(1)),
    "challenge_last": ("H H", "", challenged(2)),
    "challenge_give_up": (f"{CHALLENGE} H H S hold:S H choose:Give_it_up", "", {}),
    "challenge_bests": ("H H choose:Best_scores", "", challenged(1)),
    "trophy": ("H H down:H wait:50 up:H wait:3000", "7S TD 7H 8C 7D", CASINO),
    "trophy_shelf": ("S choose:Statistics hold:H", "", {"prepare": collector}),
    "trophies": ("S choose:Statistics hold:H H", "", {}),
    "save_damaged": ("", "", {"save": b"PBJ\x01 not a save"}),
}


def play_scene(name, **overrides):
    script, cards, options = SCENES[name]
    return new_game(cards, **options | overrides).do(script)
