"""What a release offered keeps working, and what a player stored with it opens whole.

The fixtures were written by the releases themselves. They are never recorded again.
"""

import json

import pytest

from blackjack.core.cards import card_name
from blackjack.core.generator import Generator
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe
from blackjack.game.challenge import Challenge
from blackjack.game.mistakes import ChartRecord
from blackjack.game.profile import Profile
from blackjack.game.session import Session
from blackjack.save import codec, frame
from blackjack.save.journal_store import JournalStore
from blackjack.screens.home.statistics import trend
from tests.conftest import ROOT
from tests.helpers.flash_models import Nvm
from tests.helpers.playing import COUNTERS, new_game, same_profile, seat_of

FIXTURES = ROOT / "tests" / "fixtures"
INTERFACE, INTERFACE_2 = (
    json.loads((FIXTURES / f"interface{number}.json").read_text("utf-8")) for number in (1, 2)
)
CONTENTS, CONTENTS_2 = (
    json.loads((FIXTURES / f"version{number}" / "contents.json").read_text()) for number in (1, 2)
)
RELEASED = FIXTURES / "08b0a1b"
RELEASED_CONTENTS, RELEASED_INTERFACE = (
    json.loads((RELEASED / f"{name}.json").read_text("utf-8")) for name in ("contents", "interface")
)
PART_NUMBERS = {"shoe_record": 12, "count_times": 14, "stars": 15, "drill_times": 18}
MIGRATED = ("mistakes", "visit", "missed_hands")  # test_earlier_records.py follows these
SETTINGS = ("place", "mode", "speed", "brightness", "sound", "coach", "count", "count_pace")


def names(cards):
    return " ".join(map(card_name, cards))


def save_in(path):
    data = path.read_bytes()
    return JournalStore(Nvm(data)).read() if path.suffix == ".nvm" else data


def stored(name, version=1):
    return save_in(FIXTURES / f"version{version}" / name)


def contents(profile):
    found = {name: getattr(profile, name) for name in SETTINGS}
    found["drill"] = ChartRecord(profile).levels.data.hex()
    found["best_count_times_ms"] = list(ChartRecord(profile).singly_ms)
    for name, table, statistics in zip(
        ("classic", "casino"), profile.tables, profile.statistics, strict=False
    ):
        found[name] = {
            "rules": table.rules.name(),
            "shuffle_every_round": table.rules.shuffle_every_round,
            "bankroll": table.bankroll,
            "bet": table.chosen_bet,
            "ran_out": table.shoe.ran_out,
            "copies": "".join(map(str, table.shoe.copies[:52])),
            "dealt": names(table.shoe.dealt),
            "moves": table.round and table.round.moves,
            "legal": table.round and "".join(table.round.legal),
            "statistics": [getattr(statistics, counter) for counter in COUNTERS],
            "trend": trend(statistics, 0),
            "to_come": names(table.shoe.draw() for _ in range(4)),
        }
    return found


@pytest.mark.parametrize("name", CONTENTS)
def test_a_version_1_save_opens_whole_and_stays_so_in_version_2(name):
    profile = codec.decode(stored(name), bytes)
    again = codec.decode(codec.encode(profile), bytes)
    assert same_profile(profile, again)
    assert contents(profile) == contents(again) == CONTENTS[name]


def test_version_1_keeps_doubling_after_a_split_apart_from_surrender():
    rules = codec.decode(stored("no_surrender.sav"), bytes).casino.rules
    assert (rules.double_after_split, rules.surrender) == (True, False)


@pytest.mark.parametrize("name", CONTENTS_2)
def test_a_version_2_save_opens_whole_where_it_was_left(name):
    expected = dict(CONTENTS_2[name])
    game = new_game(save=stored(name, 2)).do("")
    assert ([game.route, *game.cards()], game.store.kept) == (expected.pop("opens_on"), [])
    profile = codec.decode(codec.encode(codec.decode(stored(name, 2), bytes)), bytes)
    for record, data in expected.pop("records").items():
        assert record in MIGRATED or profile.parts[PART_NUMBERS[record]].rstrip(
            b"\0"
        ) == bytes.fromhex(data).rstrip(b"\0"), record
    table = profile.tables[2]
    tour = (table.rules.name(), names(table.shoe.dealt), table.round and table.round.moves)
    assert tour == tuple(expected.pop("tour").values())
    found = contents(profile)
    assert {
        key: found[key] if key in found else getattr(profile, key) for key in expected
    } == expected


