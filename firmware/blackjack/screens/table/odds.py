"""What each move is worth for the cards that are unseen, and the chances behind it."""

from blackjack.coach.this_shoe import ShoeValues, unseen_counts
from blackjack.core.cards import TEN, VALUES, value_name
from blackjack.core.round import INSURANCE
from blackjack.core.rules import HIT, MOVE_NAMES
from blackjack.game.seat import Seat
from blackjack.game.session import Session
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LEFT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import EDGE
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import BACK
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


_CHANCES_X = 80


def _percent(chance: float) -> str:
    return "%d%%" % int(chance * 100 + 0.5001)  # the nudge settles halves alike on every runtime


class OddsScreen(Dialog):
    note = "EST. GAIN/BET"
    tap_h = ("BACK", BACK)

    def __init__(self, session: Session, ui: Stage, seat: Seat) -> None:
        super().__init__(session, ui)
        assert seat.table.round
        self._seat = seat
        self._round, self._shoe = seat.table.round, seat.table.shoe
        self._values: dict[str, int] = {}
        self._chances: list[tuple[str, str]] = []
        self._work: Iterator[None] = self._work_out()
        hand, up = self._round.hand, value_name(VALUES[self._round.dealer.cards[0]])
        self.title = "%s%d vs %s" % ("Soft " * hand.soft, hand.total, up)

    def tick(self, _now_ms: int) -> "int | None":
        for _ in self._work:
            return 0
        return None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._values:
            canvas.text(FONT, "Working it out...", WIDTH // 2, 30, CENTRE)
            return
        moves = self._ranked()
        y = 16 if len(moves) > 4 else 17
        for move in moves:
            colour = LIT
            if move == moves[0]:
                canvas.plate(0, y - 1, _CHANCES_X - 5, 9)
                colour = DARK
            hundredths = (abs(self._values[move]) + 50) // 100
            sign = ("-" if self._values[move] < 0 else "+") * bool(hundredths)
            canvas.text(FONT, MOVE_NAMES[move], 2, y, LEFT, colour)
            worth = "%s%d.%02d" % (sign, hundredths // 100, hundredths % 100)
            canvas.text(FONT, worth, _CHANCES_X - 6, y, RIGHT, colour)
            y += 40 // max(4, len(moves))
        canvas.fill(_CHANCES_X - 3, 16, 1, 39, LIT)
        y = 17
        for name, chance in self._chances:
            canvas.text(SMALL, name, _CHANCES_X, y)
            canvas.text(SMALL, chance, EDGE, y, RIGHT)
            y += 8

    def _ranked(self) -> "list[str]":
        return sorted(self._round.legal, key=lambda move: (-self._values[move], move))

    def _work_out(self) -> "Iterator[None]":
        game_round = self._round
        odds = ShoeValues.of_round(game_round, self._shoe)
        yield from odds.compute()
        self._values = odds.values
        if game_round.phase == INSURANCE:
            unseen = unseen_counts(game_round, self._shoe)
            self._chances = [("DEALER HAS", ""), ("A TEN", _percent(unseen[TEN] / sum(unseen)))]
        else:
            self._chances = [("HIT BUST", _percent(odds.bust))] * (HIT in game_round.legal) + [
                ("STANDING", ""),
                (" WINS", _percent(odds.win)),
                (" PUSHES", _percent(odds.push)),
                (" LOSES", _percent(odds.lose)),
            ]
        self._seat.take_hint(self._ranked()[0])
        self.ui.redraw()
        yield
