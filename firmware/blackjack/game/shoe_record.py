"""How the Casino's present shoe has gone, for the report at its end."""

from blackjack.game.record import Field, Part, SignedField, declared_bytes


class ShoeRecord(Part):
    NUMBER = 12
    rounds = Field(8)  # those that were watched included
    mistakes = Field(8)
    stray_bets = Field(16)
    mistakes_cents = SignedField(32)
    net = SignedField(32)  # in dollars, of any rounds that an older release saved
    unchecked_moves = Field(8)
    hints = Field(8)
    rounds_watched = Field(8)
    net_halves = SignedField(32)  # of the rest
    LENGTH = declared_bytes()
