"""The images of a release: one for each chip, and one for each board whose wiring is fixed."""

from pathlib import Path
from typing import NamedTuple

from host_sim.device.firmware import Firmware, load_firmware, official_firmware
from host_sim.device.image import game_image
from host_sim.errors import UserError
from host_sim.text.board_files import load_board


class Download(NamedTuple):
    name: str
    hardware: str
    micropython: str  # the name of the Firmware that it is built on
    board: str | None  # None finds its own wiring

    @property
    def file(self) -> str:
        return f"blackjack-{self.name}.uf2"


_OLDEST_FOR_RP2350 = (1, 26)
_WAVESHARE = "waveshare_oled_1_3"
DOWNLOADS = (
    Download("rp2040", "Pico or Pico W, wired by you", "Pico", None),
    Download("rp2350", "Pico 2 or Pico 2 W, wired by you", "Pico 2", None),
    Download("waveshare-rp2040", "Waveshare Pico-OLED-1.3 on a Pico", "Pico", _WAVESHARE),
    Download("waveshare-rp2350", "Waveshare Pico-OLED-1.3 on a Pico 2", "Pico 2", _WAVESHARE),
    Download("macropad", "Adafruit MacroPad RP2040", "Feather RP2040", "macropad"),
    Download("picoboy", "PicoBoy (not the Color)", "Pico", "picoboy"),
    Download("feather", "Feather RP2040 with a 128×64 wing", "Feather RP2040", "feather_rp2040"),
)


def gather_firmware(paths: list[Path]) -> dict[str, Firmware]:
    """By name. Only the Pico's is downloaded, since no other's hash has been corroborated."""
    wanted = dict.fromkeys(download.micropython for download in DOWNLOADS)
    found: dict[str, Firmware] = {}
    for path in paths:
        firmware = load_firmware(path)
        if firmware.name not in wanted or firmware.name in found:
            raise UserError(
                f"{path} is for the {firmware.name}; give one file each for: {', '.join(wanted)}"
            )
        if firmware.chip == "RP2350" and firmware.version < _OLDEST_FOR_RP2350:
            raise UserError(
                f"{path} is too old to let a Pico 2 rest on its battery; "
                "give MicroPython 1.26 or later"
            )
        found[firmware.name] = firmware
    if "Pico" not in found:
        try:
            found["Pico"] = official_firmware()
        except UserError as error:
            print(f"No MicroPython for the Pico: {error}")
    return found


def build_images(firmware: dict[str, Firmware]) -> dict[str, bytes]:
    """Those that there is a MicroPython for, by their files' names."""
    return {
        each.file: game_image(
            firmware[each.micropython], load_board(each.board) if each.board else None
        )
        for each in DOWNLOADS
        if each.micropython in firmware
    }
