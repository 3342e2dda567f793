"""Packed by `make generate`, from the text in host_sim/dev/art and game/stops."""

SPARKS = ((7, 7, b'\x00\x00\x08\x1c\x08\x00\x00'), (7, 7, b'\x08\x08\x1c\x7f\x1c\x08\x08'))
COIN = (7, 7, b'>k]w]k>')
