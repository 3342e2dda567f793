"""The board's rows, on the emulated Pico's clock, with the whole game installed."""

import itertools
import statistics
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from blackjack.coach.advisor import HI_LO
from blackjack.core.rules import Rules
from blackjack.core.table import MOST_OTHERS, USUAL_LEAST_BET
from blackjack.game import places
from blackjack.game.casino import CasinoSeat
from blackjack.game.profile import AT_TABLE, CASINO_MODE, Profile
from blackjack.game.session import Session
from blackjack.gfx.cards import BACK, FULL_SIZE
from blackjack.save import codec
from blackjack.screens.table.crowd import _TILE_SIZE as TILE_SIZE
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.dev.bench.rows import Row
from host_sim.dev.bench.watcher import Frame, Watcher
from host_sim.dev.emulator.pico import Pico
from host_sim.device.installed import SAVE_FILE
from host_sim.resources import PACKAGE_FOLDER
from host_sim.sim.pictures import pixels, unpack
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.virtual.handheld import Handheld, MemoryStore

WHOLE_FRAME_BYTES = 1026
SCRATCH_REGISTER = 0x4005800C  # the watchdog's; how a figure gets out of the emulator
_RAIL = slice(7 * 128, None)
_SHORTEST_REST_MS = 190  # the rests that pace the dealer are meant, and last 200 ms or more
_ROUNDS = 5
_SAVES = PACKAGE_FOLDER.parents[1] / "tests" / "fixtures"
_PICTURE_LIMIT_MS, _TABLE_LIMIT_MS = 200, 550
# These tables load more code before they show. docs/performance.md says what that costs.
_FURNISHED_LIMIT_MS, _TEST_LIMIT_MS, _CHECKOUT_LIMIT_MS = 600, 640, 710
_UPDATED_LIMIT_MS = 900  # the first start after an update also converts the save's records
# Saves of past releases, at each kind of table, and the time in which that table must be back.
_STARTS = (
    ("version1/mid_split", "a split hand", _TABLE_LIMIT_MS),
    ("08b0a1b/full_table", "a full table", _FURNISHED_LIMIT_MS),
    ("08b0a1b/at_a_place", "a place's table", _FURNISHED_LIMIT_MS),
    ("08b0a1b/challenge", "a challenge", _FURNISHED_LIMIT_MS),
    ("08b0a1b/tour_test", "a test on the Tour", _TEST_LIMIT_MS),
    ("08b0a1b/checkout", "a check-out", _CHECKOUT_LIMIT_MS),
)

# What the stock driver does for a frame: six single commands, then the whole buffer.
_STOCK_FRAME = f"""
import machine, time
bus = machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5), freq=400000)
frame = bytearray(1024)
bus.writeto(0x3C, b"\\x00\\x20\\x00")
began = time.ticks_us()
for command in (0x21, 0, 127, 0x22, 0, 7):
    bus.writeto(0x3C, bytes((0x80, command)))
bus.writevto(0x3C, (b"\\x40", frame))
machine.mem32[{SCRATCH_REGISTER}] = time.ticks_diff(time.ticks_us(), began)
"""


def casino_save(cards: str = "TS 9D TH 8C", moves: str = "S", **settings: int) -> bytes:
    """At the Casino table, with a round played or under way."""
    profile = Profile(bytes)
    profile.place, profile.mode = AT_TABLE, CASINO_MODE
    profile.casino.shoe.stacked = parse_cards(cards)
    seat = CasinoSeat(Session(profile, bytes))
    seat.deal()
    for move in moves:
        seat.attempt(move)
    for name, value in settings.items():
        setattr(profile, name, value)
    return codec.encode(profile)


def read_report(pico: Pico) -> int:
    pico.run_until(lambda: pico.mcu.read_uint32(SCRATCH_REGISTER))
    report = int(pico.mcu.read_uint32(SCRATCH_REGISTER))
    pico.mcu.write_uint32(SCRATCH_REGISTER, 0)
    return report


def _flying(
    frames: list[Frame], back: tuple[int, int, bytes], *resting: tuple[int, int]
) -> list[bool]:
    """Whether each frame shows that back of a card, anywhere but where one rests."""
    wanted = unpack(back)
    flying = []
    for frame in frames:
        found = (sliding_window_view(pixels(frame.picture), wanted.shape) == wanted).all((2, 3))
        flying.append(any((y, x) not in resting for y, x in np.argwhere(found)))
    return flying


def _frame_rate(frames: list[Frame], flying: list[bool]) -> float:
    intervals_ms = [
        frames[index + 1].end_ms - frames[index].end_ms
        for index in range(len(frames) - 1)
        if flying[index] and flying[index + 1]
    ]
    return 1000 * len(intervals_ms) / sum(intervals_ms)


def full_table_rows() -> Iterator[Row]:
    profile = codec.decode(casino_save(pace=3), bytes)
    places.sit_at_own_table(Session(profile, bytes), Rules(), USUAL_LEAST_BET, MOST_OTHERS)
    watcher = Watcher(codec.encode(profile))
    watcher.play("H")
    rate = _frame_rate(watcher.frames, _flying(watcher.frames, TILE_SIZE.picture(BACK)))
    yield Row(f"Frames a second, dealing to {MOST_OTHERS} other players", rate, "", 60, True)


