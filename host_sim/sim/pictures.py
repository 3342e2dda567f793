"""Turns what the panel shows into arrays, text and PNGs."""

import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from blackjack.gfx.canvas import FONT
from host_sim.outputs import write_whole

UNLIT = (6, 8, 14)
LIT = (214, 240, 255)


def unpack(picture: tuple[int, int, bytes]) -> NDArray[np.uint8]:
    """Rows of pixels, each 0 or 1."""
    width, height, data = picture
    bands = np.frombuffer(data, dtype=np.uint8).reshape(-1, width)
    return np.unpackbits(bands, axis=0, bitorder="little")[:height]


def pixels(panel_picture: bytes) -> NDArray[np.uint8]:
    return unpack((128, 64, panel_picture))


def text_pixels(text: str) -> NDArray[np.uint8]:
    """In the game's own font."""
    return unpack(FONT.picture(text))


def as_text(picture: bytes) -> str:
    return "".join("".join(".#"[pixel] for pixel in row) + "\n" for row in pixels(picture))


def as_image(picture: bytes, scale: int = 6, border: int = 0) -> Image.Image:
    enlarged = np.pad(pixels(picture), border).repeat(scale, axis=0).repeat(scale, axis=1)
    image = Image.fromarray(enlarged)
    image.putpalette(UNLIT + LIT)
    return image


def save_screenshot(path: Path, picture: bytes) -> None:
    png = io.BytesIO()
    as_image(picture).save(png, "PNG")
    write_whole(path, png.getvalue())
