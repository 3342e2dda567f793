"""An Adafruit Feather RP2040 with the 128x64 OLED FeatherWing (4650).

Sources: Adafruit_SH110x's OLED_featherwing example; CircuitPython's pins.c for the Feather.
Not tried on hardware.
"""

CONTROLLER = "sh1107"
BUS = "i2c"
SDA = 2
SCL = 3
BUTTON_H = 9  # A
BUTTON_S = 7  # C
