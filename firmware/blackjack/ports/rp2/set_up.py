"""The board finds its panel, and asks on it for the rest of its wiring.

It runs in place of the game, so it may wait for an answer.
"""

import sys

from utime import sleep_ms, ticks_ms

from blackjack.board import Board
from blackjack.drivers.controllers import LIKELIEST_FIRST
from blackjack.ports.rp2 import board_file
from blackjack.ports.rp2.display import open_panel
from blackjack.ports.rp2.pins import find_panel, survey
from blackjack.ports.rp2.port import light
from blackjack.ports.rp2.presses import PressFinder, header_pins
from blackjack.ports.rp2.set_up_pages import draw_both_ways, draw_question
from blackjack.ui.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_BLINK_MS = 256
_USUAL_PIEZO = 16


class _NobodyThereError(Exception):
    pass


class _PanelLostError(Exception):
    pass


class SetUp:
    def __init__(self, board: Board, is_known: bool) -> None:
        """`board` is the wiring so far. If it `is_known`, the game returns when nobody answers."""
        self._board = board
        self._is_known = is_known
        own = (board.sda, board.scl, board.button_h, board.button_s, board.piezo)
        numbers = header_pins(sys.implementation._machine) + [n for n in own if n is not None]
        self._numbers = sorted(set(numbers) - {board.reset, board.piezo_enable})
        self._settings: dict[str, Any] = {}

    def run(self, was_asked: bool, controller: str) -> "Board | None":
        """None if the wiring so far stands."""
        board = self._board
        while True:
            self._settings = settings = board_file.settings_of(board)
            panel = self._await_panel()
            has_moved = (panel["SDA"], panel["SCL"]) != (board.sda, board.scl)
            if has_moved or panel["FREQUENCY_HZ"] < board.frequency_hz:
                settings.update(panel)
            elif not was_asked:
                return None  # it was only slow to wake
            try:
                if self._ask(controller):
                    return Board(settings)
            except _NobodyThereError:
                return None
            except _PanelLostError:
                pass

    def _await_panel(self) -> "dict[str, int]":
        while True:
            panel = find_panel(self._numbers)
            if panel:
                return panel
            print("Pico Blackjack: no panel answers on any two pins. Check its 3V3 and GND.")
            for lit in (True, False) * 2:
                light(lit)
                sleep_ms(_BLINK_MS)

    def _ask(self, controller: str) -> bool:
        """False to start again."""
        settings = self._settings
        settings.update({"CONTROLLER": controller, "SWAP_BUTTONS": False})
        spare = [n for n in self._numbers if n not in (settings["SDA"], settings["SCL"])]
        self._ask_for_buttons(spare)
        place = LIKELIEST_FIRST.index(controller)
        while self._answer(("Four clean edges?", "Left: yes    Right: no")):
            place += 1
            settings["CONTROLLER"] = LIKELIEST_FIRST[place % len(LIKELIEST_FIRST)]
        # Each half names the button that makes it the upright one.
        if self._answer(("This way up?", "Then press left"), ("This way up?", "Then press right")):
            settings["TURN_SCREEN"] = not settings.get("TURN_SCREEN")
        self._ask_for_piezo([n for n in spare if n not in self._buttons])
        lines = ("All set", "To come back, hold a", "button from power-on.")
        return not self._choose(lines, "Play", "Start again")

    def _ask_for_buttons(self, spare: "list[int]") -> None:
        heading = "Setting up"
        while True:
            self._finder = PressFinder(spare, survey)
            lines = (heading, "Press the left button")
            left = right = self._show(draw_both_ways, lines, lines)
            while right[0] == left[0]:
                lines = ("Good. Now", "press the right button")
                right = self._show(draw_both_ways, lines, lines)
            if left[1] == right[1]:
                break
            heading = "Wire both to GND, then"
        self._buttons = (left[0], right[0])
        self._settings.update({"BUTTON_H": left[0], "BUTTON_S": right[0], "BUTTONS_TO": left[1]})
        self._finder = PressFinder(self._buttons, survey)

    def _ask_for_piezo(self, spare: "list[int]") -> None:
        """Pulling and reading cannot tell a piezo from nothing."""
        choices: list[int | None] = [None]
        choices += sorted(spare, key=lambda number: -1 if number == _USUAL_PIEZO else number)
        place = choices.index(self._board.piezo) if self._board.piezo in choices else 0
        while True:
            pin = self._settings["PIEZO"] = choices[place % len(choices)]
            lines = ("Where is the piezo?", "There is none." if pin is None else "On GP%d." % pin)
            if not self._choose(lines, "OK", "Next"):
                return
            place += 1

    def _answer(self, lines: "tuple[str, str]", turned: "tuple[str, str] | None" = None) -> bool:
        """True for the right button."""
        return self._show(draw_both_ways, lines, turned or lines)[0] == self._buttons[1]

    def _choose(self, lines: "Sequence[str]", left: str, right: str) -> bool:
        """True for the right button."""
        return self._show(draw_question, lines, left, right)[0] == self._buttons[1]

    def _show(self, draw: "Callable[..., None]", *words: object) -> "tuple[int, str]":
        """Shows a page until a press. The panel dims and sleeps as it does in the game."""
        canvas, panel = open_panel(Board(self._settings))
        draw(canvas, *words)
        power = Power(ticks_ms())
        while True:
            panel.set_brightness(power.level(ticks_ms(), 1))
            while panel.flush():
                pass
            if not panel.online:
                raise _PanelLostError
            if power.asleep and self._is_known:
                raise _NobodyThereError
            press = self._finder.press()
            if press and not power.asleep:
                return press
            if press:
                power.wake(ticks_ms())
