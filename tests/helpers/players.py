"""Puts a learner at the real buttons. It looks inside the game only to read its question."""

from blackjack.game.road import ROAD, stop_numbered

GESTURES = {"H": "H", "S": "S", "Y": "H", "N": "S", "D": "hold:H", "P": "hold:both"}
GESTURES["R"] = "hold:S choose:Surrender"


def dial(game, value):
    """Turns a question's dial to a value in the fewest presses, and answers."""
    screen = game.app.screen
    presses = 0
    while screen.dial != value:
        gap = value - screen.dial
        leaps = not screen.question.choices and gap * (screen.dial or 1) > 0 and abs(gap) > 3
        game.do("hold:both" if leaps else "S" if gap > 0 else "H")
        presses += 1
    game.do("hold:H")
    return presses + 1


def play_visit(game, player, until=("tour_result", "checkout_report")):
    while game.route not in until:
        screen = game.app.screen
        seat = game.app.navigator.screens[0].seat
        if game.route == "tour_question":
            dial(game, player.answer(seat))
            game.do("H")
        elif game.route == "table_choice":
            game.do("S " * player.choose(screen.question) + "H H")
        elif game.route != "tour_table":
            game.do("H")
        elif screen.question():
            game.do(GESTURES[player.move(seat)])
        elif seat.bets and not seat.due() and seat.table.bet != player.bet(seat):
            game.do("S")
        else:
            game.do("H")
    return game


def take_the_tour(game, player):
    """From the title, going straight to each test. It ends at the last one's result."""
    game.do("S choose:Tour")
    for stop in map(stop_numbered, ROAD):
        play_visit(game.do("H choose:Test"), player)
        game.do("hold:S" if not stop.hands else "H" * (stop.number != ROAD[-1]))
    return game
