"""A seeded monkey at the buttons. `make monkey` runs a million edges on each interpreter."""

from blackjack.board import Board
from blackjack.core.generator import Generator
from blackjack.core.rules import RULES, Rules
from blackjack.core.table import FRESH_STAKE, MOST_OTHERS
from blackjack.game.choices import count_choices
from blackjack.game.profile import (
    AT_TABLE,
    AT_TOUR,
    CHECKOUT,
    LEAST_BETS,
    SETTINGS,
    TOUR_MODE,
    OwnTable,
    Profile,
)
from blackjack.game.session import Session
from blackjack.game.visit_record import VisitRecord
from blackjack.save import codec
from blackjack.ui.gestures import BOUNCE_MS, H, S
from blackjack.ui.navigation import jump
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.virtual.handheld import Handheld, MemoryStore
from host_sim.virtual.wires import EIO, ETIMEDOUT
from tests.portable.checked_canvas import CheckedCanvas
from tests.portable.state import state_of

EDGES_PER_DEVICE = 500
MOST_CHOICES = 12  # of a row, with room for a notice after each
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
            self.data = bytes(data)
        if lands is not None:
            raise PowerCutError


def owed(game_round):
    """The half dollars that a finished round should pay, worked out afresh from its results."""
    net = 0
    for hand in game_round.hands if game_round.bet else ():
        if hand.result == "blackjack":
            net += hand.bet * game_round.rules.natural_tenths // 10
        else:
            net += hand.bet * PAYOUT_HALVES[hand.result] // 2
    return net + game_round.insurance * (2 if game_round.dealer.is_two_card_21() else -1)


def amounts(screen):
    """Whatever a screen has that a gesture can raise or lower."""
    bet = [screen.table.bet] if hasattr(screen, "table") else []
    dials = getattr(screen, "_digits", []) + getattr(screen, "_bets", [])
    return bet + dials + [getattr(screen, "dial", 0)]


