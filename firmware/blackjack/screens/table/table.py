"""The table: betting, playing and the result, in Classic and in Casino."""

from blackjack.coach.advisor import THIS_SHOE
from blackjack.coach.counting import Count
from blackjack.core.cards import VALUES
from blackjack.core.round import HIT_OR_STAND, INSURANCE, INSURANCE_ANSWERS, Round
from blackjack.core.rules import INSURE, SPLIT
from blackjack.core.table import dollars_text
from blackjack.game.casino import CasinoSeat
from blackjack.game.classic import ClassicSeat
from blackjack.game.profile import AT_TABLE, CASINO_MODE, COACH_CORRECTS, COUNT_SHOWN
from blackjack.game.seat import SWEEP, Seat
from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.screens.table.reveal import Reveal, net_words, staked_halves, verdict
from blackjack.screens.table.turn import Turn
from blackjack.screens.table.view import HOLD_LESSON, TableView
from blackjack.ui import sounds
from blackjack.ui.gestures import BOTH, H, S
from blackjack.ui.hardware import elapsed_ms
from blackjack.ui.navigation import jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from blackjack.gfx.canvas import Picture
    from blackjack.screens.table.crowd import Crowd
    from blackjack.screens.table.next_place import Goal
    from blackjack.ui.animation import Script
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_HINT = "Hint"
_ODDS, _MENU = "Odds", "Menu"
_JUMP_BETS = 3
_LINGER_CARDS = 5  # a dealer with a pace leaves a finished round for the time of this many


