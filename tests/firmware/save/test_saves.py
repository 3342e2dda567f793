"""What the device remembers, and what it does when storage lets it down."""

import struct
from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.coach.ramp import default_ramp
from blackjack.core.table import LARGEST_NUMBER
from blackjack.game.choices import choices_of
from blackjack.game.profile import LEAST_BETS, SETTINGS, OwnTable, Profile
from blackjack.game.session import Session
from blackjack.game.visit_record import VisitRecord
from blackjack.save import codec, frame
from blackjack.save.journal_store import JournalStore
from blackjack.ui.navigation import jump
from host_sim.sim.save_files import DiskStore
from host_sim.virtual.handheld import MemoryStore
from tests.conftest import ROOT
from tests.helpers.flash_models import Nvm
from tests.helpers.playing import COUNTERS, CheckedGame, new_game, same_profile
from tests.helpers.rule_sets import rule_sets
from tests.helpers.scenes import SCENES, play_scene

FIXTURES = ROOT / "tests" / "fixtures"
VERSION_1 = (FIXTURES / "version1.sav").read_bytes()
RICH_SAVE = (
    new_game(save=VERSION_1)
    .do("hold:S choose:Menu choose:Home choose:Tour H choose:Test S")
    .store.data
)


def sealed(body):
    return body + struct.pack("<I", crc32(body))


def test_a_part_that_is_missing_or_short_keeps_its_defaults():
    parts = [part for part in frame.split(RICH_SAVE) if part[0] not in (1, 2, 9)]
    profile = codec.decode(frame.join([b"\x01\x02\x01\x01", b"\x09\x02\x08\x01", *parts]), bytes)
    assert (profile.mode, profile.speed, profile.casino.rules.name()) == (1, 1, "8D_H17_LS")
    assert not any(profile.parts[2])


@given(rule_sets.filter(lambda rules: rules.casino), st.data())
def test_every_rule_and_setting_comes_back(rules, data):
    session = Session(Profile(bytes), bytes)
    for name, _ in SETTINGS:
        most = 15 if name == "venue" else len(choices_of(name)) - 1
        session.change(name, data.draw(st.integers(0, most)))
    session.change_least_bet(LEAST_BETS[session.profile.stakes])
    session.change_rules(rules)
    session.change_others(data.draw(st.integers(0, 5)))
    session.profile.casino.odd_half = data.draw(st.integers(0, 1))
    session.profile.casino.shoe.ran_out = data.draw(st.booleans())
    for record in session.profile.parts.values():
        record[:] = data.draw(st.binary(min_size=len(record), max_size=len(record)))
    VisitRecord(session.profile).stop = data.draw(st.integers(1, 16))
    session.change_ramp(default_ramp(session.profile.casino.least_bet))
    OwnTable(session.profile).data[:] = bytes((5, 5)) + rules.as_bytes()
    assert same_profile(codec.decode(codec.encode(session.profile), bytes), session.profile)


def test_a_change_is_saved_without_being_marked_and_looking_around_writes_nothing():
    game, written = new_game(mode=1).do("H"), []
    game.store.write = lambda data: written.append(bytes(data))
    game.do("hold:S S S S")
    assert len(written) == 1  # the first hold is remembered
    game.profile.stars[3] = 2
    game.do("S S S")
    assert [codec.decode(data, bytes).stars[3] for data in written] == [0, 2]


def test_a_bankroll_and_the_counters_stop_at_their_limit():
    def at_the_limit(profile):
        profile.casino.idle_bankroll = LARGEST_NUMBER
        for name in COUNTERS[:8]:
            setattr(profile.statistics[1], name, LARGEST_NUMBER)

    game = new_game("TS 9D TH 9C AS 9D KH 9C", mode=1, prepare=at_the_limit, kind=CheckedGame)
    game.do("H H S H S hold:S choose:Statistics S S").power_on()
    assert game.profile.casino.bankroll == LARGEST_NUMBER == 2**32 - 1
    assert {getattr(game.profile.statistics[1], name) for name in COUNTERS[:3] + COUNTERS[4:8]} == {
        2**32 - 1
    }


