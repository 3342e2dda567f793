"""What the device remembers, and what it does when storage lets it down."""

import struct
from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.game.profile import AT_TABLE, COACH_CORRECTS
from blackjack.save import codec
from blackjack.save.journal_store import JournalStore
from host_sim.sim.save_files import DiskStore
from host_sim.virtual.handheld import MemoryStore
from tests.conftest import ROOT
from tests.flash_models import Nvm
from tests.playing import new_game
from tests.scenes import SCENES, play_scene
from tests.test_screens import CheckedGame

FIXTURES = ROOT / "tests" / "fixtures"
VERSION_1 = (FIXTURES / "version1.sav").read_bytes()


def sealed(body):
    return body + struct.pack("<I", crc32(body))


def test_a_version_1_save_opens_whole():
    game = new_game(save=VERSION_1).do("")
    profile, table = game.profile, game.profile.casino
    assert not game.store.kept
    assert (profile.place, profile.mode, profile.speed, profile.coach) == (
        AT_TABLE,
        1,
        2,
        COACH_CORRECTS,
    )
    assert (table.rules.name(), table.bankroll, table.chosen_bet) == ("2D_H17_LS", 975, 50)
    assert game.cards() == ("6D", "8S 3D 8H")
    assert profile.tables[0].round.moves == "H"
    statistics = profile.statistics[1]
    assert (statistics.won, statistics.lost, statistics.pushed, statistics.naturals) == (2, 1, 1, 1)
    assert (statistics.streak, statistics.longest_win_streak, statistics.best_bankroll) == (
        -1,
        2,
        1125,
    )
    assert (statistics.decisions, statistics.good_decisions) == (4, 4)
    assert profile.statistics[1].trend(table.idle_bankroll) == [1000, 1075, 1125, 1075, 1075]
    assert (profile.best_count_times_ms, profile.drill.level(7), profile.drill.level(279)) == (
        [0, 41200, 0, 0],
        1,
        3,
    )
    assert game.do("hold:H S").cards() == ("6D TC KD", "8S 3D 2C 8H QS")


def test_a_save_without_the_trainers_section_opens():
    body = VERSION_1[:-4]
    start = 4 + 2 + body[5]
    profile = codec.decode(sealed(body[:start] + body[start + 2 + body[start + 1] :]), bytes)
    assert profile.casino.round.moves == "P"
    assert not any(profile.drill.packed)


@pytest.mark.parametrize(
    "name", [name for name in SCENES if name.startswith(("classic", "casino"))]
)
def test_power_on_returns_to_the_same_table(name):
    game = play_scene(name).do("")
    while len(game.app.screens) > 1 and not game.profile.table.is_broke():
        game.do("hold:S")
    game.app.go_home()
    picture = game.do("").picture()
    game.power_on()
    assert game.do("").picture() == picture


@pytest.mark.parametrize("mode", [0, 1])
def test_the_round_has_the_same_cards_to_come_and_the_next_shuffle_is_fresh(mode):
    def every_round(profile):
        profile.casino.change_rules(profile.casino.rules.changed("shuffle_every_round", True))

    first = new_game("2S 5D 3H 4C", mode=mode, prepare=every_round).do("H " * (1 + mode))
    games = [first] + [new_game(save=first.store.data, seed=seed) for seed in (2, 3)]
    assert len({game.do("H S").cards() for game in games}) == 1
    assert len({game.do("H").cards() for game in games}) == 3


def test_the_press_shows_then_the_save_is_made_then_the_card_appears():
    game = new_game("TS 9D 6H 8C KD", speed=3).do("H")
    resting, pictures, at_save = game.picture(), [], []
    game.after_step = lambda: pictures.append(game.picture())
    game.store.write = lambda data: at_save.append((list(pictures), codec.decode(data, bytes)))
    assert game.do("H").shows("Busted")
    [(before, saved)] = at_save
    assert saved.table.round.hand.result == "bust"
    assert any(picture != resting for picture in before)
    assert all(picture[:896] == resting[:896] for picture in before)


