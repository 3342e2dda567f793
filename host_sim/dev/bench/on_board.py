"""The board's rows, on the emulated Pico's clock, with the whole game installed."""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from blackjack.core.generator import Generator
from blackjack.game.profile import AT_TABLE, COACH_CORRECTS, Profile
from blackjack.gfx.cards import BACK, FULL_SIZE
from blackjack.save import codec
from blackjack.ui.gestures import H
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.dev.bench.rows import Row
from host_sim.dev.bench.watcher import Frame, Watcher
from host_sim.dev.emulator.pico import SAVE_FILE, Pico
from host_sim.resources import MAIN_FILE
from host_sim.sim.pictures import pixels, unpack
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import Handheld, MemoryStore

WHOLE_FRAME_BYTES = 1026
_SCRATCH_REGISTER = 0x4005800C  # the watchdog's; how a figure gets out of the emulator
_FREE_HEAP_PIN, _LARGEST_PIECE_PIN = 22, 21  # spare pins; an edge asks for the figure
_RAIL = slice(7 * 128, None)
_SHORTEST_REST_MS = 190  # the rests that pace the dealer are meant, and last 200 ms or more

_REPORTER = f"""
import gc, machine
def report(pin):
    gc.collect()
    size = gc.mem_free()
    while pin is machine.Pin({_LARGEST_PIECE_PIN}):
        try:
            bytes(size)
            break
        except MemoryError:
            size -= 1000
    machine.mem32[{_SCRATCH_REGISTER}] = size
for number in ({_FREE_HEAP_PIN}, {_LARGEST_PIECE_PIN}):
    machine.Pin(number, machine.Pin.IN).irq(report, machine.Pin.IRQ_RISING)
"""
# What the stock driver does for a frame: six single commands, then the whole buffer.
_STOCK_FRAME = f"""
import time
bus = machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5), freq=400000)
frame = bytearray(1024)
bus.writeto(0x3C, b"\\x00\\x20\\x00")
began = time.ticks_us()
for command in (0x21, 0, 127, 0x22, 0, 7):
    bus.writeto(0x3C, bytes((0x80, command)))
bus.writevto(0x3C, (b"\\x40", frame))
machine.mem32[{_SCRATCH_REGISTER}] = time.ticks_diff(time.ticks_us(), began)
"""
# Every kind of screen: a Casino round with a correction and the odds, the menus, both drills.
_TOUR = (
    "H hold:S S H H hold:S H H S S "  # the odds, a hint, a hit, a corrected stand
    "S hold:S hold:S "  # the bet, and the menu and back
    "hold:S S S S S H H S S H H "  # statistics, help
    "S H H S S S H S S H S H "  # reset, the map
    "S H H S hold:S S S H S H H"  # both drills
)


def game_with_cards(cards: str, before: str = "", **settings: int) -> Pico:
    """A Pico at the table, whose next cards are known. `before` runs ahead of the game."""
    profile = Profile(bytes)
    profile.place = AT_TABLE
    for name, value in settings.items():
        setattr(profile, name, value)
    profile.table.shoe.stacked = parse_cards("TS 9D TH 8C")
    profile.deal()
    profile.play("S")
    stacking = f"""
from blackjack.core.shoe import Shoe
def begin(shoe, *arguments, begin=Shoe.__init__):
    begin(shoe, *arguments)
    if shoe.decks == {profile.table.rules.decks}:
        shoe.stacked = {parse_cards(cards)}
Shoe.__init__ = begin
"""
    main = (before + (stacking if cards else "")).encode() + MAIN_FILE.read_bytes()
    return Pico.with_game(load_board("pico"), {SAVE_FILE: codec.encode(profile), "main.py": main})


def _read_report(pico: Pico) -> int:
    pico.run_until(lambda: pico.mcu.read_uint32(_SCRATCH_REGISTER))
    report = int(pico.mcu.read_uint32(_SCRATCH_REGISTER))
    pico.mcu.write_uint32(_SCRATCH_REGISTER, 0)
    return report


def _free_heap_kb(pico: Pico, pin: int = _FREE_HEAP_PIN) -> float:
    for level in (False, True):
        pico.mcu.gpio[pin].set_input_value(level)
    return _read_report(pico) / 1000


def _card_in_flight(frame: Frame, resting: set[tuple[int, int]]) -> bool:
    back = unpack(FULL_SIZE.picture(BACK))
    found = (sliding_window_view(pixels(frame.picture), back.shape) == back).all(axis=(2, 3))
    return bool({(int(y), int(x)) for y, x in np.argwhere(found)} - resting)