@pytest.mark.parametrize(
    ("name", "route", "cards"),
    [
        ("mid_split.sav", "table", ("6D", "8S 3S 8D 8H")),
        ("at_insurance.sav", "table", ("AD", "TS 9H")),
        ("count_drill.sav", "count_drill", ("", "")),
        ("strategy_drill.sav", "strategy_drill", ("9C", "4D 4S")),
    ],
)
def test_the_game_goes_on_from_where_version_1_left_it(name, route, cards):
    game = new_game(save=stored(name)).do("")
    assert (game.route, game.cards(), game.store.kept) == (route, cards, [])


def test_the_first_fixture_plays_on_with_the_cards_that_were_to_come():
    game = new_game(save=(FIXTURES / "version1.sav").read_bytes()).do("")
    assert game.cards() == ("6D", "8S 3D 8H")
    assert game.do("hold:H S").cards() == ("6D TC KD", "8S 3D 2C 8H QS")


def test_stats_reads_a_version_1_save_and_writes_nothing(command, refused, tmp_path):
    (tmp_path / "save").write_bytes(save := (FIXTURES / "version1.sav").read_bytes())
    casino = json.loads(command("stats", "--save", tmp_path / "save", "--json")[1])["casino"]
    assert casino == {
        **{"rounds": 4, "won": 2, "lost": 1, "pushed": 1, "naturals": 1},
        **{"decisions": 4, "good_decisions": 4},
        **{"rules": "2D_H17_LS", "bankroll": 975, "best_bankroll": 1125},
        **{"players": 1, "cards_left": 86},
    }
    assert "2D_H17_LS" in command("stats", "--save", tmp_path / "save")[1]
    (tmp_path / "cut").write_bytes(save[:-1])
    assert "damaged" in refused("stats", "--save", tmp_path / "cut")
    assert "nothing has been played" in refused("stats")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "save": save,
        "cut": save[:-1],
    }


def leaves(fields, path=()):
    if not isinstance(fields, (dict, list)):
        return {path: fields}
    pairs = fields.items() if isinstance(fields, dict) else enumerate(fields)
    return {at: leaf for key, each in pairs for at, leaf in leaves(each, (*path, key)).items()}


@pytest.fixture
def assert_stats(command, tmp_path):
    def check(save, answer):
        (tmp_path / "save").write_bytes(save)
        fields = leaves(json.loads(command("stats", "--save", tmp_path / "save", "--json")[1]))
        assert {name: fields.get(name) for name in leaves(answer)} == leaves(answer)

    return check


@pytest.mark.parametrize("name", RELEASED_CONTENTS)
def test_a_save_from_08b0a1b_opens_with_its_figures(assert_stats, name):
    assert_stats(save_in(RELEASED / name), RELEASED_CONTENTS[name]["stats"])
    assert new_game(save=save_in(RELEASED / name)).do("").store.kept == []


@pytest.mark.parametrize("name", [name for name, it in RELEASED_CONTENTS.items() if "steps" in it])
def test_a_round_from_08b0a1b_goes_on_with_the_cards_that_were_to_come(assert_stats, name):
    """With a restart after each press, so that what this release saves of it is opened too."""
    expected, save = RELEASED_CONTENTS[name], save_in(RELEASED / name)
    for press, *cards in expected["steps"]:
        game = new_game(save=save).do(press)
        assert (list(game.cards()), game.store.kept) == (cards, []), press
        save = game.store.data
    assert_stats(game.do(expected.get("finish", "")).store.data, expected["after"])
    assert_stats(game.store.data, {"tour": expected["stats"]["tour"]})


def test_my_casino_its_ramp_and_the_trophies_from_08b0a1b_outlast_a_move():
    """`stats` shows none of them, so they are read from the parts that the format numbers."""
    old = save_in(RELEASED / "at_a_place.sav")
    new = new_game(save=old).do("S").store.data
    before, after = ({part[0]: part[2:] for part in frame.split(save)} for save in (old, new))
    assert new != old
    for number in (27, 28, 34):
        assert after[number].startswith(before[number]), number


def as_corrected(words, answer):
    """08b0a1b undervalued a split of tens, and so made it a count too late against a 4 and a 6.

    That moves a counter's figures a little, and so does counting the rounds that a shoe is dealt.
    """
    if words[0] == "simulate" and "hilo" in words:
        return pytest.approx(answer, rel=0.01, abs=0.0005)
    if words[0] != "plan":
        return pytest.approx(answer, abs=1e-9)
    answer = dict(answer)
    for row in [path[:2] for path, hand in answer.items() if hand == "TT"]:
        is_s17 = answer["rules",] == "6D_S17_LS"
        answer[*row, "index"] -= is_s17 and answer[*row, "up"] in "46"
    return {
        path: pytest.approx(leaf, rel=0.03, abs=1e-6) if isinstance(leaf, float) else leaf
        for path, leaf in answer.items()
    }


