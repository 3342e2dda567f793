"""Plays the game by its buttons, and reads the panel as a person would."""

from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from blackjack.core.cards import DECK_SIZE, card_name
from blackjack.game.casino import CasinoSeat
from blackjack.game.classic import ClassicSeat
from blackjack.game.profile import Profile
from blackjack.game.session import Session
from blackjack.gfx import art
from blackjack.gfx.canvas import FONT, SMALL
from blackjack.gfx.cards import FULL_SIZE, SMALL_SIZE
from blackjack.save import codec
from blackjack.screens import routes
from host_sim.sim.pictures import pixels, unpack
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from host_sim.virtual.entropy import seeded_entropy
from host_sim.virtual.handheld import Handheld, MemoryStore
from tests.portable.checked_canvas import CheckedCanvas
from tests.portable.state import state_of

COUNTERS = (
    "rounds", "won", "lost", "pushed", "naturals", "best_bankroll", "decisions", "good_decisions",
    "streak", "longest_win_streak", "longest_loss_streak",
)  # fmt: skip
ROUTES = dict(line.split() for line in routes.ROUTES.strip().splitlines())


def columns_of(picture, height):
    """For each y and x, that many pixels downwards, as one number."""
    return _columns_of(picture.astype(bool).tobytes(), picture.shape, height)


@lru_cache(maxsize=512)
def _columns_of(data, shape, height):
    picture = np.frombuffer(data, bool).reshape(shape)
    return sliding_window_view(picture, height, axis=0) @ (1 << np.arange(height))


def places(screen, template):
    """Each (x, y) at which a template is on the screen."""
    height, width = template.shape
    columns, (wanted,) = columns_of(screen, height), columns_of(template, height)
    ys, xs = np.nonzero(columns[:, : columns.shape[1] - width + 1] == wanted[0])
    for offset in range(1, width):
        if len(xs):
            matches = columns[ys, xs + offset] == wanted[offset]
            ys, xs = ys[matches], xs[matches]
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


@cache
def card_marks(size):
    """The rank, and the part of the suit, that the tightest overlap leaves in view."""
    return {card: unpack(size.picture(card))[1:17, 1:8] for card in range(DECK_SIZE)}


class Panel:
    """Reads a picture."""

    def __init__(self, picture):
        self.picture = lambda: picture

    def find(self, text):
        """Where the text is on the panel, in either font and either colour."""
        screen = pixels(self.picture())
        found = []
        for font in (FONT, SMALL):
            if all(map(font.glyph, text.encode())) and font.width(text) <= 128:
                template = unpack(font.picture(text))
                found += places(screen, template) + places(screen, 1 - template)
        return found

    def shows(self, *texts):
        return all(self.find(text) for text in texts)

    def rail(self, side):
        """A test for words on one side of the rail."""
        return lambda text: any(y >= 56 and (x >= 64) == side for x, y in self.find(text))

    def cards(self):
        """The dealer's face-up cards and the player's, as names."""
        screen = pixels(self.picture())
        found = sorted(
            {
                (x, y > 18, card_name(card))
                for size in (FULL_SIZE, SMALL_SIZE)
                for card, mark in card_marks(size).items()
                for x, y in places(screen, mark)
            }
        )
        return tuple(" ".join(name for _, lower, name in found if lower == row) for row in (0, 1))

    def totals(self):
        """The dealer's big figures, and the player's."""
        screen = pixels(self.picture())[:, :17]
        found = sorted(
            (x, y, str(digit))
            for digit in range(10)
            for x, y in places(screen, unpack((7, 11, art.DIGITS[14 * digit :][:14])))
        )
        return tuple(int("".join(d for _, y, d in found if (y > 18) == row) or 0) for row in (0, 1))


class Game(Handheld, Panel):
    def do(self, script):
        self.perform(parse_script(script))
        return self

    @property
    def profile(self):
        return self.app.session.profile

    @property
    def route(self):
        name = type(self.app.screen).__name__
        return next(route for route, path in ROUTES.items() if path.endswith(":" + name))

    @property
    def round(self):
        return self.profile.table.round


class CheckedGame(Game):
    canvas_class = CheckedCanvas


def overhear(game, script):
    """For each step: the time, what went on the wire, the piezo, and the panel afterwards."""
    steps, transfers = [], []
    game.wires.listener = transfers.append

    def note():
        steps.append((game.clock.microseconds, b"".join(transfers), game.tone_hz, game.picture()))
        transfers.clear()

    game.after_step = note
    game.do(script)
    return steps


def same_profile(first, second):
    return state_of(first) == state_of(second)


def seat_of(profile):
    """For preparing a save with a round in it."""
    return (ClassicSeat, CasinoSeat)[profile.mode](Session(profile, bytes))


def by_the_chart(seat):
    game_round = seat.table.round
    return seat.chart().advise(game_round.hand, game_round.dealer.cards[0], game_round.legal)


def saved_game(prepare=None, **settings):
    profile = Profile(bytes)
    for name, value in settings.items():
        if name == "stars":
            profile.stars[: len(value)] = value
        else:
            assert hasattr(profile, name), name
            setattr(profile, name, value)
    if prepare:
        prepare(profile)
    return codec.encode(profile)


def new_game(cards="", seed=1, board="pico", save=None, store=None, kind=Game, **settings):
    """A handheld that has just been switched on. `prepare=` may edit its profile first."""
    if save is None:
        save = saved_game(**settings) if settings else b""
    board = load_board(board) if isinstance(board, str) else board
    return kind(board, seeded_entropy(seed), store or MemoryStore(save), parse_cards(cards))
