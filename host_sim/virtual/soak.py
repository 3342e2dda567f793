"""Plays the whole application for a long time on MicroPython, and watches the heap."""

import gc

from blackjack.board import Board
from blackjack.core.cards import make_card
from blackjack.game.profile import AT_TABLE, COACH_CORRECTS, COUNT_SHOWN, Profile
from blackjack.gfx.canvas import FONT, SMALL
from blackjack.save import codec
from blackjack.ui.gestures import H, S
from host_sim.virtual.handheld import Handheld, MemoryStore

_WARM_UP_ROUNDS = 300
_INSTANT = 3


def _play(handheld: Handheld, rounds: int) -> None:
    """Hits at every chance, whatever the coach says."""
    profile = handheld.app.session.profile
    end = profile.statistics[1].rounds + rounds
    while profile.statistics[1].rounds < end:
        profile.speed = _INSTANT if profile.statistics[1].rounds % 20 else 1
        handheld.tap(H)


def _heap_in_use(handheld: Handheld) -> int:
    """At the betting screen, with no text remembered, so that only a leak makes a difference."""
    while handheld.app.session.profile.table.round:
        handheld.tap(H if handheld.app.session.profile.table.is_broke() else S)
    handheld.run(2000)
    FONT.forget()
    SMALL.forget()
    gc.collect()
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


def heap_growth(rounds: int) -> int:
    profile = Profile(bytes)
    profile.place, profile.mode = AT_TABLE, 1
    profile.coach, profile.count = COACH_CORRECTS, COUNT_SHOWN
    # So that the warm-up loads the broke screen, a trophy and a long hand, whose names stay.
    profile.casino.idle_bankroll = 10
    cards = [make_card(*name) for name in ["AS", "9D", "JS", "8C"] + ["2S", "TD"] * 2]
    cards += [make_card("3")] * 6
    handheld = Handheld(Board({}), lambda: b"soak", MemoryStore(codec.encode(profile)), cards)
    handheld.settle()
    _play(handheld, _WARM_UP_ROUNDS)
    before = _heap_in_use(handheld)
    _play(handheld, rounds)
    return _heap_in_use(handheld) - before
