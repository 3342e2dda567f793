"""A stop's lesson. The coach fills in its facts, so they hold under the stop's rules."""

from blackjack.coach.cells import ace_low
from blackjack.coach.chart import entry
from blackjack.coach.counting import signed
from blackjack.coach.ramp import bet_at, default_ramp
from blackjack.coach.strategy import Coach
from blackjack.core.cards import make_card, value_name
from blackjack.core.rules import INSURE, MOVE_NAMES
from blackjack.core.table import USUAL_LEAST_BET
from blackjack.game.road import is_open
from blackjack.game.session import Session
from blackjack.game.stop import AGAINST, BANKROLL, BET, CARDS, EDGE, Stop
from blackjack.gfx.canvas import CENTRE, FONT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import SMALL_SIZE
from blackjack.screens.grid import Grid
from blackjack.screens.tour.starting import start_visit
from blackjack.ui.gestures import H, S
from blackjack.ui.navigation import BACK
from blackjack.ui.pages import Pages, in_fours
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_USUAL_INDEX_SET = 1


def fact(stop: Stop, kind: int, *details: "int | str") -> str:
    rules = stop.rules()
    if kind == AGAINST:
        section, row, move = details
        coach = Coach(rules)
        ups = [ace_low(up) for up in range(2, 12)]
        names = [
            value_name(up) for up in ups if entry(coach, int(section), int(row), up)[0] == move
        ]
        return names[0] + ("-" + names[-1]) * (len(names) > 1)
    if kind == BET:
        return str(bet_at(default_ramp(USUAL_LEAST_BET), int(details[0])))
    if kind == BANKROLL:
        from blackjack.coach.plan import Model, bankroll_needed

        figures = Model(rules, _USUAL_INDEX_SET).figures(default_ramp(USUAL_LEAST_BET))
        return "%d,000" % -(-bankroll_needed(*figures) // 1000)
    from blackjack.coach.edge import house_edge

    edge = house_edge(rules)
    if kind != EDGE:
        edge = abs(house_edge(rules.changed(str(details[0]), int(details[1]))) - edge)
    return "%d.%d%%" % divmod((edge + 50) // 100, 10)


def index_pages(plays: "list[Play]") -> "list[tuple[str, str]]":
    lines = [
        "Insure: " + signed(index)
        if move == INSURE
        else "%s %s vs %s: %s" % (MOVE_NAMES[move], hand, up.replace("T", "10"), signed(index))
        for hand, up, move, index in plays
    ]
    return in_fours("From this true count", lines)


class LessonScreen(Pages):
    """H reads on too, and at the end it leads to the table."""

    _grid: "Grid | None" = None
    _grid_page = -1

    def __init__(self, session: Session, ui: Stage, stop: Stop) -> None:
        super().__init__(session, ui)
        self._stop = stop
        self._lesson = list(stop.lesson)
        if stop.hands:  # a check-out only uses the plays again
            self._lesson += index_pages(stop.taught_plays(session.profile.index_set))
        self.page_count = len(self._lesson)
        self._is_test = not (stop.hands and is_open(session.profile, stop.number))

    def choice_label(self) -> str:
        return (
            "NEXT"
            if self.selected < self.page_count - 1
            else "TEST"
            if self._is_test
            else "PRACTISE"
        )

    def labels(self) -> "Labels":
        is_last = self.selected == self.page_count - 1
        return (
            self.choice_label(),
            "PREV" * bool(self.selected),
            "DONE" if is_last else "NEXT",
            "BACK" * (not is_last),
        )

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return super().arrows() if self.selected else ((S, True), (S, False))

    def tap(self, button: int) -> "Destination | None":
        if self.selected < self.page_count - 1:
            return super().tap(S)
        return start_visit(self.session, self._stop.number, self._is_test) if button == H else BACK

    def tick(self, _now_ms: int) -> "int | None":
        return self._grid.fill(self.ui) if self._grid else None

    def page(self, number: int) -> "tuple[str, str]":
        title, body = self._lesson[number][:2]
        facts = [fact(self._stop, *each) for each in self._lesson[number][2:]]
        return title, body % tuple(facts) if isinstance(body, str) else ""

    def draw(self, canvas: Canvas) -> None:
        title, body = self._lesson[self.selected][:2]
        if self._grid_page != self.selected:
            is_grid = not isinstance(body, str) and body[0] != CARDS
            self._grid = Grid(self._stop.rules(), *body) if is_grid else None
            self._grid_page = self.selected
        if self._grid:
            self._grid.draw(canvas, title, self.page_note(), title[0])
            return
        super().draw(canvas)
        if isinstance(body, str):
            return
        _, ranks, worths, caption = body
        for place, (rank, worth) in enumerate(zip(ranks.split(), worths.split())):
            canvas.blit(SMALL_SIZE.picture(make_card(rank, "SHCD"[place % 4])), 4 + 17 * place, 17)
            canvas.text(SMALL, worth, 11 + 17 * place, 38, CENTRE)
        canvas.text(FONT, caption, WIDTH // 2, 46, CENTRE)
