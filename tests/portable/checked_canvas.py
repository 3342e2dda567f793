"""A canvas that refuses text which is clipped, overlapped, on the colour line or unprintable."""

from blackjack.gfx.canvas import HEIGHT, LEFT, LIT, SCENE_HEIGHT, WIDTH
from host_sim.virtual.handheld import NativeCanvas

COLOUR_LINE = 16


def overlap(first, second):
    return all(
        first[axis] < second[axis] + second[axis + 2]
        and second[axis] < first[axis] + first[axis + 2]
        for axis in (0, 1)
    )


class CheckedCanvas(NativeCanvas):
    def __init__(self, by_rows):
        super().__init__(by_rows)
        self.unchecked_fill = self.fill  # MicroPython's is an attribute, not a method
        self.fill = self.checked_fill
        self.clear_scene()

    def clear_scene(self):
        super().clear_scene()
        self.texts, self.pictures = [], []
        self.is_scene = True  # as opposed to something that moves over it

    def keep_scene(self):
        super().keep_scene()
        self.is_scene = False

    def checked_fill(self, x, y, width, height, colour):
        self.unchecked_fill(x, y, width, height, colour)
        box = (x, y, width, height)
        if y >= SCENE_HEIGHT:  # the rail is redrawn piece by piece
            self.texts = [text for text in self.texts if not overlap(text[0], box)]
        else:
            self.require_no_text(box, "a rectangle")

    def blit(self, picture, x, y):
        super().blit(picture, x, y)
        box = (x, y, picture[0], picture[1])
        assert y + picture[1] <= SCENE_HEIGHT, "a picture reaches into the rail"
        if self.is_scene:
            assert 0 <= x <= WIDTH - picture[0], "a picture is clipped at x=%d" % x
            self.require_no_text(box, "a picture")
            self.pictures.append(box)

    def text(self, font, text, x, y, align=LEFT, colour=LIT):
        width = super().text(font, text, x, y, align, colour)
        if not text:
            return width
        assert all(font.glyph(ord(each)) for each in text), "no glyph in %r" % text
        height = font.height if font.height < 8 or max(font.picture(text)[2]) > 127 else 7
        box = (x - width * align // 2, y, width, height)
        bottom = HEIGHT if y >= SCENE_HEIGHT else SCENE_HEIGHT
        assert 0 < box[0] < WIDTH - width, "%r is clipped, or touches the edge" % text
        assert 0 < y <= bottom - height, "%r is clipped, or touches the edge" % text
        assert not y < COLOUR_LINE < y + height, "%r is on the colour line" % text
        self.require_no_text((box[0] - 1, y, width + 2, height), repr(text))
        assert not any(overlap(box, picture) for picture in self.pictures), "%r hides a card" % text
        self.texts.append((box, text))
        return width

    def require_no_text(self, box, what):
        for other, text in self.texts:
            assert not overlap(box, other), "%s overlaps %r" % (what, text)
