"""`python -m host_sim.dev.emulator`: names the MicroPython image that will boot, if any."""

import sys

from host_sim.dev.emulator.pico import emulated_firmware, firmware_path
from host_sim.errors import UserError

try:
    emulated_firmware()
except UserError as error:
    sys.exit(f"Cannot emulate a Pico: {error}")
print(f"Emulating a Pico with {firmware_path()}")
