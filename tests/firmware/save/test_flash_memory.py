"""Power cuts at every byte, and wear, on a real littlefs and on a model of CircuitPython's nvm."""

from contextlib import suppress
from functools import cache

import pytest

from blackjack.game.casino import CasinoSeat
from blackjack.game.classic import ClassicSeat
from blackjack.game.profile import Profile
from blackjack.game.session import Session
from blackjack.ports.rp2.moving_in import BLOCKS_FOR_PLAY
from blackjack.save import codec
from blackjack.save.journal_store import JournalStore
from host_sim.device.installed import SAFE_BLOCKS
from tests.conftest import ROOT
from tests.helpers.flash_models import (
    Flash,
    Nvm,
    PowerCutError,
    blank_littlefs,
    every_cut,
    littlefs_store,
)
from tests.helpers.playing import new_game, same_profile

RATED_ERASES = 100_000
HANDS = 3000
# What version 1 cost for these rounds, by mode. No later format may wear the flash faster.
VERSION_1_ERASES = {"littlefs": (948, 886), "nvm": (141, 127)}
VERSION_1 = ROOT / "tests" / "fixtures" / "version1"
# What set-aside games leave of the safe place: those for play, its folder and the save.
CROWDED_BLOCKS = BLOCKS_FOR_PLAY + 3


@cache
def saves(mode, hands):
    """One for every deal and every move."""
    profile = Profile(lambda: b"wear")
    profile.mode = mode
    profile.casino.idle_bankroll = 100_000
    seat = (ClassicSeat, CasinoSeat)[mode](Session(profile, bytes))
    result = []
    for _ in range(hands):
        game_round = seat.deal()
        result.append(codec.encode(profile))
        while game_round.legal:
            seat.attempt(seat.advisor().best)
            result.append(codec.encode(profile))
    return result


def veterans_profile():
    return codec.decode((VERSION_1 / "strategy_drill.sav").read_bytes(), bytes)


def migrated(old):
    return new_game(save=old).do("S").store.data


def test_a_cut_at_any_byte_of_a_migration_on_littlefs_loses_nothing():
    old = (VERSION_1 / "mid_split.sav").read_bytes()
    flash = Flash(blank_littlefs(8))
    littlefs_store(flash).write(old)
    memory, new = bytes(flash.buffer), migrated(old)
    flash = Flash(memory)
    store = littlefs_store(flash)
    assert (store.read(), old[3], new[3]) == (old, 1, 2)
    store.write(new)
    loaded = {littlefs_store(Flash(cut)).read() for cut in every_cut(memory, flash.writes)}
    assert loaded == {old, new}


def test_a_cut_at_any_byte_of_a_migration_in_nvm_loses_nothing():
    memory = (VERSION_1 / "journal.nvm").read_bytes()
    old = JournalStore(Nvm(memory)).read()
    new, outcomes = migrated(old), []
    for cut in range(len(new)):
        nvm = Nvm(memory, cut)
        store = JournalStore(nvm)
        store.read()
        with suppress(PowerCutError):
            store.write(new)
        outcomes.append(JournalStore(nvm).read())
    assert set(outcomes) == {old, new}
    assert not nvm.erases


def test_a_damaged_recent_file_is_reported_and_all_of_the_save_is_kept():
    store = littlefs_store(Flash(blank_littlefs(8)))
    for save in saves(1, 8)[:2]:
        store.write(save)
    recent = store._read("data/save.recent")
    store._write("data/save.recent", recent[:20] + bytes([recent[20] ^ 1]) + recent[21:])
    assert new_game(store=store).do("").shows("Save is damaged")
    assert len(store._read("data/save.kept1")) == len(save)


def test_an_earlier_save_that_comes_back_does_not_bring_its_recent_file():
    store = littlefs_store(Flash(blank_littlefs(8)))
    first, second = saves(1, 8)[:2]
    for save in (first, second, codec.encode(veterans_profile()), first):
        store.write(save)
    assert same_profile(codec.decode(store.read(), bytes), codec.decode(first, bytes))


def test_littlefs_holds_the_old_or_the_new_save_after_a_cut_at_any_byte():
    memory, old, erases = blank_littlefs(8), b"", 0
    # A change of mode outgrows the recent file, so the whole save is written again.
    for new in saves(1, 8)[:4] + [codec.encode(veterans_profile())] + saves(0, 8)[:9]:
        whole = Flash(memory)
        store = littlefs_store(whole)
        store.read()
        store.write(new)
        loaded = {littlefs_store(Flash(cut)).read() for cut in every_cut(memory, whole.writes)}
        assert loaded == {old, new}
        memory, old, erases = bytes(whole.buffer), new, erases + whole.erases.total()
        assert littlefs_store(Flash(memory)).read() == new
    assert erases


def test_a_full_littlefs_keeps_the_old_save():
    store = littlefs_store(Flash(blank_littlefs(4)))
    store.write(b"old")
    with pytest.raises(OSError, match="28"):
        store.write(bytes(3000))
    assert store.read() == b"old"


def test_nvm_does_too_except_while_its_one_sector_is_being_rewritten():
    memory, old, lost = b"", b"", 0
    for new in saves(1, 50):
        whole = Nvm(memory)
        store = JournalStore(whole)
        store.read()
        store.write(new)
        length = len(whole.data.rstrip(b"\xff")) - (0 if whole.erases else len(memory))
        for cut in range(length):
            nvm = Nvm(memory, cut)
            store = JournalStore(nvm)
            store.read()
            with pytest.raises(PowerCutError):
                store.write(new)
            nvm.bytes_until_cut = None
            store = JournalStore(nvm)
            assert store.read() == (b"" if whole.erases else old)
            lost += whole.erases
            store.write(new)
            assert JournalStore(nvm).read() == new
        memory, old = bytes(whole.data.rstrip(b"\xff")), new
    assert lost, "the journal never filled, so the window was not seen"


@pytest.mark.parametrize("mode", [0, 1])
@pytest.mark.parametrize("blocks", [SAFE_BLOCKS, CROWDED_BLOCKS])
def test_littlefs_outlasts_a_million_hands(mode, blocks):
    flash = Flash(blank_littlefs(blocks))
    store = littlefs_store(flash)
    for save in saves(mode, HANDS):
        store.write(save)
    print(f"{flash.erases.total()} erases, {max(flash.erases.values())} on the worst block")
    assert littlefs_store(flash).read() == saves(mode, HANDS)[-1]
    assert flash.erases.total() <= VERSION_1_ERASES["littlefs"][mode]
    assert max(flash.erases.values()) * 1_000_000 / HANDS < RATED_ERASES


@pytest.mark.parametrize("mode", [0, 1])
def test_nvm_outlasts_a_million_hands(mode):
    nvm = Nvm()
    store = JournalStore(nvm)
    store.read()
    for save in saves(mode, HANDS):
        store.write(save)
    print(f"{nvm.erases} erases")
    assert JournalStore(nvm).read() == saves(mode, HANDS)[-1]
    assert nvm.erases <= VERSION_1_ERASES["nvm"][mode]
    assert nvm.erases * 1_000_000 / HANDS < RATED_ERASES
