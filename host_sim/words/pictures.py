"""The pictures that carry meaning, and so need words of their own.

Each describer takes a screen, its marks and its lit rectangles. One that finds its picture takes
the picture's marks away, and returns lines to follow whatever is read from the rest.
"""

from blackjack.core.cards import DECK_SIZE
from blackjack.game.challenge_record import FRIENDS_TURN, LOST, WON, code_text
from blackjack.screens.trophy_painter import WORDS
from host_sim.words.marks import FIGURES, TEXT, TROPHY, Mark, rows_of
from host_sim.words.phrases import counted, listed, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from blackjack.gfx.canvas import Box

_MOVES = {
    "H": "hit",
    "S": "stand",
    "D": "double",
    "DS": "double or else stand",
    "P": "split",
    "R": "surrender",
}
_PAIRS = {"A-A": "Two aces", "T-T": "Two tens"}


def tray(decks: int, discards: int) -> str:
    """Only how full it is: turning that into decks left is the player's work."""
    percent = (200 * discards // (decks * DECK_SIZE) + 1) // 2
    state = "%d%% full" % percent if discards else "empty"
    return "The discard tray, for %s, is %s." % (counted(decks, "deck"), state)


def _chart(screen: "Any", marks: "list[Mark]", fills: "list[Box]") -> "list[str]":
    rows = rows_of(marks)
    if len(rows) < 2 or rows[1][0].text != "VS":
        return []
    is_progress = type(screen).__name__ == "ProgressScreen"
    # The key to its letters and marks is not needed.
    marks[:] = [mark for mark in rows[0] if mark is rows[0][0] or "/" in mark.text]
    ups = [mark.text.replace("A", "ace") for mark in rows[1][1:]]
    lines = []
    for row in rows[2:]:
        cells = [_progress(each, fills) if is_progress else _MOVES[each.text] for each in row[1:]]
        runs, first = [], 0
        for last, cell in enumerate(cells):
            if cells[last + 1 : last + 2] != [cell]:
                span = ups[first] + (" to " + ups[last]) * (last > first)
                runs.append("%s against %s" % (cell, span))
                first = last + 1
        name = _PAIRS.get(row[0].text, row[0].text.replace("A", "Ace").replace("-", " and "))
        lines.append("%s: %s." % (name, "; ".join(runs)))
    return lines


def _progress(cell: Mark, fills: "list[Box]") -> str:
    if cell.is_dark:
        return "known"
    for x, y, width, height in fills:
        if width == 1 and abs(x - cell.centre) <= 5 and y + height // 2 == cell.y + 2:
            return "missed" if height > 1 else "right once"
    return "not asked"


def _dial(screen: "Any", marks: "list[Mark]", _fills: "list[Box]") -> "list[str]":
    """A question's answer, without its neighbours; and its tray."""
    figures = [mark for mark in marks if mark.kind == FIGURES]
    if not (hasattr(screen, "dial") and figures):
        return []
    [row] = [row for row in rows_of(marks) if figures[0] in row]
    marks[:] = [mark for mark in marks if mark not in row and not mark.text.startswith("HOLD BOTH")]
    lines = [tray(*screen.question.tray)] if screen.question.tray else []
    return lines + ["Your answer: %s." % spoken(".".join([mark.text for mark in figures]))]


def _code(_screen: "Any", marks: "list[Mark]", fills: "list[Box]") -> "list[str]":
    digits = [mark for mark in marks if mark.kind == FIGURES]
    marks[:] = [mark for mark in marks if mark not in digits]
    x, _, width, _ = fills[-1]  # the line under one of them
    [place] = [place for place, mark in enumerate(digits) if x <= mark.centre < x + width]
    code = " ".join([mark.text for mark in digits])
    return ["Digit %d is %s. The code is %s." % (place + 1, digits[place].text, code)]


def _challenge_bars(screen: "Any", marks: "list[Mark]", _fills: "list[Box]") -> "list[str]":
    record, lines = screen._record, []
    for figures in [mark for mark in marks if mark.kind == FIGURES]:  # they go with their label
        for label in [mark for mark in marks if mark.text == "YOUR SCORE"]:
            label.text += ": " + figures.text
            marks.remove(figures)
    for mark in marks:
        if mark.text == code_text(record.code):
            mark.text = "CODE " + mark.text
        elif mark.text[:2] in ("1:", "2:"):
            mark.text = "Player " + mark.text
    is_match = record.kind == FRIENDS_TURN
    for name, is_rival in (
        (("Player 1", True), ("Player 2", False)) if is_match else (("You", False),)
    ):
        numbers: dict[str, list[str]] = {"won": [], "lost": [], "pushed": [], "misplayed": []}
        for number, (outcome, missed) in enumerate(record.hands(is_rival)):
            numbers[{WON: "won", LOST: "lost"}.get(outcome, "pushed")].append(str(number + 1))
            numbers["misplayed"] += [str(number + 1)] * bool(missed)
        for verb in ("won", "lost", "pushed", "misplayed"):
            if which := numbers[verb]:
                lines.append(
                    "%s %s hand%s %s." % (name, verb, "s" * (len(which) > 1), listed(which))
                )
    return lines


def _checkout_bars(screen: "Any", marks: "list[Mark]", _fills: "list[Box]") -> "list[str]":
    label = [mark for mark in marks if mark.text == "CHECK-OUTS"]
    if not label:
        return []
    marks.remove(label[0])
    stars = [str(result.stars) for result in screen._results]
    return ["Stars in your check-outs, the latest first: %s." % (", ".join(stars) or "none yet")]


def _statistics(_screen: "Any", marks: "list[Mark]", fills: "list[Box]") -> "list[str]":
    """The shelf of trophies, or the graph."""
    if won := [WORDS[int(mark.text)][0] for mark in marks if mark.kind == TROPHY]:
        return ["On the shelf: %s." % "; ".join(won)]
    if not any(" ROUND" in mark.text for mark in marks):
        return []
    high, low = [mark for mark in marks if mark.kind == TEXT and mark.text.lstrip("-").isdigit()]
    marks[:] = [mark for mark in marks if mark not in (high, low)]
    rise = fills[-1][3] - fills[1][3]  # the first is the heading's line
    ending = "higher than" if rise > 0 else "lower than" if rise else "level with"
    span = spoken(low.text), spoken(high.text), ending
    return ["A graph, which runs between %s and %s, and ends %s it began." % span]


def _title(_screen: "Any", _marks: "list[Mark]", _fills: "list[Box]") -> "list[str]":
    return ["Pico Blackjack."]


def _ending(screen: "Any", _marks: "list[Mark]", _fills: "list[Box]") -> "list[str]":
    return ["A celebration of your Tour goes by."] * bool(screen.ui.animator.script)


# By class name, since MicroPython makes a screen's class afresh each time that it is opened.
_BY_SCREEN = {
    "ChallengeCodeScreen": _code,
    "ChallengeResultScreen": _challenge_bars,
    "EndingScreen": _ending,
    "SkillsScreen": _checkout_bars,
    "StatisticsScreen": _statistics,
    "TitleScreen": _title,
}


def describe_pictures(screen: "Any", marks: "list[Mark]", fills: "list[Box]") -> "list[str]":
    own = _BY_SCREEN.get(type(screen).__name__)
    return (
        own(screen, marks, fills)
        if own
        else _chart(screen, marks, fills) or _dial(screen, marks, fills)
    )
