"""The player's bets at each true count, with what they earn and risk."""

from blackjack.coach.counting import signed
from blackjack.coach.plan import USUAL_RISK, Model, bankroll_needed, risk_of_ruin, widest_spread
from blackjack.coach.ramp import COUNTS, ramp_of, ramp_row
from blackjack.core.table import LADDER_UNITS
from blackjack.game.casino import CasinoSeat
from blackjack.game.profile import OWN_TABLE, RampRecord
from blackjack.game.session import Session
from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, RIGHT, WIDTH, Canvas
from blackjack.gfx.widgets import BODY_Y, EDGE, LINE_HEIGHT, draw_heading
from blackjack.screens.table.ramp_painter import draw_bets
from blackjack.ui import sounds
from blackjack.ui.dialog import Dialog
from blackjack.ui.gestures import H, S
from blackjack.ui.navigation import BACK, answer, push
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.ramp import Ramp
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_VERDICT, _BEST, _IN_USE, _SIT_OUT, _FIRST_BET = range(5)  # and then a bet for each count from 0
_SIT_OUTS = (None, -1, 0, 1, 2, 3, 4, -5, -4, -3, -2)  # in the order of the taps
_CHIP, _LEAST_LEAP = 5, 25  # in dollars
_LEAPS_END = 20  # in least bets; then they go round
_NOTICED_LOSS = 0.02  # of the win
_BETS_LOSE = "The high counts do not\npay for the low ones.\nTry the best bets."
_NONE_WINS = "No spread up to 1-%d wins.\nFind 3:2 and a deep cut,\nor sit out low counts."
_NO_COUNT = "With a shuffle every round,\nthe count is always 0.\nSo bet the least."
_NOBODY_TO_WATCH = "To sit a round out, play at\na table with other players."
_TOO_WIDE = "Your bets won more, but\nfew casinos bear a spread\nbeyond 1-%d at this table."
_TOO_BOLD = "Your bets won more, but\nthe risk of losing it all\nwas %s."


def _risk_text(risk: float) -> str:
    """It never reads as none, or as the usual risk when it is beyond it."""
    if risk >= 0.0995:
        return "%d%%" % min(100 if risk == 1 else 99, round(100 * risk))
    return "%.1f%%" % max(100 * risk, 100 * USUAL_RISK + 0.1 if risk > USUAL_RISK else 0.1)


class SharedRampScreen(Dialog):
    title = "Change your ramp?"
    text = "It is My casino's ramp too.\nBets that suit this place\nmay not suit that table."
    tap_h = ("CHANGE", answer(True))
    tap_s = ("KEEP", BACK)


