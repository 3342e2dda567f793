"""A PicoBoy. H and S are its joystick's left and right, so a split is chosen under hold S.

Source: the pins and orientation in hcl1981/picoboy's picoboy.py. Not tried on hardware.
"""

CONTROLLER = "sh1106"
BUS = "spi"
SCK = 18
MOSI = 19
CS = 10
DC = 8
RESET = 9
BUTTON_H = 4  # left
BUTTON_S = 2  # right
PIEZO = 15
