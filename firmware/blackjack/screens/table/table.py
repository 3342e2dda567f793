"""The table: betting, playing and the result, in Classic and in Casino."""

from blackjack.coach.counting import Count
from blackjack.core.round import INSURANCE_ANSWERS, Round
from blackjack.core.rules import DECLINE, HIT, INSURE, STAND
from blackjack.game.profile import AT_TABLE, COUNT_ASKED, COUNT_SHOWN
from blackjack.game.seat import Seat
from blackjack.gfx.canvas import Canvas
from blackjack.screens.table.bet_painter import draw_betting
from blackjack.screens.table.painter import draw_table
from blackjack.screens.table.reveal import Reveal, bet_words, net_words, verdict
from blackjack.screens.table.turn import TurnScreen, correction, hint, turn_labels
from blackjack.screens.table.view import TableView
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.navigation import push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.animation import Script
    from blackjack.ui.rail import Labels

_ROUNDS_BETWEEN_COUNT_QUESTIONS = 5


class TableScreen(TurnScreen):
    def __init__(self, session, ui, mode=None) -> None:
        super().__init__(session, ui)
        session.change("place", AT_TABLE)
        if mode is not None:
            session.change("mode", mode)
        self.seat = Seat(session, session.profile.mode)
        self.table = self.seat.table
        self.rest()
        if mode is not None and not (self.table.rules.casino or self.table.round):
            self.deal()

    def rest(self) -> None:
        """Shows the table as it stands."""
        profile, table, game_round = self.session.profile, self.table, self.table.round
        view = self.view = TableView()
        if game_round:
            view.show_round(game_round)
            if not game_round.legal:
                view.message = verdict(game_round)
            elif game_round.legal is INSURANCE_ANSWERS:
                view.message = ("", "Insurance?", "COSTS %d. PAYS 2:1" % (game_round.bet // 2))
            elif game_round.moves == INSURE:
                view.message = ("", "No blackjack", "INSURANCE LOST")
        if not table.rules.casino:
            statistics = profile.statistics[profile.mode]
            view.notes = ("WON %d" % statistics.won, "LOST %d" % statistics.lost)
            return
        view.bankroll = table.bankroll
        if game_round:
            settled_split = not game_round.legal and len(game_round.hands) > 1
            view.notes = (net_words(game_round.net) if settled_split else bet_words(game_round),)
        self._note_the_shoe()

    def _note_the_shoe(self) -> None:
        """In words as well, since the shuffle's animation may have been skipped."""
        table, shoe, view = self.table, self.table.shoe, self.view
        counting = self.session.profile.count
        if counting and not table.in_play() and table.needs_shuffle():
            view.notes += ("SHUFFLE NEXT",)
        elif shoe.ran_out and shoe.dealt:
            view.notes += ("RESHUFFLED",)
        elif counting == COUNT_SHOWN:
            hidden = table.round.dealer.cards[1:] if table.round and table.in_play() else []
            view.count = Count(shoe, hidden)
        elif shoe.dealt and shoe.remaining + len(shoe.dealt) == shoe.size:
            view.notes += ("NEW SHOE",)

    def turn(self) -> "Round | None":
        game_round = self.table.round
        return game_round if game_round and HIT in game_round.legal else None

    def labels(self) -> "Labels":
        table, game_round = self.table, self.turn()
        if game_round:
            return turn_labels(game_round)
        if table.in_play():
            return ("YES", "", "NO", "")
        if not table.rules.casino:
            return ("DEAL", "", "MENU", "")
        if table.is_broke() or self._count_is_due():
            return ("NEXT", "", "NEXT", "MENU")
        return ("DEAL %d" % table.bet, "", "BET", "MENU")

    def draw(self, canvas: Canvas) -> None:
        if self.table.round or not self.table.rules.casino:
            draw_table(canvas, self.view)
        else:
            draw_betting(canvas, self.table, self.view)

    def tap(self, button: int) -> None:
        table = self.table
        if self.turn():
            self.choose(HIT if button == H else STAND)
        elif table.in_play():
            self.choose(INSURE if button == H else DECLINE)
        elif table.is_broke():
            return push("broke")
        elif self._count_is_due():
            return push("count_question", self.seat, 0)
        elif button == H:
            self.deal()
        elif table.rules.casino:
            self.seat.step_bet(1)
            self.ui.sound(sounds.CHIP)
            self.rest()
        else:
            return push("menu")

    def deal(self) -> None:
        table, profile = self.table, self.session.profile
        announce_shuffle = table.rules.casino and table.needs_shuffle()
        tally = () if table.rules.casino else self.view.notes  # as it was before this hand
        self.seat.deal()
        assert table.round
        self.view = TableView()
        self.view.notes = tally
        if table.rules.casino and profile.count == COUNT_SHOWN:
            self.view.count = Count(table.shoe, table.shoe.dealt)
        self._show(Reveal(self.view, table.round, self.ui.sound).deal(announce_shuffle))

    def choose(self, move: str) -> None:
        game_round, advisor = self.table.round, self.seat.advisor()
        if self.seat.attempt(move):
            self._show(Reveal(self.view, game_round, self.ui.sound).move())
        else:
            self.view.message = correction(game_round, advisor.best, advisor.cost(move))
            self.ui.sound(sounds.REFUSE)
            self.ui.ask()

    def extra_items(self):
        return ["Hint", "Odds"] if self.session.profile.coach else ["Odds"]

    def _show(self, reveal: "Script") -> None:
        def script() -> "Script":
            yield from reveal
            self.rest()

        self.ui.animate(script())

    def _count_is_due(self) -> bool:
        profile = self.session.profile
        return (
            profile.count == COUNT_ASKED
            and self.table.rules.casino
            and self.table.round is not None
            and not self.table.shoe.ran_out
            and profile.statistics[profile.mode].rounds % _ROUNDS_BETWEEN_COUNT_QUESTIONS == 0
        )

    def resume(self, name):
        if name == "Hint":
            self.seat.take_hint()
            self.view.message = hint(self.seat.advisor().best)
        elif name == "Odds":
            return push("odds", self.table)
        elif not name:
            self.rest()
        return super().resume(name)
