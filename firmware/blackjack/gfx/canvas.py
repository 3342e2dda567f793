"""Drawing. A port supplies six primitives; text and plates are built on them.

A picture is (width, height, bytes). Each byte is a column of eight pixels, lowest bit on top;
a row of such bytes makes a band, and the bands follow from the top down.
"""

from blackjack.gfx import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    Picture = tuple[int, int, bytes]
    Box = tuple[int, int, int, int]  # x, y, width, height

WIDTH = 128
HEIGHT = 64
SCENE_HEIGHT = 56  # the rail is below
DARK, LIT = 0, 1
LEFT, CENTRE, RIGHT = 0, 1, 2

_REMEMBERED_TEXTS = 20


class Font:
    def __init__(self, glyphs: bytes, height: int) -> None:
        # One piece of bytes, since an object for each glyph would take four times the memory.
        self._glyphs = glyphs
        self.height = height
        self.forget()

    def forget(self) -> None:
        self._lines: dict[str, bytes] = {}

    def glyph(self, code: int) -> bytes:
        """A character's columns, and a blank one. Empty if the font lacks it."""
        at = (code - 32) * art.GLYPH_BYTES
        return self._glyphs[at + 1 : at + 1 + self._glyphs[at]] if at < len(self._glyphs) else b""

    def picture(self, text: str) -> "Picture":
        """A line of text as one picture, which a board draws in one call."""
        columns = self._lines.get(text)
        if columns is None:
            if len(self._lines) >= _REMEMBERED_TEXTS:
                self.forget()
            columns = b"".join([self.glyph(code) for code in text.encode()])[:-1]
            self._lines[text] = columns
        return len(columns), self.height, columns

    def width(self, text: str) -> int:
        return self.picture(text)[0]


FONT = Font(art.FONT, 8)
SMALL = Font(art.SMALL_FONT, 5)


class Canvas:
    """Everything is clipped to the screen."""

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        raise NotImplementedError

    def blit(self, picture: "Picture", x: int, y: int) -> None:
        """Draws a picture, its dark pixels included."""
        raise NotImplementedError

    def stamp(self, picture: "Picture", x: int, y: int, colour: int) -> None:
        """Draws the set pixels of a picture in one colour."""
        raise NotImplementedError

    def clear_scene(self) -> None:
        raise NotImplementedError

    def keep_scene(self) -> None:
        """Remembers the scene, as the background of something that moves."""
        raise NotImplementedError

    def restore_scene(self, box: "Box") -> None:
        """Returns to the kept scene. Whatever was drawn on it since lies inside `box`."""
        raise NotImplementedError

    def text(
        self, font: Font, text: str, x: int, y: int, align: int = LEFT, colour: int = LIT
    ) -> int:
        """Returns the width. With RIGHT, `x` is one past the last column."""
        picture = font.picture(text)
        width = picture[0]
        if width:
            self.stamp(picture, x - width * align // 2, y, colour)
        return width

    def plate(self, x: int, y: int, width: int, height: int) -> None:
        """A lit rectangle with round corners."""
        self.fill(x + 1, y, width - 2, height, LIT)
        self.fill(x, y + 1, 1, height - 2, LIT)
        self.fill(x + width - 1, y + 1, 1, height - 2, LIT)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.plate(x, y, width, height)
        self.fill(x + 1, y + 1, width - 2, height - 2, DARK)
