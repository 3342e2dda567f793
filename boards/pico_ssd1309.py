"""A Pico with a 2.42-inch SSD1309 module on SPI, wired as pico_spi.

Sources: the Pico SDK's boards/pico.h; u8g2's u8x8_d_ssd1309.c. Not tried on hardware.
"""

CONTROLLER = "ssd1309"
BUS = "spi"
SCK = 18
MOSI = 19
CS = 17
DC = 20
RESET = 21
BUTTON_H = 14
BUTTON_S = 15
PIEZO = 16
