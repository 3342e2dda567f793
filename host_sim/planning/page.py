"""A trip's plan on one page, to print and study: the chart, the index plays and the bets."""

from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from blackjack.core.rules import MOVE_NAMES
from host_sim.planning import words
from host_sim.planning.trip import Trip
from host_sim.planning.ways_out import WayOut
from host_sim.solver.chart import COLOURS, UP_NAMES, build_chart, index_rows, legend, moves_below

# In points, from the top left. It fits both A4 and Letter paper.
_WIDTH, _HEIGHT, _MARGIN = 595, 792, 36
_RIGHT_X, _END_X, _BOTTOM = 312, _WIDTH - _MARGIN, 712
_COLUMN_WIDTH, _CELL_WIDTH = _END_X - _RIGHT_X, 21
_PLAIN, _BOLD = "Helvetica", "Helvetica-Bold"
_GREY, _PALE, _WARNING = "#555555", "#eeeeee", "#a01818"
_LEFT, _CENTRE, _RIGHT = 0, 0.5, 1


class _Page:
    """Each `y` is the middle of a line or a box."""

    def __init__(self, title: str, currency: str) -> None:
        self._currency = currency
        self.pdf = Canvas(None, (_WIDTH, _HEIGHT), invariant=True, pageCompression=False)
        self.pdf.setTitle(title.replace("$", currency))
        self.pdf.setLineWidth(0.4)
        self.pdf.setStrokeColor("#999999")

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 9,
        align: float = _LEFT,
        font: str = _PLAIN,
        ink: str = "black",
    ) -> None:
        text = text.replace("$", self._currency)
        self.pdf.setFont(font, size)
        self.pdf.setFillColor(ink)
        self.pdf.drawString(x - align * self.pdf.stringWidth(text), _HEIGHT - y - 0.35 * size, text)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.pdf.setFillColor(colour)
        self.pdf.rect(x, _HEIGHT - y - height / 2, width, height, fill=True)

    def dot(self, x: float, y: float) -> None:
        self.pdf.setFillColor("black")
        self.pdf.circle(x, _HEIGHT - y, 1.5, stroke=False, fill=True)

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        width: float = 0,
        font: str = _PLAIN,
        ink: str = _GREY,
    ) -> float:
        """With no width, it runs to the right margin. Returns where the next line would go."""
        for line in simpleSplit(text, font, size, width or _END_X - x):
            self.write(line, x, y, size, _LEFT, font, ink)
            y += 1.25 * size
        return y

    def heading(self, text: str, x: float, y: float) -> float:
        self.write(text, x, y, 11, font=_BOLD)
        self.box(x, y + 8, _COLUMN_WIDTH, 0, "black")
        return y + 18


def _draw_figures(page: _Page, trip: Trip, y: float) -> float:
    figures = words.figure_rows(trip)
    width = (_END_X - _MARGIN) / len(figures)
    for place, (name, figure, meaning) in enumerate(figures):
        x = _MARGIN + place * width
        page.box(x, y + 28, width, 56, _PALE)
        page.write(name, x + 4, y + 8, 8)
        page.write(figure, x + 4, y + 21, min(12, 1.7 * (width - 8) / len(figure)), font=_BOLD)
        page.paragraph(meaning, x + 4, y + 33, 6.5, width - 7)
    return y + 72


def _draw_chart(page: _Page, trip: Trip, y: float) -> None:
    chart, left = build_chart(trip.table.rules), _MARGIN + _COLUMN_WIDTH - 10 * _CELL_WIDTH
    counted = {situation for situation, _, _ in index_rows(trip.table.rules, trip.index_set)}
    y = page.heading("Your hand, against the dealer's card", _MARGIN, y)
    height = (_BOTTOM - y - 16) / sum(len(rows) + 1.3 for rows in chart.values())
    for section, rows in chart.items():
        for label, row in {section: UP_NAMES, **rows}.items():
            page.write(label, _MARGIN, y, font=_BOLD)
            for column, (up, text) in enumerate(zip(UP_NAMES, row, strict=True)):
                x, is_heading = left + _CELL_WIDTH * column, row is UP_NAMES
                if not is_heading:
                    page.box(x, y, _CELL_WIDTH, height, COLOURS[text[0]])
                if f"{label} v {up}" in counted:
                    page.dot(x + _CELL_WIDTH - 2.6, y - height / 2 + 2.6)
                page.write(text, x + _CELL_WIDTH / 2, y, 8.5, _CENTRE, (_PLAIN, _BOLD)[is_heading])
            y += height
        y += 0.3 * height
    key = ". ".join([*legend(chart), "A dot marks a hand that has an index play."]).replace(
        ": ", "="
    )
    page.paragraph(key, _MARGIN, y - 2, 7.5, _COLUMN_WIDTH)