@pytest.mark.parametrize(
    ("words", "answer"),
    INTERFACE["commands"] + INTERFACE_2["commands"] + RELEASED_INTERFACE["commands"],
    ids=lambda each: str(each)[:50],
)
def test_a_command_gives_the_answer_that_it_gave(command, monkeypatch, words, answer):
    monkeypatch.chdir(FIXTURES)
    status, output, _ = command(*words)
    assert status == 0
    if "--json" in words:
        fields, answer = leaves(json.loads(output)), leaves(answer)
        assert {name: fields[name] for name in answer} == as_corrected(words, answer)
    else:
        lines = iter(" ".join(line.split()) for line in output.splitlines())
        assert [line for line in answer if line not in lines] == []


@pytest.mark.parametrize(("line", "answer"), INTERFACE["replay"])
def test_a_round_replays_as_it_did(command, tmp_path, line, answer):
    (tmp_path / "rounds").write_text(line, "utf-8")
    output = command("replay", "--rules", "6D_S17_LS", "--bet", "20", tmp_path / "rounds")[1]
    assert json.loads(output) == answer


@pytest.mark.parametrize(("seed", "mode", "first", "last"), INTERFACE["seeds"])
def test_a_seed_deals_the_cards_that_it_dealt(seed, mode, first, last):
    game = new_game(seed=seed).do(f"S choose:{mode}" + " H" * (mode == "casino"))
    seat, cards = seat_of(game.profile), []
    for _ in range(60):
        while game.round.legal:
            seat.attempt(game.round.legal[1])
        cards += seat.table.shoe.dealt
        seat.deal()
    assert (names(cards[:8]), names(cards[-8:])) == (first, last)


@pytest.mark.parametrize(("seed", "mode", "script", "cards", "bankroll"), INTERFACE_2["scripts"])
def test_a_script_plays_the_game_that_it_played(seed, mode, script, cards, bankroll):
    table = new_game(seed=seed).do(f"S choose:{mode} {script}").profile.table
    assert (names(table.shoe.dealt), table.bankroll) == (cards, bankroll)


@pytest.mark.parametrize(
    ("code", "first", "tenth", "last", "par"),
    [
        (0, "JC QD JS 2H", "TD 2S 9D 8C", "QH 8D 5H 4S", -115),
        (42, "7C 6D QS KC", "AH AH 3C 5S", "AS 3H 5H 2C", -60),
        (2026, "QH JS 6H TC", "2H 4D 8D KH", "6C AH 6D TC", -55),
        (9999, "5C 3S 6S 9H", "AH 5H QD 8D", "2D JS 9H JC", 25),
    ],
)
def test_a_challenges_code_deals_the_cards_that_it_dealt(code, first, tenth, last, par):
    seat, openings = Challenge(Session(Profile(bytes), bytes)), []
    seat.sit_down(code)
    while not seat.due():
        game_round = seat.deal()
        openings.append(names(seat.table.shoe.dealt[:4]))
        while game_round.legal:
            seat.attempt(game_round.legal[1])
    assert (openings[0], openings[9], openings[19], seat.record.par) == (first, tenth, last, par)


@pytest.mark.parametrize(("decks", "cards"), INTERFACE["shoes"])
def test_a_shoe_deals_the_cards_that_it_dealt(decks, cards):
    shoe = Shoe(decks, Generator(b"any seed").bits)
    assert names(shoe.draw() for _ in range(10)) == cards


def test_a_shoe_that_could_not_be_fair_is_refused():
    with pytest.raises(ValueError, match="1 to 8 decks"):
        Shoe(12, Generator().bits)


def test_rules_take_their_first_arguments_in_order_and_by_name():
    options = {"decks": 2, "hits_soft_17": True, "pays_6_to_5": True, "double_after_split": False}
    options |= {"surrender": False, "shuffle_every_round": True, "casino": True}
    for rules in (Rules(*options.values()), Rules(**options)):
        assert {name: getattr(rules, name) for name in options} == options
        assert rules.name() == "2D_H17_NDAS_6TO5"


def test_the_released_main_py_is_the_one_that_is_flashed():
    released = (FIXTURES / "version1" / "main.py").read_text()
    assert released.split('"""')[2] == (ROOT / "firmware" / "main.py").read_text().split('"""')[2]
