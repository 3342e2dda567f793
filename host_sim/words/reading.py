"""Reads any scene from its marks, as an eye would: by columns, rows and paragraphs."""

from blackjack.gfx.canvas import FONT, WIDTH
from host_sim.words.marks import CARD, ICON, STARS, TEXT, TROPHY, Mark, rows_of
from host_sim.words.phrases import listed, plain, sentence, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from blackjack.gfx.canvas import Box
    from blackjack.ui.screen import Screen

_HEADING_HEIGHT = 13
_LINE_PITCH = 10
_LEAST_COLUMNS = 4  # of two rows that are read as pairs


def read(marks: "list[Mark]", fills: "list[Box]", names: "Container[str]" = ()) -> "list[str]":
    """A line for each row, or for each paragraph. One of `names` is never part of a paragraph."""
    marks = [mark for mark in marks if mark.kind != TROPHY]
    for x, y, width, height in fills:
        if width == 1 and height > 30 and WIDTH // 4 < x < WIDTH * 3 // 4:  # it parts two columns
            above = [mark for mark in marks if mark.y < y]
            left = [mark for mark in marks if mark.y >= y and mark.x < x]
            right = [mark for mark in marks if mark.y >= y and mark.x >= x]
            return read(above, []) + read(left, []) + read(right, [])
    lines, rows = [], rows_of(marks)
    while rows:
        row = rows.pop(0)
        if rows and _are_pairs(row, rows[0]):
            pairs = zip(row, rows.pop(0))
            said = [
                _say(top) + ": " + spoken(under.text.replace("/", " or ")) for top, under in pairs
            ]
            lines.append("; ".join(said))
            continue
        block = [row]
        while rows and rows[0][0].text not in names and _runs_on(block[-1], rows[0]):
            block.append(rows.pop(0))
        lines += _paragraphs([each[0].text for each in block]) if block[1:] else [_say_row(row)]
    return [sentence(line) for line in lines]


def read_list(screen: "Screen", marks: "list[Mark]", fills: "list[Box]") -> "list[str]":
    """For a screen with rows to choose from: those out of view are named too."""
    names = screen.names()
    chosen, known = names[screen.selected], [plain(name) for name in names]
    is_a_row = any(
        mark.text == chosen and (mark.is_dark or mark.y > _HEADING_HEIGHT) for mark in marks
    )
    beside: list[Mark] = []
    rest: list[Mark] = []
    for row in rows_of(marks):
        named = [mark for mark in row if plain(mark.text) in known]
        others = [mark for mark in row if mark not in named and mark.kind != ICON]
        is_chosen = len(named) == 1 and plain(named[0].text) == plain(chosen)
        is_title = len(named) == 1 and row[0].y < _HEADING_HEIGHT and not named[0].is_dark
        if not named or (is_title and (is_a_row or not is_chosen)):  # it may be a row's name too
            rest += row
        elif is_chosen:
            beside = others
    value = _say_row([mark for mark in beside if not _is_a_page_number(mark.text)])
    selected = "Selected: %s. Choice %d of %d." % (
        spoken(chosen) + (", " + value) * bool(value),
        screen.selected + 1,
        len(names),
    )
    choices = "Choices: " + sentence("; ".join([spoken(name) for name in names]))
    if is_a_row:
        return read(rest, fills) + [choices, selected]
    # It is no row of a list, but a title or a picture, and the rest of the scene is about it.
    return [choices, " ".join([selected] + read(rest, fills))]


def name_the_page(marks: "list[Mark]") -> None:
    """Or its number would sound like a score."""
    for mark in marks:
        number = mark.text.split()[-1]
        if mark.y < _HEADING_HEIGHT and _is_a_page_number(number):
            mark.text = mark.text.replace(number, "PAGE " + number)


def _is_a_page_number(text: str) -> bool:
    return "/" in text and text.replace("/", "").isdigit()


def _say_row(row: "list[Mark]") -> str:
    cards = [mark.text for mark in row if mark.kind == CARD]
    words = [_say(mark) for mark in row if mark.kind != CARD] + [listed(cards)] * bool(cards)
    line = ""
    for place, each in enumerate(words):
        if each.lower() not in [before.lower() for before in words[:place]] or each[-1:].isdigit():
            line += (" " if line[-1:] in ".!?:" else ", ") + each
    return line.strip()


def _say(mark: Mark) -> str:
    if mark.kind == STARS:
        return "%d of %d stars" % (mark.text.count("*"), len(mark.text)) if mark.text[1:] else "won"
    return spoken(mark.text)


def _are_pairs(top: "list[Mark]", under: "list[Mark]") -> bool:
    return len(top) == len(under) >= _LEAST_COLUMNS and all(
        second.kind == TEXT and abs(first.centre - second.centre) <= 2
        for first, second in zip(top, under)
    )


def _runs_on(row: "list[Mark]", following: "list[Mark]") -> bool:
    """True for two lines of the larger font, one straight under the other."""
    first, second = row[0], following[0]
    return (
        len(row) == len(following) == 1
        and first.kind == second.kind == TEXT
        and first.height == second.height == FONT.height
        and second.y - first.y <= _LINE_PITCH
        and (first.x == second.x or abs(first.centre - second.centre) <= 1)
    )


def _paragraphs(lines: "list[str]") -> "list[str]":
    """Prose ends on a stop. Other lines stand alone, unless they begin in lower case."""
    paragraphs = lines[:1]
    for line in lines[1:]:
        if lines[-1][-1] in ".!?" or line[0].islower():
            paragraphs[-1] += " " + line
        else:
            paragraphs.append(line)
    return [spoken(each) for each in paragraphs]