def _draw_bets(page: _Page, trip: Trip, y: float) -> float:
    y = page.heading("What to bet", _RIGHT_X, y)
    rows = words.bet_rows(trip)
    height = min(17, 170 / len(rows))
    for place, (count, bet, share, edge) in enumerate(rows):
        if place:
            page.box(_RIGHT_X, y, _COLUMN_WIDTH, height, (_PALE, "white")[place % 2])
        size = min(11, height - 2) if place else 9
        page.write(count, _RIGHT_X + 4, y, size, font=_BOLD)
        page.write(bet, _RIGHT_X + 125, y, size, _RIGHT, _BOLD)
        page.write(share, _RIGHT_X + 185, y, 8, _RIGHT, ink=_GREY)
        page.write(edge, _END_X - 4, y, 8, _RIGHT, ink=_GREY)
        y += height
    return page.paragraph(words.HOW_TO_COUNT, _RIGHT_X, y + 2, 8) + 6


def _draw_plays(page: _Page, trip: Trip, y: float) -> None:
    y = page.heading("Index plays", _RIGHT_X, y)
    note = (
        "Make the first move from that true count up, and the second below it. These overrule "
        "the chart, but a surrender, from either, comes before a stand."
    )
    rules = trip.table.rules
    cells = list(
        zip(index_rows(rules, trip.index_set), moves_below(rules, trip.index_set), strict=True)
    )
    rows = (len(cells) + 1) // 2
    y = page.paragraph(note, _RIGHT_X, y, 8)
    height = min(20, (_BOTTOM - y) / (rows + 1))
    size = min(7.5, height - 1.5)
    for place, ((situation, move, index), below) in enumerate(cells):
        x, middle = _RIGHT_X + place // rows * 125, y + (place % rows + 1.5) * height
        if not place % rows:
            for heading, left in (("Hand", 2), ("From", 37), ("Play", 57), ("Below it", 95)):
                page.write(heading, x + left, middle - height, 7, ink=_GREY)
        page.box(x, middle, 55, height, "white")
        page.write(situation, x + 2, middle, size, font=_BOLD)
        page.write(index, x + 52, middle, size, _RIGHT, _BOLD)
        for each, left, width in ((move, 55, 38), (below, 93, 29)):
            page.box(x + left, middle, width, height, COLOURS.get(each, "white"))
            page.write(MOVE_NAMES[each], x + left + 2, middle, size)


def plan_pdf(trip: Trip, ways: list[WayOut]) -> bytes:
    stakes = f"{words.dollars(trip.bankroll)} at a {words.dollars(trip.least_bet)} table"
    page = _Page(title := f"Blackjack plan: {stakes}", trip.currency)
    page.write(title, _MARGIN, _MARGIN + 6, 18, font=_BOLD)
    y = page.paragraph(" ".join(trip.table.sentences(True)), _MARGIN, _MARGIN + 26, 8.5)
    ink = "black" if trip.verdict == "wins" else _WARNING
    y = page.paragraph(words.verdict(trip, ways), _MARGIN, y + 5, 10, font=_BOLD, ink=ink)
    for way in ways:
        y = page.paragraph(words.way_out(way), _MARGIN + 12, y, 8.5, ink="black")
    y = _draw_figures(page, trip, y)
    _draw_chart(page, trip, y)
    _draw_plays(page, trip, _draw_bets(page, trip, y))
    page.paragraph(words.small_print(trip), _MARGIN, _BOTTOM + 22, 8)
    return bytes(page.pdf.getpdfdata())