def _animation_rows(stock_ms: float) -> Iterator[Row]:
    # A deal, a hit, and a stand that the dealer draws to and loses.
    watcher = Watcher(game_with_cards("TS 6D 4H TC 5S 9H  AS 5D KH 7C  8S 9D 8H TC KS KD", mode=1))
    watcher.wait_for_rest()
    pico = watcher.pico
    first_frame, first_byte = len(watcher.frames), pico.i2c.byte_count
    watcher.play("H H S")
    frames = watcher.frames[first_frame:]
    byte_count = pico.i2c.byte_count - first_byte

    in_flight = [_card_in_flight(frame, {(0, 27)}) for frame in frames]
    intervals_ms = [
        frames[index + 1].end_ms - frames[index].end_ms
        for index in range(len(frames) - 1)
        if in_flight[index] and in_flight[index + 1]
    ]
    rate = 1000 * len(intervals_ms) / sum(intervals_ms)
    yield Row("Frames a second while a card moves", rate, "", 60, True, 1000 / stock_ms)
    whole = len(frames) * WHOLE_FRAME_BYTES
    yield Row("Bytes on the bus for a round", byte_count, "", 0.2 * whole, baseline=whole)
    watcher.play("H H hold:S H S S")  # a natural, then a split
    # The rail says SKIP throughout an animation, as it does while a card is in flight.
    skip_rail = frames[in_flight.index(True)].picture[_RAIL]
    pauses_ms = [
        later.end_ms - earlier.end_ms
        for earlier, later in itertools.pairwise(watcher.frames[first_frame:])
        if earlier.picture[_RAIL] == later.picture[_RAIL] == skip_rail
    ]
    longest_ms = max(pause_ms for pause_ms in pauses_ms if pause_ms < _SHORTEST_REST_MS)
    yield Row("Longest pause during an animation", longest_ms, "ms", 33)


def _tour_rows(stock_ms: float, repl_kb: float) -> Iterator[Row]:
    pico = game_with_cards("TS 2D 3H TC 9S", _REPORTER, mode=1, coach=COACH_CORRECTS)
    watcher = Watcher(pico)
    watcher.wait_for_rest()
    generator = Generator(b"tour")
    for number, step in enumerate(parse_script(_TOUR)):
        watcher.gesture(*step)
        watcher.interrupt(24 + generator.below(70))
        watcher.interrupt(24 + generator.below(20))
        watcher.wait_for_rest()
        if number == 12:  # at the table, with the coach, the odds and the menu loaded
            yield Row(
                "Free heap in Casino with the coach on",
                _free_heap_kb(pico),
                "kB",
                120,
                True,
                repl_kb,
            )
    yield Row(
        "Free heap after visiting every screen", _free_heap_kb(pico), "kB", None, True, repl_kb
    )
    piece_kb = _free_heap_kb(pico, _LARGEST_PIECE_PIN)
    yield Row("Its largest piece", piece_kb, "kB", 8, True)  # see ports/heap.py
    name = f"Press to first changed pixel, worst of {len(watcher.latencies_ms)}"
    yield Row(name, max(watcher.latencies_ms), "ms", 16, baseline=stock_ms)


def _start_rows() -> Iterator[Row]:
    pico = game_with_cards("", mode=1, coach=COACH_CORRECTS)
    watcher = Watcher(pico)
    pico.run_until(pico.chip.is_lit)
    yield Row("Power-on to a picture", pico.now_ms, "ms", 500)
    # The buttons are read from the moment that the saved table is on the panel.
    simulator = Handheld(pico.board, bytes, MemoryStore(pico.read_file(SAVE_FILE)))
    simulator.settle()
    pico.run_until(lambda: pico.chip.picture() == simulator.picture())
    yield Row("Power-on to taking input", watcher.frames[-1].end_ms, "ms", 1000)
    watcher.play("H")
    yield Row("Core awake while it waits for a move", 100 * pico.awake_share(2000), "%", 10)
    pico.run(SLEEP_AFTER_MS)
    yield Row("Core awake while asleep", 100 * pico.awake_share(2000), "%", 1)


def _odds_row() -> Row:
    # An ace up gives the dealer the most hands to draw.
    watcher = Watcher(game_with_cards("TS AD 6H 5C", mode=1))
    watcher.wait_for_rest()
    watcher.play("H S hold:S S")
    watcher.gesture("tap", H)
    released_ms = watcher.pico.now_ms
    watcher.pico.run(2000)
    return Row("Live odds against an ace", watcher.frames[-1].end_ms - released_ms, "ms", 1000)


def board_rows() -> Iterator[Row]:
    bare = Pico.with_game(load_board("pico"), {"main.py": (_REPORTER + _STOCK_FRAME).encode()})
    stock_ms = _read_report(bare) / 1000
    repl_kb = _free_heap_kb(bare)
    yield from _start_rows()
    yield from _animation_rows(stock_ms)
    yield _odds_row()
    yield from _tour_rows(stock_ms, repl_kb)
