"""A Pico, Pico W or Pico 2 with a 0.96-inch SSD1306 module on I2C.

Source: the pins of pico-examples' ssd1306_i2c. Not tried on hardware.
"""

CONTROLLER = "ssd1306"
BUS = "i2c"
SDA = 4
SCL = 5
BUTTON_H = 14
BUTTON_S = 15
PIEZO = 16