class RampScreen(Picker):
    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self._table = table = session.profile.casino
        self._model = Model(table.rules, session.profile.index_set, table.others)
        self._record = RampRecord(session.profile)
        self._before_best = b""  # the record, while the best bets can be undone
        self._may_change = session.profile.venue == OWN_TABLE
        self._is_editing = False
        self._best_ramps: dict[int | None, Ramp | None] = {}  # by the count that is sat out
        self._read()

    def _read(self) -> None:
        seat = CasinoSeat(self.session)
        ramp, least = seat.ramp, self._table.least_bet
        # A count that is sat out keeps a bet here, to come back to.
        self._bets = [bet or least for bet in ramp[ramp_row(0) :]]
        first_played = COUNTS[[bool(bet) for bet in ramp].index(True)]
        self._sit_out = first_played - 1 if first_played > COUNTS[0] else None
        self._is_in_use = seat.offers_ramp
        self._judge(ramp)

    def _judge(self, ramp: "Ramp") -> None:
        table = self._table
        unwatched = 0 if table.others else table.least_bet  # someone who is alone has to bet
        self._ramp = tuple([bet or unwatched for bet in ramp])
        self._win, self._variance = self._model.figures(self._ramp)
        self._risk = risk_of_ruin(self._win, self._variance, table.bankroll)

    def _watched(self) -> "int | None":
        return self._sit_out if self._table.others else None

    def names(self) -> "list[str]":
        verdict = "A sound plan" if self._risk <= USUAL_RISK else "Too risky"
        verdict = verdict if self._win > 0 else "These bets lose"
        names = [
            verdict + " (rough)" * bool(self._model.roughness(self._ramp)),
            "Undo best bets" if self._before_best else "Best bets for $%d" % self._table.bankroll,
            "Chips on the table",
            "Sit out",
        ]
        beyond = {0: " or less", COUNTS[-1]: " or more"}
        return names + ["At " + signed(at) + beyond.get(at, "") for at in range(COUNTS.stop)]

    def _value(self) -> str:
        if self.selected >= _FIRST_BET:
            bet = self._ramp[ramp_row(self.selected - _FIRST_BET)]
            return "$%d" % bet if bet else "sit out"
        if self.selected == _SIT_OUT:
            watched = self._watched()
            return "never" if watched is None else "at %s or less" % signed(watched)
        return ("usual", "ramp")[self._is_in_use] * (self.selected == _IN_USE)

    def choice_label(self) -> str:
        best = "UNDO" if self._before_best else "FILL IN"
        return ("WHY", best, "CHANGE")[min(self.selected, _IN_USE)]

    def labels(self) -> "Labels":
        if self._is_editing:
            return ("-%d" % _CHIP, "+%d" % self._leap(), "+%d" % _CHIP, "DONE")
        return super().labels()

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return ((S, False), (H, False)) if self._is_editing else super().arrows()

    def ahead(self, button: int) -> str:
        if button == H and self.selected == _BEST:
            self._best_ramp()
        return ""

    def tap(self, button: int) -> "Destination | None":
        if not self._is_editing:
            return super().tap(button)
        least = self._table.least_bet
        bet = self._bets[self.selected - _FIRST_BET] + (_CHIP if button == S else -_CHIP)
        self._set_bet(max(least, min(bet, LADDER_UNITS[-1] * least)))
        return None

    def hold(self, button: int) -> "Destination | None":
        if not self._is_editing:
            return super().hold(button)
        if button == S:
            self._is_editing = False
        else:
            least, bet = (
                self._table.least_bet,
                self._bets[self.selected - _FIRST_BET] + self._leap(),
            )
            self._set_bet(bet if bet <= _LEAPS_END * least else least)
        return None

    def resume(self, agrees: object) -> "Destination | None":
        if not agrees:
            return None
        self._may_change = True
        return self.choose()

    def choose(self) -> "Destination | None":
        if self.selected == _VERDICT:
            return self._explanation()
        if self.selected == _SIT_OUT and not self._table.others:
            return push("notice", "Nobody to watch", _NOBODY_TO_WATCH)
        if self.selected == _IN_USE:
            self._switch()
        elif not self._may_change:
            return push("shared_ramp")
        elif self.selected == _BEST and not self._before_best:
            return self._fill_in()
        elif self.selected == _BEST:
            self._record.data[:], self._before_best = self._before_best, b""
            self._read()
        elif self.selected == _SIT_OUT:
            place = _SIT_OUTS.index(self._sit_out) if self._sit_out in _SIT_OUTS else -1
            self._sit_out = _SIT_OUTS[(place + 1) % len(_SIT_OUTS)]
            self._store(ramp_of(self._bets, 0, self._sit_out))
        else:
            self._is_editing = True
        return None

    def _leap(self) -> int:
        return max(_LEAST_LEAP, self._table.least_bet)

    def _switch(self) -> None:
        if self._is_in_use:
            self._record.is_off, self._is_in_use = True, False
        else:
            self._store(self.session.profile.ramp)

    def _set_bet(self, bet: int) -> None:
        """Where the ramp has levelled off, the higher counts follow."""
        count, bets = self.selected - _FIRST_BET, self._bets
        end = len(bets) if len(set(bets[count:])) == 1 else count + 1
        bets[count:end] = [bet] * (end - count)
        if self._sit_out is not None:
            self._sit_out = min(self._sit_out, count - 1)
        self._store(ramp_of(bets, 0, self._sit_out))

    def _store(self, ramp: "Ramp") -> None:
        self.session.change_ramp(ramp)
        self._before_best, self._is_in_use = b"", True
        self.ui.sound(sounds.CARD)
        self._judge(ramp)

    def _best_ramp(self) -> "Ramp | None":
        """None if nothing wins."""
        table, watched = self._table, self._watched()
        if watched not in self._best_ramps:
            from blackjack.coach.best_ramp import best_ramp  # the screen opens sooner without it

            greatest = table.least_bet * widest_spread(table.rules.decks)
            ramp = best_ramp(self._model, table.least_bet, greatest, table.bankroll, watched)
            self._best_ramps = {watched: ramp if self._model.figures(ramp)[0] > 0 else None}
        return self._best_ramps[watched]

    def _fill_in(self) -> "Destination | None":
        ramp, before, win, risk = self._best_ramp(), bytes(self._record.data), self._win, self._risk
        if not ramp:
            return self._none_wins()
        widest = widest_spread(self._table.rules.decks)
        was_wide = max(self._ramp) > widest * self._table.least_bet
        self._store(ramp)
        self._sit_out = self._watched()
        self._bets = [bet or self._table.least_bet for bet in ramp[ramp_row(0) :]]
        self._before_best = before
        if self._win < win * (1 - _NOTICED_LOSS):
            why = _TOO_WIDE % widest if was_wide else _TOO_BOLD % _risk_text(risk)
            return push("notice", "These bets win less", why + "\nUndo brings yours back.")
        return self._explanation() if self._risk > USUAL_RISK else None

    def _none_wins(self) -> "Destination":
        """A wider spread might, but a casino would not bear it."""
        rules = self._table.rules
        text = _NO_COUNT if rules.shuffle_every_round else _NONE_WINS % widest_spread(rules.decks)
        return push("notice", "Not a table to beat", text)

    def _explanation(self) -> "Destination":
        if self._win <= 0:
            if not self._best_ramp():
                return self._none_wins()
            return push("notice", "These bets lose", _BETS_LOSE)
        title = "A sound plan" if self._risk <= USUAL_RISK else "Bankroll too small"
        needed = bankroll_needed(self._win, self._variance)
        text = "With perfect play, the risk\nof losing it all is %s.\n" % _risk_text(self._risk)
        return push("notice", title, text + "For a risk of 5%%, these\nbets need $%d." % needed)

    def draw(self, canvas: Canvas) -> None:
        hourly = abs(self._win) * self._model.rounds_an_hour
        amount = ("%.2f" if hourly < 9.995 else "%.0f") % hourly
        draw_heading(canvas, "%s$%s/hour" % ("+" if self._win > 0 else "-", amount))
        canvas.text(FONT, "Ruin " + _risk_text(self._risk), EDGE, 3, RIGHT)
        # The second line spells out whatever is selected below the verdict.
        names, selected, y = self.names(), self.selected, BODY_Y
        for line in (_VERDICT, max(_BEST, selected)):
            is_lit = line == selected and (line < _FIRST_BET or self._is_editing)
            if is_lit:
                canvas.plate(0, y - 1, WIDTH, LINE_HEIGHT)
            colour = DARK if is_lit else LIT
            canvas.text(FONT, names[line], 3, y, LEFT, colour)
            canvas.text(FONT, self._value() if line else "", EDGE - 1, y, RIGHT, colour)
            y += LINE_HEIGHT
        draw_bets(canvas, self._ramp, selected - _FIRST_BET if selected >= _FIRST_BET else None)
