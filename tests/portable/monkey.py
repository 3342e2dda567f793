"""A seeded monkey at the buttons. `make monkey` runs a million edges on each interpreter."""

import sys

from blackjack.board import Board
from blackjack.core.generator import Generator
from blackjack.core.rules import DECK_CHOICES, Rules
from blackjack.core.table import FRESH_STAKE
from blackjack.game.profile import AT_TABLE, SETTINGS, Profile
from blackjack.save import codec
from blackjack.ui.gestures import H, S
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.virtual.handheld import Handheld, MemoryStore
from host_sim.virtual.wires import EIO, ETIMEDOUT
from tests.portable.checked_canvas import CheckedCanvas

EDGES_PER_DEVICE = 1500
RULE_SETS = 128
PAYOUT_HALVES = {"win": 2, "push": 0, "lose": -2, "bust": -2, "surrender": -1}


class CheckedHandheld(Handheld):
    canvas_class = CheckedCanvas


class PowerCutError(Exception):
    pass


class FragileStore(MemoryStore):
    cut = None  # set to whether the next write lands before the power goes

    def write(self, data):
        lands, self.cut = self.cut, None
        if lands is not False:
            self.data = data
        if lands is not None:
            raise PowerCutError


def owed(game_round):
    """What a finished round should pay, worked out afresh from its results."""
    net = 0
    for hand in game_round.hands:
        if hand.result == "blackjack":
            net += hand.bet * (12 if game_round.rules.pays_6_to_5 else 15) // 10
        else:
            net += hand.bet * PAYOUT_HALVES[hand.result] // 2
    return net + game_round.insurance * (2 if game_round.dealer.is_two_card_21() else -1)


