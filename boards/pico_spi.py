"""A Pico with a seven-pin SSD1306 module on SPI. The module may call SCK D0, and MOSI D1.

Source: the default SPI0 pins of the Pico SDK's boards/pico.h. Not tried on hardware.
"""

CONTROLLER = "ssd1306"
BUS = "spi"
SCK = 18
MOSI = 19
CS = 17
DC = 20
RESET = 21
BUTTON_H = 14
BUTTON_S = 15
PIEZO = 16
