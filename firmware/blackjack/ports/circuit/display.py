"""CircuitPython's panel, through Adafruit's SSD1306 driver."""

import displayio
from adafruit_displayio_ssd1306 import SSD1306

from blackjack.drivers.controllers import orientation
from blackjack.drivers.links import I2C_ADDRESSES
from blackjack.gfx.canvas import HEIGHT, WIDTH
from blackjack.ports.circuit.canvas import CircuitCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NO_OPERATION = b"\x00\xe3"


class I2CWires:
    def __init__(self, open_bus: "Callable[[], Any]", reset_pin: "Any" = None) -> None:
        self._open_bus = open_bus
        self._reset_pin = reset_pin
        self._bus: Any = None

    def connect(self) -> "Any":
        from i2cdisplaybus import I2CDisplayBus

        if self._bus:
            self._bus.deinit()
            self._bus = None
        self._bus = self._open_bus()  # RuntimeError without pull-ups
        for address in I2C_ADDRESSES:
            self._address = address
            try:
                display_bus = I2CDisplayBus(
                    self._bus, device_address=address, reset=self._reset_pin
                )
                self.check()
                return display_bus
            except (ValueError, OSError):
                displayio.release_displays()
        raise OSError(19)

    def check(self) -> None:
        """displayio ignores bus errors, so ask the panel whether it is still there."""
        if self._bus.try_lock():
            try:
                self._bus.writeto(self._address, _NO_OPERATION)
            finally:
                self._bus.unlock()


class SPIWires:
    def __init__(self, connect: "Callable[[], Any]") -> None:
        self.connect = connect

    def check(self) -> None:
        """SPI has no answer."""


class CircuitDisplay:
    def __init__(self, canvas: CircuitCanvas, wires: "I2CWires | SPIWires", turned: bool) -> None:
        self.online = False
        self._canvas = canvas
        self._wires = wires
        self._turned = turned
        self._level = 0x7F
        self._shown_level = -1
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        self._group = displayio.Group()
        self._group.append(displayio.TileGrid(canvas.bitmap, pixel_shader=palette))
        self._panel: Any = None

    def set_brightness(self, level: int) -> None:
        self._level = level

    def flush(self) -> bool:
        for _ in range(2):  # a glitch is mended at once
            try:
                if not self.online:
                    self._connect()
                self._send_changes()
                break
            except (OSError, RuntimeError):
                self.online = False
        return False

    def _connect(self) -> None:
        if self._panel:
            self._panel.root_group = None  # or the group still counts as shown
            self._panel = None
        displayio.release_displays()  # a display outlives a reload
        self._panel = SSD1306(
            self._wires.connect(),
            width=WIDTH,
            height=HEIGHT,
            auto_refresh=False,
        )
        for command in orientation("ssd1306", self._turned):
            self._panel.bus.send(command, b"")
        self._panel.root_group = self._group
        self._canvas.changed = self.online = True
        self._shown_level = -1

    def _send_changes(self) -> None:
        if self._canvas.changed:
            self._canvas.changed = False
            self._panel.refresh()
            self._wires.check()
        if self._level != self._shown_level:
            self._shown_level = self._level
            if self._level:
                self._panel.brightness = min(1.0, (self._level + 0.5) / 255)
                self._panel.wake()
            else:
                self._panel.sleep()