@pytest.mark.parametrize(
    ("save", "title"),
    [
        (VERSION_1[:-1], "Save is damaged"),
        (VERSION_1[:40] + b"?" + VERSION_1[41:], "Save is damaged"),
        (sealed(b"PBJ\x02 whatever comes next"), "Save is from newer game"),
    ],
)
@pytest.mark.parametrize("kind", ["file", "nvm"])
def test_a_save_that_cannot_be_opened_is_set_aside_and_the_screen_says_so(
    tmp_path, kind, save, title
):
    nvm = Nvm()

    def store():
        return DiskStore(tmp_path / "save") if kind == "file" else JournalStore(nvm)

    for _ in range(2):  # the second must not replace the first
        writer = store()
        writer.read()
        writer.write(save)
        game = new_game(store=store()).do("")
        assert game.shows(title)
        game.do("H" + " H S" * 50)
        game.power_on()
        assert game.profile.statistics[0].rounds > 20
    if kind == "file":
        assert [path.read_bytes() for path in tmp_path.glob("save.kept*")] == [save, save]
    else:
        assert nvm.erases > 2
        assert nvm.data.count(save) == 2


def test_a_full_nvm_of_someone_elses_is_left_alone_until_a_reset():
    nvm = Nvm(b"theirs" * 600)
    game = new_game(store=JournalStore(nvm)).do("")
    assert game.shows("Cannot open the save")
    game.do("H H S")
    assert nvm.data.startswith(b"theirs" * 600)
    game.do("S S S S S S S S H hold:H H S").power_on()
    assert game.profile.statistics[0].rounds == 1


def test_damage_anywhere_in_the_journal_is_reported():
    nvm = Nvm()
    new_game(store=JournalStore(nvm)).do("H S H")
    for place in range(len(nvm.data.rstrip(b"\xff"))):
        damaged = Nvm(bytes(nvm.data))
        damaged.data[place] ^= 0x08
        with pytest.raises(ValueError, match=r"not a save|wrong checksum"):
            codec.decode(JournalStore(damaged).read(), bytes)


def test_damage_late_in_a_long_journal_can_be_set_aside():
    nvm = Nvm()
    game = new_game(store=JournalStore(nvm), seed=1).do("H" + " S H" * 16)
    used = len(nvm.data.rstrip(b"\xff"))
    assert used > 2048
    nvm.data[used - 8] ^= 1
    game.store = JournalStore(nvm)
    game.power_on()
    assert game.do("").shows("Save is damaged")


def test_a_crash_log_in_the_journal_does_not_disturb_the_save():
    nvm = Nvm()
    game = new_game(store=JournalStore(nvm)).do("H")
    game.store.log(b"x" * 1000 + b"ValueError")
    game.do("S")
    reopened = JournalStore(nvm)
    assert reopened.read() == codec.encode(game.profile)
    assert reopened.last_log.endswith(b"ValueError")


def test_full_storage_is_reported_once_and_play_goes_on():
    class Full(MemoryStore):
        def write(self, data):
            raise OSError(28)

    game = new_game("TS 9D TH 9C", store=Full()).do("H")
    assert game.shows("Cannot save")
    assert game.do("H S").shows("You win!")
    assert not game.do("H").shows("Cannot save")


edits = st.lists(st.tuples(st.integers(3, len(VERSION_1) - 5), st.integers(0, 255)), max_size=3)


@settings(max_examples=300)
@given(edits, st.none() | st.integers(0, len(VERSION_1)))
def test_a_fuzzed_save_with_a_good_checksum_is_refused_or_playable(edits, length):
    body = bytearray(VERSION_1[:-4])
    for place, byte in edits:
        body[place] = byte
    game = new_game(save=sealed(bytes(body[:length])))
    game.profile.speed = 3
    game.do("H S S H")
    assert codec.encode(codec.decode(codec.encode(game.profile), bytes)) == codec.encode(
        game.profile
    )


@given(st.binary(max_size=200))
def test_noise_never_crashes_the_readers(noise):
    for store in (MemoryStore(noise), JournalStore(Nvm(noise))):
        assert new_game(store=store, kind=CheckedGame).profile.casino.bankroll == 1000
