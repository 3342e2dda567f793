"""Images made from the real MicroPython for the Pico 2. test_pico_2.py boots one."""

import struct

import pytest

from host_sim.device.firmware import load_firmware
from host_sim.device.image import game_files, game_image
from host_sim.errors import UserError
from tests.helpers.uf2_blocks import FLASH, FLASH_BYTES, check_pico_2_image


@pytest.mark.parametrize(
    ("name", "start"), [("Pico 2", "RPI_PICO2-2"), ("Pico 2 W", "RPI_PICO2_W-2")]
)
def test_every_block_of_the_image(micropython_uf2, name, start):
    paths = list(micropython_uf2.parent.glob(f"{start}*.uf2"))
    if not paths:
        pytest.skip(f"needs {start}*.uf2 beside PICO_UF2")
    for path in paths:
        firmware, source = load_firmware(path), path.read_bytes()
        assert (firmware.name, firmware.chip) == (name, "RP2350")
        offset = firmware.files_offset
        assert struct.pack("<II", FLASH + offset, FLASH_BYTES - offset) in source
        files = check_pico_2_image(game_image(firmware, None), source, offset)
        assert files == game_files(None)


def test_micropython_for_the_risc_v_cores_is_refused(micropython_uf2):
    path = next(micropython_uf2.parent.glob("RPI_PICO2*RISCV*.uf2"), None)
    if not path:
        pytest.skip("needs RPI_PICO2-RISCV*.uf2 beside PICO_UF2")
    with pytest.raises(UserError, match="Arm cores"):
        load_firmware(path)
