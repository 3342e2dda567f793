"""The table: betting, playing and the result, in Classic and in Casino."""

from blackjack.coach.counting import Count
from blackjack.coach.strategy import TOLERANCE, UNITS_PER_BET
from blackjack.core.round import INSURANCE_ANSWERS, Round
from blackjack.core.rules import DECLINE, HIT, INSURE, STAND
from blackjack.gfx.canvas import Canvas
from blackjack.save.profile import AT_TABLE, COACH_CORRECTS, COUNT_ASKED, COUNT_SHOWN
from blackjack.ui import sounds
from blackjack.ui.bet_painter import draw_betting
from blackjack.ui.gestures import H
from blackjack.ui.reveal import Reveal, bet_words, net_words, verdict
from blackjack.ui.screens.turn import TurnScreen, correction, hint, turn_labels
from blackjack.ui.table_painter import draw_table
from blackjack.ui.table_view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.animation import Script
    from blackjack.ui.app import App
    from blackjack.ui.rail import Labels
    from blackjack.ui.screens.lists import Item

_ROUNDS_BETWEEN_COUNT_QUESTIONS = 5


class TableScreen(TurnScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.table = app.profile.table
        self.rest()

    @staticmethod
    def sit_down(app: "App") -> None:
        """Goes to the table. Classic has no bet to make, so its first hand comes at once."""
        app.go_home(AT_TABLE)
        screen = app.screens[-1]
        if isinstance(screen, TableScreen) and not (
            screen.table.rules.casino or screen.table.round
        ):
            screen.deal()

    def rest(self) -> None:
        """Shows the table as it stands."""
        profile, table, game_round = self.app.profile, self.table, self.table.round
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
        counting = self.app.profile.count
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
            from blackjack.ui.screens.notice import BrokeScreen

            self.app.open(BrokeScreen(self.app))
        elif self._count_is_due():
            from blackjack.ui.screens.count_question import ask_table_count

            ask_table_count(self.app, table)
        elif button == H:
            self.deal()
        elif table.rules.casino:
            table.step_bet()
            self.app.profile.unsaved = True
            self.app.sound(sounds.CHIP)
            self.rest()
        else:
            self.open_menu()

    def deal(self) -> None:
        table, profile = self.table, self.app.profile
        announce_shuffle = table.rules.casino and table.needs_shuffle()
        tally = () if table.rules.casino else self.view.notes  # as it was before this hand
        profile.deal()
        assert table.round
        self.view = TableView()
        self.view.notes = tally
        if table.rules.casino and profile.count == COUNT_SHOWN:
            self.view.count = Count(table.shoe, table.shoe.dealt)
        self._show(Reveal(self.view, table.round, self.app.sound).deal(announce_shuffle))

    def choose(self, move: str) -> None:
        profile, game_round = self.app.profile, self.table.round
        assert game_round
        if profile.coach and not profile.advised[profile.mode]:
            better, cost = self._judge(game_round, move)
            profile.record_decision(not cost)
            if cost and profile.coach == COACH_CORRECTS:
                # The gestures keep their meaning: the same again keeps the move.
                profile.advised[profile.mode] = True
                self.view.message = correction(game_round, better, cost)
                self.app.sound(sounds.REFUSE)
                self.app.ask()
                return
        profile.play(move)
        self._show(Reveal(self.view, game_round, self.app.sound).move())

    def extra_items(self) -> "list[Item]":
        from blackjack.ui.screens.lists import Item

        odds = Item("Odds", self._open_odds)
        return [Item("Hint", self._hint), odds] if self.app.profile.coach else [odds]

    def _judge(self, game_round: Round, move: str) -> "tuple[str, int]":
        if move == DECLINE:
            return move, 0
        if move == INSURE:
            from blackjack.coach.odds import insurance_value

            # By the unseen cards, so that a counter who insures a rich shoe is not marked wrong.
            cost = round(-insurance_value(game_round, self.table.shoe) * UNITS_PER_BET)
            return DECLINE, cost if cost > TOLERANCE else 0
        cost = self.mistake_cost(game_round, move)
        return self.best_move(game_round) if cost else move, cost

    def _show(self, reveal: "Script") -> None:
        def script() -> "Script":
            yield from reveal
            self.rest()

        self.app.animate(script())

    def _count_is_due(self) -> bool:
        profile = self.app.profile
        return (
            profile.count == COUNT_ASKED
            and self.table.rules.casino
            and self.table.round is not None
            and not self.table.shoe.ran_out
            and profile.statistics[profile.mode].rounds % _ROUNDS_BETWEEN_COUNT_QUESTIONS == 0
        )

    def _hint(self) -> None:
        assert self.table.round
        self.app.close()
        self.app.profile.advised[self.app.profile.mode] = True
        self.view.message = hint(self.best_move(self.table.round))

    def _open_odds(self) -> None:
        from blackjack.ui.screens.odds import OddsScreen

        self.app.close()
        self.app.open(OddsScreen(self.app, self.table))
