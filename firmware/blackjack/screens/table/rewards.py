"""What a round can bring beside money: a trophy, or a new place to sit."""

from blackjack.game.profile import CASINO_MODE
from blackjack.game.seat import Seat
from blackjack.game.trophies import award
from blackjack.screens.table.view import TableView
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.screens.table.next_place import Goal


def reward(
    seat: Seat, view: TableView, ui: Stage, goal: "Goal | None"
) -> "tuple[Goal | None, bool]":
    """Returns the Casino's next place, and whether a reward now hides the cards."""
    table, scripts = seat.table, []
    won = award(seat) if table.round and not table.in_play() else []
    if won:
        from blackjack.screens.trophy_painter import celebrate

        scripts.append(celebrate(view, won, ui.sound))
    best = seat.session.profile.statistics[CASINO_MODE].best_bankroll
    if seat.mode == CASINO_MODE and (not goal or 0 < goal[0] <= best):
        from blackjack.screens.table.next_place import find_goal, unveil

        if goal:
            scripts.append(unveil(seat, view, ui, goal[2]))
        goal = find_goal(seat.session)
        if not table.in_play():
            view.tag = goal[1]
            ui.redraw()
    if scripts:
        ui.animate((beat for script in scripts for beat in script), True)
    return goal, bool(scripts)