@pytest.mark.parametrize(
    "name", [name for name in SCENES if name.startswith(("classic", "casino"))]
)
def test_power_on_returns_to_the_same_table(name):
    game = play_scene(name).do("")
    game.app.navigator.go(jump("table"))
    picture, before = game.do("").picture(), game.profile
    game.power_on()
    assert same_profile(game.profile, before)
    assert game.do("").picture() == picture


@pytest.mark.parametrize("mode", [0, 1])
def test_the_round_has_the_same_cards_to_come_and_the_next_shuffle_is_fresh(mode):
    def every_round(profile):
        profile.casino.change_rules(profile.casino.rules.changed("shuffle_every_round", True))

    first = new_game("2S 5D 3H 4C", mode=mode, prepare=every_round).do("H " * (1 + mode))
    games = [first] + [new_game(save=first.store.data, seed=seed) for seed in (2, 3)]
    assert len({game.do("H S").cards() for game in games}) == 1
    assert len({game.do("H").cards() for game in games}) == 3


@pytest.mark.parametrize("script", ["H", "S", "hold:H", "hold:both"])
@pytest.mark.parametrize("speed", range(4))
def test_at_every_speed_no_face_shows_before_the_save(script, speed):
    game = new_game("8S 9D 8H 8C KD QD", mode=1, speed=speed).do("H H")
    at_save = []
    game.store.write = lambda _data: at_save.append(set(" ".join(game.cards()).split()))
    game.do(script)
    assert len(at_save) == 1
    assert at_save[0] <= {"8S", "9D", "8H"}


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
        (sealed(b"PBJ\x03 whatever comes next"), "Save is from newer game"),
        (frame.join([b"\x63\x01?"]), "Save is from newer game"),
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
        game.profile.speed = 3  # instant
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
    game.do("S choose:Home choose:Settings choose:Reset hold:H H S").power_on()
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
    game = new_game(store=JournalStore(nvm), seed=1).do("H" + " S H" * 22)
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
    assert same_profile(codec.decode(reopened.read(), bytes), game.profile)
    assert reopened.last_log.endswith(b"ValueError")


def test_full_storage_is_reported_each_time_that_it_fills_and_play_goes_on():
    class Fills(MemoryStore):
        is_full = True

        def write(self, data):
            if self.is_full:
                raise OSError(28)

    game = new_game("TS 9D TH 9C " * 4, store=Fills()).do("H")
    assert game.shows("Cannot save")
    assert game.do("H S").shows("You win!")
    assert not game.do("H").shows("Cannot save")
    game.store.is_full = False
    assert game.do("S").shows("You win!")
    game.store.is_full = True
    assert game.do("H").shows("Cannot save")


edits = st.lists(st.tuples(st.integers(3, 700), st.integers(0, 255)), max_size=3)


@settings(max_examples=200)
@given(st.sampled_from([VERSION_1, RICH_SAVE]), edits, st.none() | st.integers(0, 700))
def test_a_fuzzed_save_with_a_good_checksum_is_refused_or_playable(save, edits, length):
    body = bytearray(save[:-4])
    for place, byte in edits:
        body[place % len(body)] = byte
    game = new_game(save=sealed(bytes(body[:length])))
    if bytes(body[:length]) == save[:-4]:
        assert not game.store.kept
    game.profile.speed = 3
    game.do("H S S H")
    assert same_profile(codec.decode(codec.encode(game.profile), bytes), game.profile)


@given(st.binary(max_size=200))
def test_noise_never_crashes_the_readers(noise):
    for store in (MemoryStore(noise), JournalStore(Nvm(noise))):
        assert new_game(store=store, kind=CheckedGame).profile.casino.bankroll == 1000
