"""A Pico plugged into a Waveshare Pico-OLED-1.3, set to SPI as it ships. No soldering.

Source: waveshare/Pico_code, Python/Pico-OLED-1.3. Not tried on hardware.
"""

CONTROLLER = "sh1107"
BUS = "spi"
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BUTTON_H = 15  # KEY0
BUTTON_S = 17  # KEY1
