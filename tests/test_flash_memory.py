"""Power cuts at every byte, and wear, on a real littlefs and on a model of CircuitPython's nvm."""

from functools import cache

import pytest

from blackjack.coach.strategy import Coach
from blackjack.game.profile import Profile
from blackjack.save import codec
from blackjack.save.journal_store import JournalStore
from tests.flash_models import Flash, Nvm, PowerCutError, blank_littlefs, every_cut, littlefs_store

RATED_ERASES = 100_000
HANDS = 3000
FREE_BLOCKS = 128  # what a Pico W, with the smallest file system, has left beside the game


@cache
def saves(mode, hands):
    """One for every deal and every move."""
    profile = Profile(lambda: b"wear")
    profile.mode = mode
    profile.casino.idle_bankroll = 100_000
    coach = Coach(profile.table.rules)
    result = []
    for _ in range(hands):
        profile.deal()
        result.append(codec.encode(profile))
        game_round = profile.table.round
        while legal := game_round.legal:
            profile.record_decision(True)
            profile.play(
                "N"
                if "N" in legal
                else coach.advise(game_round.hand, game_round.dealer.cards[0], legal)
            )
            result.append(codec.encode(profile))
    return result


def test_littlefs_holds_the_old_or_the_new_save_after_a_cut_at_any_byte():
    memory, old, erases = blank_littlefs(8), b"", 0
    for new in saves(1, 8)[:9]:
        whole = Flash(memory)
        littlefs_store(whole).write(new)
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
    for new in saves(1, 40):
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
def test_littlefs_outlasts_a_million_hands(mode):
    flash = Flash(blank_littlefs(FREE_BLOCKS))
    store = littlefs_store(flash)
    for save in saves(mode, HANDS):
        store.write(save)
    print(f"{flash.erases.total()} erases, {max(flash.erases.values())} on the worst block")
    assert max(map(len, saves(mode, HANDS))) <= 512  # or littlefs gives it a block of its own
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
    assert nvm.erases * 1_000_000 / HANDS < RATED_ERASES
