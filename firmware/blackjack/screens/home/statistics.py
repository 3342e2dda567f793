"""Statistics: two pages of figures and a graph for each mode, and the shelf of trophies."""

from blackjack.coach.counting import signed
from blackjack.core.table import Table
from blackjack.game.statistics import FORGOTTEN, HISTORY_ROUNDS, Statistics
from blackjack.gfx.canvas import CENTRE, FONT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import BODY_Y, EDGE, LINE_HEIGHT
from blackjack.screens.trophy_painter import draw_shelf
from blackjack.ui.navigation import BACK, push
from blackjack.ui.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_RESULTS, _RECORDS, _GRAPH, _PAGES_PER_MODE = range(4)
_SHELF = 2 * _PAGES_PER_MODE  # the last page
_GRAPH_TOP = 17
_GRAPH_HEIGHT = 37
_ROUND_WIDTH = 2
_SHARES_X = 102


def _percent(part: int, whole: int) -> str:
    return "%d%%" % ((200 * part + whole) // (2 * whole)) if whole else "-"


class StatisticsScreen(Pages):
    page_count = _SHELF + 1

    def choice_label(self) -> str:
        return "LOOK" if self.selected == _SHELF else "DONE"

    def choose(self) -> "Destination":
        return push("trophies") if self.selected == _SHELF else BACK

    def page(self, number: int) -> "tuple[str, str]":
        statistics, table = self._mode()
        name = "Casino" if table.rules.casino else "Classic"
        if number % _PAGES_PER_MODE == _GRAPH:
            return name + (" bankroll" if table.rules.casino else " lead"), ""
        if number % _PAGES_PER_MODE == _RECORDS:
            return name, _records(statistics, table.rules.casino)
        return name, "Hands\nWon\nLost\nPushed"

    def draw(self, canvas: Canvas) -> None:
        if self.selected == _SHELF:
            draw_shelf(canvas, self.session.profile, self.page_note())
            return
        super().draw(canvas)
        statistics, table = self._mode()
        if self.selected % _PAGES_PER_MODE == _RESULTS:
            _draw_results(canvas, (statistics.won, statistics.lost, statistics.pushed))
        elif self.selected % _PAGES_PER_MODE == _GRAPH:
            latest = statistics.won - statistics.lost
            if table.rules.casino:
                latest = table.idle_bankroll if table.in_play() else table.bankroll
            _draw_graph(canvas, trend(statistics, latest), statistics.rounds)

    def _mode(self) -> "tuple[Statistics, Table]":
        """The one being played comes first."""
        profile = self.session.profile
        mode = (profile.mode + self.selected // _PAGES_PER_MODE) % 2
        return profile.statistics[mode], profile.tables[mode]


def _draw_results(canvas: Canvas, results: "tuple[int, ...]") -> None:
    hands = sum(results)
    for row, number in enumerate((hands,) + results):
        y = BODY_Y + row * LINE_HEIGHT
        canvas.text(FONT, str(number), _SHARES_X, y, RIGHT)
        if row and hands:  # small and set apart, so that "4" and "5%" never read as 45%
            canvas.text(SMALL, _percent(number, hands), EDGE, y + 2, RIGHT)


def _records(statistics: Statistics, casino: bool) -> str:
    best = statistics.best_bankroll
    return "Blackjacks\t%d\nStreaks\t+%d / -%d\n%s\nAccuracy\t%s" % (
        statistics.naturals,
        statistics.longest_win_streak,
        statistics.longest_loss_streak,
        "Most money\t$%d" % best if casino else "Best lead\t" + signed(best),
        _percent(statistics.good_decisions, statistics.decisions),
    )


def trend(statistics: Statistics, latest: int) -> "list[int]":
    """The standing after each recent round, oldest first, ending on `latest`."""
    history, rounds, points = statistics.history, statistics.rounds, [latest]
    for age in range(1, min(rounds, HISTORY_ROUNDS) + 1):
        net = history[(rounds - age) % HISTORY_ROUNDS].net
        if net == FORGOTTEN:
            break
        points.append(points[-1] - net)
    points.reverse()
    return points


def _draw_graph(canvas: Canvas, points: "list[int]", rounds: int) -> None:
    shown = len(points) - 1
    if not shown:
        canvas.text(
            FONT, "A new stake has begun" if rounds else "No rounds yet", WIDTH // 2, 30, CENTRE
        )
        return
    low, high = min(points), max(points)
    bottom = _GRAPH_TOP + _GRAPH_HEIGHT - 1
    canvas.text(SMALL, str(high), EDGE, _GRAPH_TOP, RIGHT)
    canvas.text(SMALL, "%d ROUND%s" % (shown, "S" * (shown > 1)), EDGE, _GRAPH_TOP + 13, RIGHT)
    if shown < min(rounds, HISTORY_ROUNDS):
        canvas.text(SMALL, "NEW STAKE", EDGE, _GRAPH_TOP + 20, RIGHT)
    canvas.text(SMALL, str(low), EDGE, bottom - 4, RIGHT)
    width = _ROUND_WIDTH * (HISTORY_ROUNDS + 1) // len(points)
    for index, point in enumerate(points):
        height = 2 + (point - low) * (_GRAPH_HEIGHT - 2) // max(1, high - low)
        canvas.fill(2 + index * width, bottom + 1 - height, width - 1, height, LIT)
