"""Turns what the panel shows into arrays, PNGs and GIFs."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from blackjack.gfx.canvas import FONT
from host_sim.virtual.handheld import Handheld

UNLIT = (6, 8, 14)
LIT = (214, 240, 255)
_GIF_FRAME_US = 20000  # viewers slow down anything shorter
_GIF_LONGEST_FRAME_MS = 60000
_GIF_ENDING_MS = 1500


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


class Recorder:
    """Films a handheld from now on."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._frames: dict[int, bytes] = {}  # by the number of the GIF frame
        self._last = b""
        handheld.after_step = self._capture
        self._capture()

    def _capture(self) -> None:
        picture = self._handheld.picture()
        if picture != self._last and not self._handheld.app.sending:
            self._frames[self._handheld.clock.microseconds // _GIF_FRAME_US] = self._last = picture

    def save(self, path: Path, scale: int = 4, border: int = 0) -> None:
        starts_ms = [number * _GIF_FRAME_US // 1000 for number in self._frames]
        ends_ms = [*starts_ms[1:], starts_ms[-1] + _GIF_ENDING_MS]
        durations_ms = [
            min(end - start, _GIF_LONGEST_FRAME_MS)
            for start, end in zip(starts_ms, ends_ms, strict=True)
        ]
        images = (as_image(picture, scale, border) for picture in self._frames.values())
        next(images).save(
            path, "GIF", save_all=True, append_images=images, duration=durations_ms, loop=0
        )
