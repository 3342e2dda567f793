"""A Pico, Pico W or Pico 2 with a 1.3-inch SH1106 module on I2C.

Sources: the pins of pico-examples' ssd1306_i2c; the SH1106 data sheet. Not tried on hardware.
"""

CONTROLLER = "sh1106"
BUS = "i2c"
SDA = 4
SCL = 5
BUTTON_H = 14
BUTTON_S = 15
PIEZO = 16