def animation_rows() -> Iterator[Row]:
    bare = Pico.with_game(load_board("pico"), {"main.py": _STOCK_FRAME.encode()})
    stock_ms = read_report(bare) / 1000
    # A deal, a hit, and a stand that the dealer draws to and loses.
    watcher = Watcher(casino_save(), "TS 6D 4H TC 5S 9H  AS 5D KH 7C  8S 9D 8H 8C KS KD")
    pico = watcher.pico
    first_frame, first_byte = len(watcher.frames), pico.i2c.byte_count
    watcher.play("H H S")
    frames = watcher.frames[first_frame:]
    byte_count = pico.i2c.byte_count - first_byte

    in_flight = _flying(frames, FULL_SIZE.picture(BACK), (0, 39))
    rate = _frame_rate(frames, in_flight)
    yield Row("Frames a second while a card moves", rate, "", 60, True, 1000 / stock_ms)
    whole = len(frames) * WHOLE_FRAME_BYTES
    yield Row("Bytes on the bus for a round", byte_count, "", 0.2 * whole, baseline=whole)
    watcher.play("H S S S H hold:both S S")  # a natural, then a split that wins big
    # The rail says SKIP throughout an animation, as it does while a card is in flight.
    skip_rail = list(itertools.compress(frames, in_flight))[-1].picture[_RAIL]
    pauses_ms = [
        later.end_ms - earlier.end_ms
        for earlier, later in itertools.pairwise(watcher.frames[first_frame:])
        if earlier.picture[_RAIL] == later.picture[_RAIL] == skip_rail
        and later.end_ms - earlier.end_ms < _SHORTEST_REST_MS
    ]
    yield Row("Longest pause during an animation", max(pauses_ms), "ms", 45)


def move_rows() -> Iterator[Row]:
    """Most taps of a real game are these, and each waits for its save."""
    watcher = Watcher(casino_save(), "5S 9D 4H 8C TS " * _ROUNDS)
    watcher.play("H H S " * _ROUNDS)
    delays_ms = [tap.delay_ms for tap in watcher.taps]
    name = f"Release of a deal, hit or stand to a change, median of {len(delays_ms)}"
    yield Row(name, statistics.median(delays_ms), "ms", 40)
    name = f"Press to key cap, worst of {len(watcher.cap_delays_ms)}"
    yield Row(name, max(watcher.cap_delays_ms), "ms", 12)


def start_up_ms(pico: Pico, save: bytes) -> tuple[float, float]:
    """To a picture, and to the saved table, from which moment the buttons are read."""
    simulator = Handheld(pico.board, bytes, MemoryStore(save))
    while simulator.app.sending:  # the Casino's next place is added once the table is up
        simulator.step()
    times_ms = []
    for is_there in (pico.chip.is_lit, lambda: pico.chip.picture() == simulator.picture()):
        pico.run_until(is_there, 30000, 1)
        times_ms.append(pico.now_ms)
    return times_ms[0], times_ms[1]


def _fixture(name: str) -> bytes:
    return (_SAVES / f"{name}.sav").read_bytes()


def _rewritten(save: bytes) -> bytes:
    """As this release saves it, which it does at the first press."""
    return codec.encode(codec.decode(save, bytes))


def start_rows() -> Iterator[Row]:
    starts = [(_rewritten(_fixture(file)), name, ms) for file, name, ms in _STARTS]
    starts.append((_fixture("08b0a1b/checkout"), "a check-out, after an update", _UPDATED_LIMIT_MS))
    starts.append((casino_save(), "the next bet", _TABLE_LIMIT_MS))
    pictures_ms = []
    for save, name, limit_ms in starts:
        pico = Pico.with_game(load_board("pico"), {SAVE_FILE: save})
        picture_ms, table_ms = start_up_ms(pico, save)
        pictures_ms.append(picture_ms)
        yield Row(f"Power-on to {name}, taking input", table_ms, "ms", limit_ms)
    yield Row("Power-on to a picture, worst of those", max(pictures_ms), "ms", _PICTURE_LIMIT_MS)
    pico.run(3000)  # for so long, it stays awake in case a computer is connecting
    yield Row("Core awake while it waits for a move", 100 * pico.awake_share(2000), "%", 10)
    pico.run(SLEEP_AFTER_MS)
    yield Row("Core awake while asleep", 100 * pico.awake_share(2000), "%", 1)


def _answer_ms(watcher: Watcher, script: str) -> float:
    """From the release of the script's last tap to the last frame that follows it."""
    watcher.play(script)
    return watcher.frames[-1].end_ms - watcher.taps[-1].released_ms


def thinking_rows() -> Iterator[Row]:
    # An ace up gives the dealer the most hands to draw, and a small pair the player.
    delay_ms = _answer_ms(Watcher(casino_save("2S AD 2H 5C", "N")), "hold:S choose:Odds")
    yield Row("The odds for 2-2 against an ace, on the screen", delay_ms, "ms", 1000)
    watcher = Watcher(casino_save(coach_level=HI_LO))
    watcher.play("hold:S choose:Places H choose:Ramp")
    yield Row("The ramp screen fills in the best bets", _answer_ms(watcher, "S H"), "ms", 200)
    watcher.play("H S S S H")
    yield Row("... answers a changed bet", _answer_ms(watcher, "S"), "ms", 200)


def board_rows() -> Iterator[Row]:
    for rows in (start_rows, animation_rows, full_table_rows, thinking_rows, move_rows):
        yield from rows()