class TableScreen(Turn):
    # Both are kept here, since their modules are let go.
    _crowd: "Crowd | None" = None
    _emblem: "Picture | None" = None
    _goal: "Goal | None" = None  # which is found only once the table has shown
    _may_reward = False

    def __init__(self, session: Session, ui: Stage, mode: "int | None" = None) -> None:
        """With a mode, the player is sitting down; without, the game is starting where it was."""
        super().__init__(session, ui)
        self._thinking: Iterator[None] | None = None
        self._coach_is_ready = True
        self._sweep_ms: int | None = None  # when a dealer with a pace clears the table
        self._waiting = ""  # a move or a hint that was asked for while the coach was thinking
        if mode is not None:
            session.change("place", AT_TABLE)
            session.change("mode", mode)
        self._sit()
        if mode is not None and not (self.seat.bets or self.table.round):
            self._deal()

    def take_seat(self) -> Seat:
        is_casino = self.session.profile.mode == CASINO_MODE
        return CasinoSeat(self.session) if is_casino else ClassicSeat(self.session)

    def dress(self, view: TableView) -> None:
        """Adds what this table shows around the cards."""
        table = self.table
        if table.rules.has_money:
            view.headline = "$" + dollars_text(table.halves)
            if self._goal:
                view.tag = self._goal[1] * (not table.in_play())
        else:
            statistics = self.session.profile.statistics[self.seat.mode]
            view.headline = "Classic"
            view.tally = ("WON %d" % statistics.won, "LOST %d" % statistics.lost)

    def dress_result(self, _view: TableView) -> None:
        """Adds what must wait until a round has been shown to its end."""

    def question(self) -> "Round | None":
        return self.table.round if self.table.in_play() else None

    def extras(self) -> "tuple[list[str], list[str]]":
        return ([_HINT], [_ODDS, _MENU]) if self.seat.coach else ([_ODDS], [_MENU])

    def idle_labels(self) -> "Labels":
        sit = "SIT" * bool(self.view.opened)
        if self.seat.due():
            return ("NEXT", "", sit or "NEXT", "MENU")
        if self.seat.bets:
            bet = self.table.bet
            return ("DEAL %d" % bet if bet else "WATCH", "BET-", sit or "BET+", "MENU")
        return ("DEAL", "", "MENU", "")

    def hold_label(self, button: int) -> str:
        if button == BOTH and self.labels()[1] == "BET-":
            return "3 CHIPS UP"
        return super().hold_label(button)

    def repeats(self) -> bool:
        return self.labels()[1] == "BET-" and self.table.bet > self.table.ladder[0]

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return ((S, False), (H, True)) if self.labels()[2] == "BET+" else ()

    def ahead(self, button: int) -> str:
        game_round = self.question()
        if not game_round:
            due = self.seat.due()
            if self.seat.loads and not due:
                __import__(self.seat.loads)
            return "" if due == SWEEP or self.seat.is_over() else due
        moves = INSURANCE_ANSWERS if game_round.phase == INSURANCE else HIT_OR_STAND
        if button != BOTH and moves[button] in game_round.legal and not self._thinking:
            cost = self.seat.get_ready(moves[button])
            if cost and self.seat.coach == COACH_CORRECTS:
                return self.get_ready(_HINT)
        return ""

    def get_ready(self, name: str) -> str:
        if name == _HINT and not self._thinking:
            self.seat.advisor().reason()  # which loads the wording
        return {_ODDS: "odds", _MENU: self.seat.menu}.get(name, "")

    def draw(self, canvas: Canvas) -> None:
        if self.table.round or not self.seat.bets:
            super().draw(canvas)
        else:
            from blackjack.screens.table.bet_painter import draw_betting

            draw_betting(canvas, self.table, self.view)

    def idle_tap(self, button: int) -> "Destination | None":
        seat = self.seat
        due = seat.due()
        if button == S and self.view.opened:
            from blackjack.game.places import sit_at

            sit_at(self.session, self.view.opened)
            self._sit()
        elif due == SWEEP:
            seat.sweep()
            self._rest()
        elif due:  # a last screen may need the table's memory
            return jump(due) if seat.is_over() else push(due, seat)
        elif button == H and seat.stops_bet():
            from blackjack.screens.table.refusals import off_the_ramp

            return off_the_ramp(seat.advised_bet())
        elif button == H:
            self._deal()
        elif seat.bets:
            self._step_bet(1)
        else:
            return push(seat.menu, seat)
        return None

    def idle_hold(self, button: int) -> "Destination | None":
        if button == S:
            return push(self.seat.menu, self.seat)
        if button == BOTH:
            self._step_bet(_JUMP_BETS)
        elif self.table.bet > self.table.offered_bets()[0]:  # a slip must not stake the limit
            self._step_bet(-1)
        return None

    def resume(self, answer: object) -> "Destination | None":
        if answer in (_ODDS, _MENU):
            return push(self.get_ready(str(answer)), self.seat)
        if answer == _HINT:
            self.choose(_HINT)
        elif not answer:
            self._sit()  # the rules or the settings may have changed
        return super().resume(answer)

    def choose(self, move: str) -> None:
        """A move or a hint waits for the coach, if it is still working the shoe out."""
        game_round, seat = self.table.round, self.seat
        assert game_round
        if self._thinking:
            self._waiting = move
            self.view.message = ("Thinking", "")
            self.ui.ask()
        elif move != _HINT and seat.attempt(move):
            reveal = Reveal(self.view, game_round, self.ui.sound, seat.pace_ms)
            self._show(reveal, reveal.move())
        else:
            from blackjack.screens.table.advice_painter import speak

            speak(self.view, seat, move * (move != _HINT), self.ui)

    def tick(self, now_ms: int) -> "int | None":
        if not self._coach_is_ready:
            self._coach_is_ready = True
            assert self.table.round
            self.seat.chart().face(VALUES[self.table.round.dealer.cards[0]])  # before any press
            return 0
        for _ in self._thinking or ():
            return 0
        self._thinking = None
        if self._waiting:
            move, self._waiting = self._waiting, ""
            self.choose(move)
            return 0
        if self._may_reward:
            from blackjack.screens.table.rewards import reward

            self._may_reward = False
            self._goal, hides_cards = reward(self.seat, self.view, self.ui, self._goal)
            if hides_cards:
                self._sweep_ms = None  # a counter has yet to go over the cards
            return 0
        if self._sweep_ms is None:
            return None
        wait_ms = elapsed_ms(self._sweep_ms, now_ms)
        if wait_ms <= 0:
            self.seat.sweep()
            self._rest()
            self.ui.redraw()
        return max(0, wait_ms)

    def _sit(self) -> None:
        self.seat = self.take_seat()
        self.table = self.seat.table
        self._emblem = None
        if not self.table.others:
            self._crowd = None
        elif not self._crowd:
            from blackjack.screens.table import crowd

            self._crowd = crowd.Crowd()
        if self.seat.place:
            from blackjack.gfx.emblems_art import EMBLEMS

            self._emblem = EMBLEMS[self.seat.place]
        self._rest()
        self._sweep_after(0)

    def _rest(self) -> None:
        """Shows the table as it stands, and sets the coach to work."""
        table, game_round = self.table, self.table.round
        view = self.view = self._fresh_view(game_round.hidden if game_round else [])
        coached = bool(self.seat.coach and self.question())
        thinks = coached and self.seat.level == THIS_SHOE
        self._thinking = self.seat.advisor().work() if thinks else None
        self._coach_is_ready = not (self.question() and self.seat.judges())
        self._waiting = ""
        self._sweep_ms = None
        lacks_goal = self.seat.mode == CASINO_MODE and not self._goal
        self._may_reward = lacks_goal or bool(game_round and not game_round.legal)
        if not table.in_play() and table.needs_shuffle() and view.tray:
            view.count, view.note = None, "SHUFFLE NEXT" if game_round else "NEW SHOE"
        elif table.shoe.ran_out:
            view.count, view.note = None, "RESHUFFLED"
        elif view.count and self.seat.grades_bets and not table.in_play():
            view.note = "RAMP: %s" % (self.seat.advised_bet() or "SIT")
        if not game_round:
            return
        view.show_round(game_round)
        staked = staked_halves(game_round)
        view.stake = dollars_text(staked) if staked else ""
        if SPLIT in game_round.legal:
            view.note = "Split: hold both"  # on every pair, as the rail names every double
        if game_round.legal and not (view.tag or view.note or self.session.profile.holds_made):
            view.tag = HOLD_LESSON
        if game_round.phase == INSURANCE:
            view.message = ("Insurance?", "Costs $" + dollars_text(game_round.bet // 2))
        elif not game_round.legal:
            view.message = verdict(game_round, view)
            if view.message and view.tally and not view.message[1]:
                view.message = (view.message[0], "  ".join(view.tally))
            self.dress_result(view)
        elif game_round.moves == INSURE and table.rules.peeks:
            view.message = ("No blackjack", "Insurance lost")
        if len(game_round.hands) > 1:
            view.tally = ("BET " + view.stake if game_round.legal else net_words(game_round.net),)

    def _fresh_view(self, hidden: "list[int]") -> TableView:
        table, shoe, view = self.table, self.table.shoe, TableView()
        view.least_bet, view.shows_totals = table.least_bet, self.seat.shows_totals
        view.crowd, view.emblem = self._crowd, self._emblem
        if self._crowd:
            self._crowd.clear(self.seat)
        view.rung = len([bet for bet in table.ladder[1:] if bet <= table.chosen_bet])
        if not table.rules.shuffle_every_round:
            discards = shoe.size - shoe.remaining - len(shoe.dealt)
            view.tray = (
                shoe.decks,
                max(0, discards) * bool(table.round or not table.needs_shuffle()),
            )
        if self.seat.count == COUNT_SHOWN and (table.round or view.tray):
            view.count = Count(shoe, hidden)
        self.dress(view)
        return view

    def _step_bet(self, step: int) -> None:
        self.seat.step_bet(step)
        self.ui.sound(sounds.CHIP)
        self._rest()

    def _deal(self) -> None:
        table, before = self.table, self.view
        game_round = self.seat.deal()
        shoe = table.shoe
        is_new_shoe = shoe.remaining + len(shoe.dealt) == shoe.size
        view = self.view = self._fresh_view(shoe.dealt)
        # The round may be over already, and its result must not show yet.
        view.headline, view.tally = before.headline, before.tally * (not table.rules.has_money)
        announce_shuffle = is_new_shoe and self.seat.announces_shuffle
        reveal = Reveal(view, game_round, self.ui.sound, self.seat.pace_ms)
        self._show(reveal, reveal.deal(announce_shuffle))

    def _show(self, reveal: Reveal, beats: "Script") -> None:
        pace_ms, began_ms = self.seat.pace_ms, self.ui.now_ms()

        def script() -> "Script":
            yield from beats
            self._rest()
            # Cards that were skipped get their time now, before they go.
            self._sweep_after(reveal.cards_shown * pace_ms - elapsed_ms(self.ui.now_ms(), began_ms))

        self.ui.animate(script(), bool(pace_ms))

    def _sweep_after(self, owed_ms: int) -> None:
        """A dealer with a pace clears a finished round, unless a screen about it is to come."""
        seat, table = self.seat, self.table
        if seat.pace_ms and table.round and not table.in_play() and seat.due() in ("", SWEEP):
            self._sweep_ms = self.ui.now_ms() + max(0, owed_ms) + _LINGER_CARDS * seat.pace_ms
