"""What a scene holds that can be read: its text, and the pictures that are known by sight."""

from blackjack.core.cards import DECK_SIZE
from blackjack.gfx import art, icon_art, stars_art
from blackjack.gfx.cards import FULL_SIZE, SMALL_SIZE
from blackjack.gfx.trophies_art import TROPHIES
from host_sim.words.phrases import a_card
from host_sim.words.tracing import Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box

TEXT, CARD, FIGURES, STARS, ICON, TROPHY = range(6)
_FIGURES = "0123456789+-"
_JOINING_GAP = 2  # figures or stars this close are one mark
_known: "dict[bytes, tuple[int, str]]" = {}


class Mark:
    def __init__(self, kind: int, text: str, box: "Box", is_dark: bool = False) -> None:
        self.kind, self.text, self.is_dark = kind, text, is_dark
        self.x, self.y, self.width, self.height = box
        self.centre = self.x + self.width // 2


def _known_pictures() -> "dict[bytes, tuple[int, str]]":
    if not _known:
        for size in (FULL_SIZE, SMALL_SIZE):
            for card in range(DECK_SIZE):
                _known[size.picture(card)[2]] = CARD, a_card(card)
        length = len(art.DIGITS) // len(_FIGURES)
        for place, figure in enumerate(_FIGURES):
            _known[art.DIGITS[place * length : (place + 1) * length]] = FIGURES, figure
        for number, picture in enumerate(TROPHIES):
            _known[picture[2]] = TROPHY, str(number)
        _known[stars_art.STAR[2]] = STARS, "*"
        _known[stars_art.EMPTY_STAR[2]] = STARS, "-"
        _known[icon_art.LOCK] = ICON, "locked"
        _known[icon_art.STAR] = ICON, "right"
        _known[icon_art.CROSS] = ICON, "wrong"
    return _known


def marks_of(trace: Trace) -> "list[Mark]":
    marks: list[Mark] = []
    known = _known_pictures()
    for (width, height, data), x, y in trace.pictures:
        if data in known:
            kind, text = known[data]
            last = marks[-1] if marks and kind in (FIGURES, STARS) else None
            is_next = last and 0 <= x - last.x - last.width <= _JOINING_GAP
            if last and is_next and (last.kind, last.y) == (kind, y):
                marks[-1] = Mark(kind, last.text + text, (last.x, y, x + width - last.x, height))
            else:
                marks.append(Mark(kind, text, (x, y, width, height)))
    return marks + [Mark(TEXT, text.strip(), box, not lit) for text, box, lit in trace.texts]


def rows_of(marks: "list[Mark]") -> "list[list[Mark]]":
    """From the top down, each from left to right."""
    rows: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda each: (each.y, each.x)):
        if rows and mark.y + mark.height // 2 < rows[-1][0].y + rows[-1][0].height:
            rows[-1].append(mark)
        else:
            rows.append([mark])
    return [sorted(row, key=lambda each: each.x) for row in rows]
