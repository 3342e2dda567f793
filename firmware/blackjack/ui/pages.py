"""Pages to leaf through."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.ui.picker import Picker


def in_fours(title: str, lines: "list[str]") -> "list[tuple[str, str]]":
    """As many pages as those lines take."""
    return [(title, "\n".join(lines[first : first + 4])) for first in range(0, len(lines), 4)]


class Pages(Picker):
    """Call `set_pages`, or else give it a `page_count` and a `page`."""

    def set_pages(self, pages: "list[tuple[str, str]]") -> None:
        self._pages, self.page_count = pages, len(pages)

    def page(self, number: int) -> "tuple[str, str]":
        """Its title and its text. The first is number 0."""
        return self._pages[number]

    def draw(self, canvas: Canvas) -> None:
        title, text = self.page(self.selected)
        draw_heading(canvas, title, self.page_note())
        draw_lines(canvas, text)