class Monkey:
    def __init__(self, seed):
        self.random = Generator(b"monkey %d" % seed)
        self.edges = self.devices = self.rounds = self.power_cuts = 0
        self.handheld = None
        self.screens = set()
        self.lowered = set()  # the labels that say less, whose gestures have been tried
        self.turned = set()  # the rows that have been turned all the way round
        self.choices = set()  # of rules, under which a round has been settled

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
        figures = (self.edges, self.rounds, self.power_cuts, len(self.choices), len(self.screens))
        return (
            "%d edges, %d rounds, %d power cuts, %d choices of rule, %d kinds of screen" % figures
        )

    def entropy(self):
        return bytes(self.random.below(256) for _ in range(4))

    def new_device(self):
        below = self.random.below
        self.switch_off()
        self.handheld = None
        profile = Profile(self.entropy)
        session = Session(profile, self.entropy)
        for name, _ in sorted(SETTINGS):
            session.change(name, below(CHECKOUT if name == "venue" else count_choices(name)))
        profile.mode = int(self.devices % 5 > 0)
        if self.devices % 2:  # the ledger is the Casino's, so half of the devices start there
            profile.place = AT_TABLE
        profile.stars[:] = bytes([below(4) for _ in profile.stars])
        session.change_least_bet(LEAST_BETS[session.profile.stakes])
        rules = Rules()
        for option, _, _, choices in RULES:
            choice = self.devices // 2 if option == "decks" else below(len(choices))  # each in turn
            rules = rules.changed(option, choices[choice % len(choices)][0])
        session.change_rules(rules)
        session.change_others(below(MOST_OTHERS + 1) * below(2))
        OwnTable(profile).rules.data[:] = rules.as_bytes()
        if profile.place == AT_TOUR:  # a stop and a stage, for which the game sets the table
            VisitRecord(profile).stop, VisitRecord(profile).is_test = 1 + below(16), below(2)
        profile.casino.idle_bankroll = (15, 60, 1000, 1000, 9999900)[below(5)]
        self.devices += 1
        self.store = FragileStore(codec.encode(profile))
        # Shoes rich in pairs and small cards reach the crowded tables.
        ranks = ((), (), (0, 1), (1, 1, 1, 2), (7, 7, 0, 12))[below(5)]
        cards = [ranks[below(len(ranks))] * 4 + below(4) for _ in range(150 if ranks else 0)]
        board = Board({"CONTROLLER": ("ssd1306", "sh1106")[below(2)]})
        self.handheld = CheckedHandheld(board, self.entropy, self.store, cards)
        self.handheld.after_step = self.check_step
        # This save names a stop but lacks its table, which the game has just laid.
        self.handheld.app.ui.may_be_unsaved = profile.place == AT_TOUR
        if self.devices % 4 == 1:
            self.handheld.app.navigator.go(jump(("home", "trainer", "tour", "challenge")[below(4)]))
        self.open_ledger()

    def switch_off(self):
        """Frees the game and its screens' code, as a restart would."""
        if self.handheld:
            navigator = self.handheld.app.navigator
            navigator.screens.clear()
            navigator.drop_modules()
            self.handheld.app = self.profile = None

    def open_ledger(self):
        self.profile = self.handheld.app.session.profile
        table = self.profile.casino
        self.money = table.round.opening_bankroll if table.in_play() else table.halves
        self.settled = None if table.in_play() else table.round

    def check_step(self):
        app = self.handheld.app
        self.screens.add(type(app.screen).__name__)
        assert not app.keeper.trouble, "the save did not open"
        table = app.session.profile.casino
        if app.session.profile is not self.profile:  # a reset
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
            assert game_round.bet == 2 * table.chosen_bet, "the round was not for the bet"
            seats = [game_round] + getattr(game_round, "others", [])
            hands = [game_round.dealer] + [hand for seat in seats for hand in seat.hands]
            cards = sorted([card for hand in hands for card in hand.cards])
            assert cards == sorted(table.shoe.dealt), "a card was dealt to nobody"
            self.choices.update(table.rules.options().items())
        elif self.money < 20 and table.bankroll == FRESH_STAKE:
            self.money = 2 * FRESH_STAKE
        assert 0 <= table.halves == self.money - staked, "money moved outside a settlement"

    def guard(self, action):
        try:
            action()
        except PowerCutError:
            self.handheld.app.ui.may_be_unsaved = True
            self.cut_power()

    def cut_power(self):
        self.power_cuts += 1
        self.store.cut = None
        unsaved = self.handheld.app.ui.may_be_unsaved
        before = state_of(self.profile)
        self.switch_off()
        self.handheld.power_on()
        after = state_of(self.handheld.app.session.profile)
        for state in (before, after):  # the Tour lays these out afresh: its money is endless
            del state["tables"][TOUR_MODE]["least_bet"], state["tables"][TOUR_MODE]["idle_bankroll"]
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
            self.press(H, max(below(length_ms + 1), button * length_ms), below(40))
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
            length_ms = 150
            self.press(button, 50, 3 * BOUNCE_MS)  # sooner, it could pass for the last one's bounce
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
        elif roll < 985:
            self.try_less()
        else:
            self.wander()
        handheld.run(length_ms + (below(100), 400 + below(400), 1500)[below(3)])

    def wander(self):
        """Chooses a few rows by name, since the deep screens are a long way off by chance."""
        handheld = self.handheld
        for _ in range(3):
            self.check_at_rest()
            names = handheld.app.screen.names()
            if names:
                handheld.choose(names[self.random.below(len(names))])
                self.turn_round()
        self.try_less()

    def try_less(self):
        """No gesture whose label says less makes anything more."""
        self.check_at_rest()
        handheld, screen = self.handheld, self.handheld.app.screen
        for gesture, label in enumerate(screen.labels()):
            if label in ("BET-", "LESS") or (label[:1] == "-" and label[1:].isdigit()):
                self.lowered.add(label)
                for _ in range(3):  # often enough to meet the least
                    before = amounts(screen)
                    (handheld.hold if gesture % 2 else handheld.tap)(gesture // 2)
                    assert all(a <= b for a, b in zip(amounts(screen), before)), (
                        label + " made more"
                    )
                    if screen.labels()[gesture] != label:
                        return

    def turn_round(self):
        """No setting is a one-way door: the gesture that changes it also brings it back."""
        handheld, screen = self.handheld, self.handheld.app.screen
        if screen.labels()[0] != "CHANGE" or not hasattr(screen, "rows"):
            return
        _, name, value, _ = screen.rows()[screen.selected]
        if name == "Least bet" and self.profile.casino.is_broke():
            return  # it cannot be paid
        before = [getattr(self.profile, setting) for setting, _ in SETTINGS[:-1]]
        for _ in range(MOST_CHOICES):
            self.check_at_rest()
            handheld.tap(H)  # which also closes a notice
            if handheld.app.screen is screen and screen.rows()[screen.selected][2] == value:
                after = [getattr(self.profile, setting) for setting, _ in SETTINGS[:-1]]
                assert after == before, name + " changed another setting for good"
                self.turned.add(name)
                return
        raise AssertionError(name + " cannot be changed back")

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
        """From anywhere, going back must reach the title."""
        handheld = self.handheld
        for _ in range(60):
            screen = handheld.app.screen
            if type(screen).__name__ == "TitleScreen":
                return
            exits = [name for name in screen.names() if name in ("Home", "Menu", "Leave")]
            if exits:
                handheld.choose(exits[0])
            else:
                handheld.hold(S)
        raise AssertionError("no way out of " + type(screen).__name__)
