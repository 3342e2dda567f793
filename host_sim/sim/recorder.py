"""Films a handheld as a GIF. However long the film, only a frame or two are in memory."""

import struct
import tempfile
import weakref
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin

from host_sim.outputs import write_whole
from host_sim.sim.pictures import as_image, pixels
from host_sim.virtual.handheld import Handheld

_FRAME_MS = 20  # viewers slow down anything shorter
_LONGEST_FRAME_MS = 60000
_ENDING_MS = 1500
_SPOOLED_FRAME = struct.Struct("<1024sH")  # a picture, and the milliseconds that it lasts
_GIF_TRAILER = b";"


class Recorder:
    """Films from now on."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._spool.close)
        self._picture = handheld.picture()
        self._since_ms = self._now_ms()
        handheld.after_step = self._capture

    def save(self, path: Path, scale: int = 4, border: int = 0) -> None:
        write_whole(path, self._gif(scale, border))

    def _now_ms(self) -> int:
        return self._handheld.clock.microseconds // 1000 // _FRAME_MS * _FRAME_MS

    def _capture(self) -> None:
        if self._handheld.app.sending or (picture := self._handheld.picture()) == self._picture:
            return
        now_ms = self._now_ms()
        if lasted_ms := min(now_ms - self._since_ms, _LONGEST_FRAME_MS):
            self._spool.write(_SPOOLED_FRAME.pack(self._picture, lasted_ms))
        self._picture, self._since_ms = picture, now_ms

    def _frames(self) -> Iterator[tuple[bytes, int]]:
        self._spool.seek(0)
        while frame := self._spool.read(_SPOOLED_FRAME.size):
            yield _SPOOLED_FRAME.unpack(frame)
        yield self._picture, _ENDING_MS

    def _gif(self, scale: int, border: int) -> Iterator[bytes]:
        # Pillow's own `save_all` keeps every frame until the end.
        previous = b""
        for picture, duration_ms in self._frames():
            image = as_image(picture, scale, border)
            if previous:
                left, top, right, bottom = (
                    (edge + border) * scale for edge in _changed_box(previous, picture)
                )
                changed = image.crop((left, top, right, bottom))
                yield from GifImagePlugin.getdata(changed, (left, top), duration=duration_ms)
            else:
                yield from GifImagePlugin.getheader(image, info={"loop": 0})[0]
                yield from GifImagePlugin.getdata(image, duration=duration_ms)
            previous = picture
        yield _GIF_TRAILER


def _changed_box(before: bytes, after: bytes) -> tuple[int, int, int, int]:
    rows, columns = np.nonzero(pixels(before) != pixels(after))
    if not rows.size:
        return 0, 0, 1, 1
    return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1
