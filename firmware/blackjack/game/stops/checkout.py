"""The check-out, as the last stop on the map. Its table is the player's own."""

from blackjack.game.stop import Stop


class ThisStop(Stop):
    place = "The check-out"
    topic = "Ready for your\nown table?"
    hands = 0
