"""An Adafruit MacroPad RP2040, on the Feather RP2040's MicroPython. H and S are keys 1 and 3.

Source: CircuitPython's board.c and pins.c for the MacroPad. Not tried on hardware.
"""

CONTROLLER = "sh1106"
BUS = "spi"
SCK = 26
MOSI = 27
CS = 22
DC = 24
RESET = 23
BUTTON_H = 1
BUTTON_S = 3
PIEZO = 16
PIEZO_ENABLE = 14
