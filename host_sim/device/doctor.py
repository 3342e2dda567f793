"""Examines a board, and names what is wrong with it."""

from blackjack import __version__
from blackjack.board import Board
from blackjack.drivers.controllers import I2C_ADDRESSES
from blackjack.ports.rp2.presses import FREE, HIGH, LOW, RAILS
from blackjack.save.journal_store import JournalStore
from host_sim.device.findings import Findings
from host_sim.device.installed import DATA_FOLDER, game_folder, installed_board, read_nvm
from host_sim.device.pattern import show_pattern
from host_sim.device.pins import Pins
from host_sim.device.serial_board import SerialBoard
from host_sim.device.wiring import describe
from host_sim.errors import UserError
from host_sim.text.board_files import changed_board, load_board

CRASH_LOG = f"{DATA_FOLDER}/crash.txt"
_DETECT = "`pico-blackjack detect`"


class Doctor:
    def __init__(self, remote: SerialBoard, findings: Findings) -> None:
        self.panel_address: int | None = None
        self.panel_works = False
        self._remote = remote
        self._findings = findings

    def examine(self, given_board: Board | None, echo_seconds: int) -> Board | None:
        """Returns the wiring that it went by, or None if the game cannot run here at all."""
        runtime = self._remote.runtime()
        try:
            runtime.require_supported()
        except UserError as error:
            self._findings.problem(f"Runtime: {error}.")
            return None
        self._findings.fine(f"Runtime: {runtime}.")
        self._remote.load_pins()
        self._check_game()
        if runtime.name == "MicroPython":
            self._check_safe_place()
        self._check_crash_log(runtime.name)
        board = given_board or self._installed_board()
        self._findings.note(f"Wiring to check: {describe(board)}.")
        if board.reset is not None:
            self._remote.call("drive", board.reset, 1)
        if board.bus == "spi" or self._check_i2c(board):
            self._show_pattern(board)
        if self.panel_works:  # or the wiring is another, and that pin could be anything
            self._sound_piezo(board)
        may_latch = runtime.name == "CircuitPython" and "RP2350" in runtime.machine.upper()
        self._check_buttons(board, echo_seconds, may_latch)
        return board

    def _check_game(self) -> None:
        version = self._remote.call("game_version")
        if not version:
            self._findings.problem("Game: not installed. Run: pico-blackjack flash")
        elif version == __version__:
            self._findings.fine(f"Game: version {version}.")
        else:
            self._findings.fine(f"Game: version {version}; flash would install {__version__}.")

    def _check_safe_place(self) -> None:
        if game_folder(self._remote) == DATA_FOLDER:
            self._findings.note("Save: a dragged image would erase it. flash moves it to safety.")
        else:
            self._findings.fine("Save: it is in the safe place, which a dragged image leaves.")

    def _check_crash_log(self, runtime_name: str) -> None:
        if runtime_name == "MicroPython":
            log = self._remote.read(CRASH_LOG)
            if log:
                self._remote.rename(CRASH_LOG, CRASH_LOG + ".seen")  # a problem only once
            elif seen := self._remote.read(CRASH_LOG + ".seen"):
                self._findings.for_the_report(f"An earlier crash:\n{seen.decode(errors='replace')}")
        else:
            journal = JournalStore(read_nvm(self._remote))
            journal.read()
            log = journal.last_log
        if log:
            self._findings.problem(f"The game has crashed:\n{log.decode(errors='replace')}")

    def _installed_board(self) -> Board:
        unknown = changed_board(load_board("pico"), PIEZO=None)  # that pin could be a button's
        try:
            return installed_board(self._remote) or unknown
        except UserError as error:
            self._findings.problem(f"Board file: {error}. Checking the default wiring instead.")
            return unknown

    def _check_i2c(self, board: Board) -> bool:
        assert board.sda is not None
        assert board.scl is not None
        names = {board.sda: f"SDA (GP{board.sda})", board.scl: f"SCL (GP{board.scl})"}
        pins = Pins(self._remote, names)
        if held_low := [names[pin] for pin in pins.those(LOW)]:
            self._findings.problem(
                f"Bus: {held_low[0]} is held low. Look for a short to GND."
                if len(held_low) == 1
                else "Bus: the panel has no power, which drags SDA and SCL low. Check its 3V3 "
                "wire, and that 3V3 and GND are not swapped. Failing that, look for a short."
            )
            return False
        found = self._remote.call("scan", board.sda, board.scl)
        answers = ", ".join(f"0x{address:02X}" for address in found)
        place = f"SDA GP{board.sda}, SCL GP{board.scl}"
        if addresses := set(found) & set(I2C_ADDRESSES):
            self.panel_address = min(addresses)
            self._findings.fine(f"Bus: {answers} answers on {place}.")
            return True
        if found:
            fault = f"{answers} answers, but a panel would be 0x3C or 0x3D."
        elif set(self._remote.call("scan", board.scl, board.sda)) & set(I2C_ADDRESSES):
            fault = f"SDA and SCL are swapped. Exchange the two wires, or run {_DETECT}."
        elif len(loose := pins.those(FREE)) == 1:  # a module has pull-ups on both
            fault = f"nothing answers on {place}. {names[loose[0]]} looks unconnected."
        else:
            fault = (
                f"nothing answers on {place}. Check its 3V3 and GND, whose order differs between "
                f"modules, and both wires. If it is on other pins, run {_DETECT}."
            )
        self._findings.problem(f"Bus: {fault}")
        return False

    def _show_pattern(self, board: Board) -> None:
        self.panel_works = show_pattern(self._remote, board)
        if self.panel_works:
            self._findings.fine(f"Panel: sent a test pattern for the {board.controller.upper()}.")
            self._findings.hint(
                f"Noise down one edge means an SH1106, and {_DETECT} sets that.\n"
                "Squashed words mean a 128x32 panel; the game needs 128x64."
            )
        else:
            self._findings.problem(
                "Panel: it answers, but transfers fail. "
                "Try shorter wires, or FREQUENCY_HZ = 100000."
            )

    def _sound_piezo(self, board: Board) -> None:
        if board.piezo is not None:
            for hertz in (880, 1760):
                self._remote.call("tone", board.piezo, hertz)
            self._findings.fine(f"Piezo (GP{board.piezo}): sent a low note and a high one.")
            self._findings.hint("One pitch or a rasp means an active buzzer; use a passive piezo.")

    def _check_buttons(self, board: Board, echo_seconds: int, may_latch: bool) -> None:
        names = dict(zip(board.button_pins(), "HS", strict=True))
        pins = Pins(self._remote, names)
        at_rest = dict(pins.states)
        down = HIGH if board.pressed_level() else LOW
        other_rail = RAILS[LOW if board.pressed_level() else HIGH]
        setting = f'set BUTTONS_TO = "{other_rail}" in a board file, or run {_DETECT}'
        for pin, name in names.items():
            if at_rest[pin] != down:
                self._findings.fine(f"Button {name} (GP{pin}) is up.")
                continue
            self._findings.problem(
                f"Button {name} (GP{pin}) is stuck down. If it is wired to {other_rail} or is a "
                f"touch pad, {setting}. If it has four legs, turn it a quarter turn."
            )
        if may_latch and down == HIGH:
            self._findings.hint(
                "An early RP2350 cannot pull a pin down (erratum E9). If a button sticks, add "
                "8.2 kilohms or less from its pin to GND, or wire both buttons to GND."
            )
        if not echo_seconds:
            return
        self._findings.hint(f"Press H and S in the next {echo_seconds} seconds.")
        silent = dict(names)
        for pin, state in pins.changes(echo_seconds):
            if state == down:
                silent.pop(pin, None)
                self._findings.hint(f"{names[pin]} pressed")
            elif state not in (FREE, at_rest[pin]) and pin in silent:
                del silent[pin]
                self._findings.problem(
                    f"Button {names[pin]} joins GP{pin} to {other_rail}: {setting}."
                )
        for pin, name in silent.items():
            self._findings.note(
                f"No press of {name} was seen. It should join GP{pin} to {board.buttons_to}; "
                f"if it is on another pin, run {_DETECT}."
            )
