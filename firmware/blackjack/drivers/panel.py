"""Keeps a panel equal to a frame, sending only what changed, and outlives bus errors."""

from blackjack.changes import changed_runs
from blackjack.drivers import controllers
from blackjack.drivers.links import BLANK_COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.drivers.links import I2CLink, SPILink

FRAME_BYTES = 1024
_BAND_BYTES = 128  # eight rows of pixels, in either layout
_ROW_BYTES = 16
_RAIL = 7
_BAND_ORDER = (_RAIL, 0, 1, 2, 3, 4, 5, 6)  # the rail first: it answers a press
_CAP_COLUMNS = (1, _BAND_BYTES - 1 - BLANK_COLUMNS)  # just inside the outer end of each key cap
_EVERY_BAND = 0xFF
_GAP = bytes(24)  # starting a transfer takes about as long as sending this many bytes
_BYTES_PER_FLUSH = 200  # then the buttons get a turn


def _bands(frame: bytearray) -> "list[memoryview]":
    view = memoryview(frame)
    return [view[start : start + _BAND_BYTES] for start in range(0, FRAME_BYTES, _BAND_BYTES)]


class Panel:
    def __init__(
        self,
        link: "I2CLink | SPILink",
        controller: str,
        turned: bool,
        get_frame: "Callable[[], bytearray]",
    ) -> None:
        """`get_frame` always returns the same buffer, brought up to date."""
        self.online = False
        self._link = link
        self._setup = controllers.SETUP[controller] + controllers.orientation(controller, turned)
        self._sideways = controllers.is_sideways(controller)
        self._first_column = controllers.first_column(controller)
        self._turned = turned
        self._get_frame = get_frame
        self._wanted = _bands(get_frame())
        self._shown = _bands(bytearray(FRAME_BYTES))
        self._unknown_bands = _EVERY_BAND
        self._level = 0x7F
        self._shown_level = 0
        self._blanked = bytearray(2)

    def set_brightness(self, level: int) -> None:
        """1 to 255, or 0 for off. Takes effect in `flush`."""
        self._level = level

    def acknowledge(self, button: int) -> None:
        """Starts to darken a key cap. Made for an interrupt handler, so it allocates nothing.

        A press then shows at once, even while the game is collecting garbage, saving or loading
        a screen. The game draws the rest of the pressed cap when it gets there.
        """
        column = _CAP_COLUMNS[button]
        if self._sideways or not self.online or self._blanked[button]:
            return
        if self._shown[_RAIL][column]:
            self._blanked[button] = 1
            try:
                self._link.blank(_RAIL, column + self._first_column)
            except Exception:  # in an interrupt, even an OSError becomes a MemoryError
                self.online = False

    def flush(self) -> bool:
        """Sends a few milliseconds of changes. True if more remain; see `online` for failure."""
        for _ in range(2):  # a glitch is mended at once
            try:
                if not self.online:
                    self._connect()
                return self._send_changes()
            except OSError:
                self.online = False
        return False

    def _connect(self) -> None:
        # After an error the panel may have lost power, so nothing about it is trusted.
        self._link.connect()
        self._link.command(self._setup)
        self._unknown_bands = _EVERY_BAND
        self._shown_level = 0
        self.online = True

    def _send_changes(self) -> bool:
        self._get_frame()
        for button in (0, 1):
            if self._blanked[button]:  # these columns may or may not be blank now: send them again
                self._blanked[button] = 0
                for column in range(_CAP_COLUMNS[button], _CAP_COLUMNS[button] + BLANK_COLUMNS):
                    self._shown[_RAIL][column] = self._wanted[_RAIL][column] ^ 0xFF
        sent = 0
        for band in _BAND_ORDER:
            wanted, shown = self._wanted[band], self._shown[band]
            unknown = self._unknown_bands >> band & 1
            if not unknown and wanted == shown:
                continue
            if sent >= _BYTES_PER_FLUSH:
                return True
            for start, end in [(0, _BAND_BYTES)] if unknown else changed_runs(shown, wanted, _GAP):
                if self._sideways:
                    self._send_rows(band, unknown, start, end)
                else:
                    self._link.write(band, start + self._first_column, wanted[start:end])
                sent += end - start
            shown[:] = wanted
            self._unknown_bands &= ~(1 << band)
        level = self._level
        if level != self._shown_level:
            self._link.command(bytes((0x81, level, 0xAF)) if level else b"\xae")
            self._shown_level = level
        return False

    def _send_rows(self, band: int, whole: int, start: int, end: int) -> None:
        for row in range(start // _ROW_BYTES, (end - 1) // _ROW_BYTES + 1):
            wanted = self._wanted[band][row * _ROW_BYTES : (row + 1) * _ROW_BYTES]
            shown = self._shown[band][row * _ROW_BYTES : (row + 1) * _ROW_BYTES]
            y = band * 8 + row
            for first, last in [(0, _ROW_BYTES)] if whole else changed_runs(shown, wanted, _GAP):
                self._link.write(first, y if self._turned else 63 - y, wanted[first:last])
