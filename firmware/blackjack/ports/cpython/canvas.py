"""CPython's canvas: the whole screen is one integer, with 64 bits for each column."""

from functools import lru_cache

from blackjack.gfx.canvas import HEIGHT, SCENE_HEIGHT, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box, Picture

_FRAME_BYTES = WIDTH * HEIGHT // 8


def _repeated(word: int, count: int) -> int:
    return int.from_bytes(word.to_bytes(8, "little") * count, "little")


def _shifted(bits: int, places: int) -> int:
    return bits << places if places >= 0 else bits >> -places


@lru_cache(maxsize=4096)
def _rectangle(x: int, y: int, width: int, height: int) -> int:
    left, top = max(0, x), max(0, y)
    width, height = min(WIDTH, x + width) - left, min(HEIGHT, y + height) - top
    if width <= 0 or height <= 0:
        return 0
    return _repeated(((1 << height) - 1) << top, width) << left * HEIGHT


@lru_cache(maxsize=1024)
def _columns(picture: "Picture") -> int:
    width, _, data = picture
    return int.from_bytes(b"".join(data[x::width].ljust(8, b"\0") for x in range(width)), "little")


def _by_rows(pages: bytes) -> bytearray:
    """Transposes every block of 8x8 pixels at once (Hacker's Delight, 7-3)."""
    bits = int.from_bytes(pages, "little")
    for distance, word in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0xF0F0F0F0)):
        swapped = (bits ^ bits >> distance) & _repeated(word, WIDTH)
        bits ^= swapped | swapped << distance
    blocks = bits.to_bytes(_FRAME_BYTES, "little")
    rows = bytearray()
    for y in range(HEIGHT):
        start = y // 8 * WIDTH
        rows += blocks[start + y % 8 : start + WIDTH : 8]
    return rows


_SCENE = _rectangle(0, 0, WIDTH, SCENE_HEIGHT)


class IntegerCanvas(Canvas):
    def __init__(self, by_rows: bool) -> None:
        self._by_rows = by_rows
        self._frame = bytearray(_FRAME_BYTES)
        self._pixels = self._kept = self._framed = 0

    def frame(self) -> bytearray:
        if self._pixels is not self._framed:
            self._framed = self._pixels
            columns = self._pixels.to_bytes(_FRAME_BYTES, "little")
            pages = b"".join([columns[page::8] for page in range(8)])
            self._frame[:] = _by_rows(pages) if self._by_rows else pages
        return self._frame

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._paint(_rectangle(x, y, width, height), colour)

    def blit(self, picture: "Picture", x: int, y: int) -> None:
        self._paint(_rectangle(x, y, picture[0], picture[1]), 0)
        self._paint(self._placed(picture, x, y), 1)

    def stamp(self, picture: "Picture", x: int, y: int, colour: int) -> None:
        self._paint(self._placed(picture, x, y), colour)

    def clear_scene(self) -> None:
        self._paint(_SCENE, 0)

    def keep_scene(self) -> None:
        self._kept = self._pixels & _SCENE

    def restore_scene(self, _box: "Box") -> None:
        self._pixels = self._pixels & ~_SCENE | self._kept

    def _placed(self, picture: "Picture", x: int, y: int) -> int:
        return _shifted(_columns(picture), x * HEIGHT + y) & _rectangle(x, y, *picture[:2])

    def _paint(self, bits: int, colour: int) -> None:
        self._pixels = self._pixels | bits if colour else self._pixels & ~bits
