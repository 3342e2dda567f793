"""Plays an emulated Pico by its pins, beside the simulator, and times what reaches the panel."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack.core.generator import Generator
from blackjack.ui.app import GUARD_MS
from blackjack.ui.gestures import BOTH, BOUNCE_MS, H, S
from host_sim.dev.bench.tour import ENTROPY
from host_sim.dev.emulator.pico import ERASE_MS, Pico
from host_sim.device.installed import DATA_FOLDER, SAVE_FILE
from host_sim.resources import MAIN_FILE
from host_sim.sim.pictures import as_text
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import TAP_LENGTH_MS, Handheld, MemoryStore

SCENE = slice(7 * 128)
_CAP_BYTES = (7 * 128 + 1, 7 * 128 + 126)  # dark while the button is down
_FRAME_GAP_MS = 3
_LAG_MS = 250  # the board may still be at work behind the right picture
_PATIENCE_MS = 30_000  # a full table is dealt at leisure
TAP_MS = 80  # a quick one

# Gives the board the simulator's entropy and rows of Settings, and any stacked cards.
_RIG = """
from blackjack.ports import launcher
def run(port, board, run=launcher.run):
    port.hardware.entropy = lambda: {entropy!r}
    port.hardware.set_up = None
    if cards := {cards}:  # no sooner, or the port would find its heap small
        from blackjack.core.shoe import Shoe
        def begin(shoe, *arguments, begin=Shoe.__init__):
            begin(shoe, *arguments)
            shoe.stacked = cards
        Shoe.__init__ = begin
    run(port, board)
launcher.run = run
"""


@dataclass
class Frame:
    end_ms: float
    picture: bytes
    last_page: int


@dataclass
class Tap:
    """Its delay runs from the release to the first change above the rail."""

    released_ms: float
    delay_ms: float = 0


class Watcher(Handheld):
    """The simulator. The board repeats each of its presses, and must come to the same picture."""

    interrupts = False  # after each gesture, it also presses while the board is busy

    def __init__(self, save: bytes, cards: str = "", before: str = "", board: str = "pico") -> None:
        """`before` runs on the board ahead of the game."""
        stacked = parse_cards(cards)
        super().__init__(load_board(board), lambda: ENTROPY, MemoryStore(save), stacked)
        main = before + _RIG.format(entropy=ENTROPY, cards=stacked)
        files = {SAVE_FILE: save, "main.py": main.encode() + MAIN_FILE.read_bytes()}
        self.pico = pico = Pico.with_game(self.board, files)
        self.frames: list[Frame] = []
        self.cap_delays_ms: list[float] = []
        self.taps: list[Tap] = []
        self._presses_ms: dict[int, float] = {}  # those that have not shown yet
        self._tap: Tap | None = None
        self._scene = b""
        self._chance = Generator(b"interruptions")
        pico.i2c.on_transfer = self._note_transfer
        self.settle()
        self._catch_up()

    def play(self, script: str) -> None:
        self.perform(parse_script(script))

    def press(self, button: int, length_ms: int) -> None:
        pico, is_tap = self.pico, length_ms == TAP_LENGTH_MS
        self._scene = self.picture()[SCENE]
        super().press(button, length_ms)
        if button == BOTH:
            pico.edge(H, True)
            pico.edge(H, False, length_ms)
        self._time_press(min(button, S))
        pico.press(min(button, S), TAP_MS if is_tap else length_ms)
        if self.picture()[SCENE] != self._scene:
            if is_tap:
                self._tap = Tap(pico.now_ms - 1)
            # The save comes before the picture. In its erase, two buttons could pass for one.
            self._wait_for(lambda: not self._tap and self._has_changed(pico.chip.picture()))
            if self.interrupts:
                # A hold's picture comes before its release, and a press just after that is bounce.
                self._interrupt(1 + self._chance.below(40) + BOUNCE_MS * (not is_tap))
        self._catch_up()

    def _catch_up(self) -> None:
        """A trophy can come between two showings of the same picture."""
        picture, pico = self.picture(), self.pico
        while True:
            self._wait_for(lambda: pico.chip.picture() == picture)
            pico.run(GUARD_MS + _LAG_MS)
            if pico.chip.picture() == picture:
                return

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        pico = self.pico
        try:
            pico.run_until(condition, _PATIENCE_MS)
        except TimeoutError:
            shown, meant = as_text(pico.chip.picture()), as_text(self.picture())
            crashed = DATA_FOLDER in pico.files().listdir()  # only a crash makes it
            crash = pico.read_file(f"{DATA_FOLDER}/crash.txt").decode() if crashed else ""
            raise TimeoutError(
                f"{crash}the board shows\n{shown}and the simulator\n{meant}"
            ) from None

    def _interrupt(self, delay_ms: float) -> None:
        """The other button joins in, so that the press decides nothing."""
        self.pico.run(delay_ms)
        self._time_press(H)
        self.pico.edge(S, True, 40)
        self.pico.edge(S, False, 50)
        self.pico.press(H, 55)
        self.pico.run(30)

    def _time_press(self, button: int) -> None:
        # A cap that is still dark from the last press has no change to show.
        if self.pico.chip.picture()[_CAP_BYTES[button]]:
            self._presses_ms[button] = self.pico.now_ms

    def _has_changed(self, picture: bytes) -> bool:
        """Leaving out the line along the top, which only says that a screen is loading."""
        pairs = enumerate(zip(picture, self._scene, strict=False))
        return any((new ^ old) & ~(place < 128) for place, (new, old) in pairs)

    def _erased_since(self, then_ms: float) -> bool:
        return any(then_ms - ERASE_MS < at for at in self.pico.erases_ms)

    def _note_transfer(self, transfer: bytes) -> None:
        now_ms, picture = self.pico.now_ms, self.pico.chip.picture()
        for button, pressed_ms in list(self._presses_ms.items()):
            if not picture[_CAP_BYTES[button]]:
                del self._presses_ms[button]
                if not self._erased_since(pressed_ms):
                    self.cap_delays_ms.append(now_ms - pressed_ms)
        if (tap := self._tap) and picture[SCENE] != self._scene:
            tap.delay_ms = tap.delay_ms or now_ms - tap.released_ms
            if self._has_changed(picture):
                self.taps.append(tap)
                self._tap = None
        if transfer[:1] != b"\x80":
            return
        # A frame goes out from the top down, without a break.
        page = transfer[1] & 7
        start_ms = now_ms - (len(transfer) + 1) * self.pico.i2c.byte_ns / 1e6
        last = self.frames[-1] if self.frames else None
        if last and page >= last.last_page and start_ms - last.end_ms < _FRAME_GAP_MS:
            self.frames.pop()
        self.frames.append(Frame(now_ms, picture, page))