class Monkey:
    def __init__(self, seed):
        self.random = Generator(b"monkey %d" % seed)
        self.edges = self.devices = self.rounds = self.power_cuts = 0
        self.screens = set()
        self.rule_sets = set()

    def run(self, edge_count):
        while self.edges < edge_count:
            self.new_device()
            end = min(edge_count, self.edges + EDGES_PER_DEVICE)
            while self.edges < end:
                self.guard(self.act)
            self.store.cut = None
            self.check_at_rest()
            self.find_the_way_out()
        return self

    def summary(self):
        figures = (self.edges, self.rounds, self.power_cuts, len(self.rule_sets), len(self.screens))
        return "%d edges, %d rounds, %d power cuts, %d rule sets, %d kinds of screen" % figures

    def entropy(self):
        return bytes(self.random.below(256) for _ in range(4))

    def new_device(self):
        below = self.random.below
        self.handheld = None
        profile = Profile(self.entropy)
        for name, choices in SETTINGS:
            setattr(profile, name, below(len(choices)))
        profile.mode = int(self.devices % 5 > 0)
        number = self.devices * 37 % RULE_SETS
        flags = [bool(number >> bit & 1) for bit in range(2, 7)]
        profile.casino.change_rules(Rules(DECK_CHOICES[number & 3], *flags))
        profile.casino.idle_bankroll = (15, 40, 1000, 1000, 9999900)[below(5)]
        self.devices += 1
        self.store = FragileStore(codec.encode(profile))
        # Shoes rich in pairs and small cards reach the crowded tables.
        ranks = ((), (), (0, 1), (1, 1, 1, 2), (7, 7, 0, 12))[below(5)]
        cards = [ranks[below(len(ranks))] * 4 + below(4) for _ in range(150 if ranks else 0)]
        board = Board({"CONTROLLER": ("ssd1306", "sh1106")[below(2)]})
        self.handheld = CheckedHandheld(board, self.entropy, self.store, cards)
        self.handheld.after_step = self.check_step
        self.open_ledger()

    def open_ledger(self):
        self.profile = self.handheld.app.profile
        table = self.profile.casino
        self.money = table.idle_bankroll if table.in_play() else table.bankroll
        self.settled = None if table.in_play() else table.round

    def check_step(self):
        app = self.handheld.app
        self.screens.add(type(app.screens[-1]).__name__)
        assert not app.keeper.trouble, "the save did not open"
        table = app.profile.casino
        if app.profile is not self.profile:  # a reset
            assert table.bankroll == FRESH_STAKE
            self.open_ledger()
        game_round = table.round
        staked = 0
        if table.in_play():
            staked = sum(hand.bet for hand in game_round.hands) + game_round.insurance
        elif game_round and game_round is not self.settled:
            self.settled = game_round
            self.money += owed(game_round)
            self.rounds += 1
            self.rule_sets.add((table.rules.name(), table.rules.shuffle_every_round))
        elif self.money < 10 and table.bankroll == FRESH_STAKE:
            self.money = FRESH_STAKE
        assert 0 <= table.bankroll == self.money - staked, "money moved outside a settlement"

    def guard(self, action):
        try:
            action()
        except PowerCutError:
            self.profile.unsaved = True
            self.cut_power()

    def cut_power(self):
        self.power_cuts += 1
        self.store.cut = None
        unsaved = self.profile.unsaved
        before = codec.encode(self.profile)
        self.handheld.app = self.profile = None  # free it first, as a restart would
        self.handheld.power_on()
        after = codec.encode(self.handheld.app.profile)
        assert after == self.store.data, "the save did not come back whole"
        assert unsaved or after == before, "something was shown but never saved"
        self.open_ledger()

    def contact(self, button, pressed, at_ms):
        """One change of a contact, which sometimes bounces."""
        bounces = self.random.below(6) if self.random.below(8) == 0 else 0
        for bounce in range(2 * bounces + 1):
            self.handheld.edge(button, pressed != bool(bounce % 2), at_ms + bounce)
        self.edges += 2 * bounces + 1

    def press(self, button, length_ms, at_ms=0):
        self.contact(button, True, at_ms)
        self.contact(button, False, at_ms + 11 + length_ms)

    def act(self):
        below, handheld = self.random.below, self.handheld
        roll, button = below(1000), below(2)
        length_ms = 0
        if roll < 700:
            length_ms = 5 + below(150)
            self.press(button, length_ms)
        elif roll < 870:
            length_ms = 300 + below(1200)
            self.press(button, length_ms)
        elif roll < 910:  # both at once
            length_ms = below(1000)
            self.press(H, below(length_ms + 1), below(40))
            self.press(S, length_ms, below(40))
        elif roll < 920:  # one sticks while the other is used
            length_ms = 7000
            self.press(button, length_ms)
            self.press(1 - button, 60, below(6500))
        elif roll < 950:
            handheld.wires.faults += tuple(
                ((EIO, ETIMEDOUT)[below(2)], below(30)) for _ in range(1 + below(4))
            )
        elif roll < 955:  # the panel loses power for a while
            handheld.chip.reset()
            handheld.wires.faults += ((EIO, 0),)
            handheld.wires.answers_from_us = handheld.clock.microseconds + below(500) * 1000
            self.press(button, 50)
        elif roll < 960:
            self.cut_power()
        elif roll < 965:
            self.store.cut = bool(button)
        elif roll < 967:
            handheld.run(SLEEP_AFTER_MS + 2000)
        elif roll < 975:  # jump to just before the ticks wrap
            self.check_at_rest()
            handheld.run(SLEEP_AFTER_MS + 2000)
            handheld.clock.microseconds += (
                (-handheld.clock.ticks_ms() - below(3000)) % (1 << 30)
            ) * 1000
        else:
            self.check_at_rest()
        handheld.run(length_ms + (below(100), 400 + below(400), 1500)[below(3)])

    def check_at_rest(self):
        handheld = self.handheld
        handheld.settle()
        while not handheld.panel.online:
            handheld.run(100)
            handheld.settle()
        if not handheld.app.power.asleep:
            assert handheld.picture() == bytes(handheld.canvas.frame()), (
                "the panel is not the frame"
            )

    def find_the_way_out(self):
        """From anywhere, going back and pressing on must reach a table."""
        handheld = self.handheld
        for _ in range(40):
            app = handheld.app
            screen = app.screens[-1]
            if len(app.screens) == 1 and app.profile.place == AT_TABLE:
                return
            items = [item.label for item in getattr(screen, "items", ())]
            goal = [label for label in items if label in ("Play", "Menu")]
            if goal:
                handheld.tap(H if items[screen.selected] == goal[0] else S)
            else:
                handheld.hold(S)
        raise AssertionError("no way out of " + type(screen).__name__)


if __name__ == "__main__":
    print(sys.implementation.name + ":", Monkey(int(sys.argv[2])).run(int(sys.argv[1])).summary())
