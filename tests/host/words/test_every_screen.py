"""Every screen says something, and none says a card early. No wording is pinned here."""

import random
import re
from collections import Counter

import pytest

from blackjack.core.cards import DECK_SIZE
from blackjack.gfx.cards import FULL_SIZE, SMALL_SIZE
from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from host_sim.text.board_files import load_board
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import MemoryStore
from host_sim.words.phrases import spoken
from tests.helpers.listening import HeardGame
from tests.helpers.playing import new_game
from tests.helpers.scenes import CASINO, SCENES, crowd_of, play_scene

RANKS = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
FACES = {size.picture(card): card for size in (FULL_SIZE, SMALL_SIZE) for card in range(DECK_SIZE)}


def named(words):
    return Counter(re.findall(rf"\ban? ({RANKS})\b", words.lower()))


def ranks(cards):
    return Counter(RANKS.split("|")[card // 4] for card in cards)


def seen(game, game_round):
    """While cards move, those that are drawn; at rest, those of the round that lie face up."""
    if game.app.ui.animator.script:
        return ranks(FACES[each] for each, *_ in game.canvas.trace.pictures if each in FACES)
    cards = [card for hand in (game_round.dealer, *game_round.hands) for card in hand.cards]
    cards += [what for *_, what in game_round.events if isinstance(what, int)]
    return ranks(cards) - ranks(game_round.hidden)


def check_that_it_speaks(game):
    *scene, buttons = game.narrator.screen()
    assert re.search("[a-z]{3}", " ".join(scene)), game.route
    assert re.fullmatch(r"((Tap|Hold) (H|S|H or S|both): [^.]+\. ?)+|A press skips this\.", buttons)
    assert all(re.fullmatch(r"[A-Z0-9$].*[.!?]", line) for line in scene), scene


@pytest.mark.parametrize("name", SCENES)
def test_a_golden_scene_speaks_and_names_no_hidden_card(name):
    game = play_scene(name, kind=HeardGame)
    check_that_it_speaks(game)
    game_round = getattr(game.app.screen, "round", game.round)
    if game_round and (game_round.hidden or game.app.ui.animator.script):
        in_prose = named(spoken(" ".join(text for text, *_ in game.canvas.trace.texts)))
        assert not named(game.words()) - in_prose - seen(game, game_round)


def test_every_route_speaks_on_the_benchmarks_tour():
    game = HeardGame(load_board("pico"), lambda: ENTROPY, MemoryStore(tour_save()))
    for step in parse_script(TOUR):
        game.perform([step])
        game.narrator.take_news()
        if not game.app.ui.stale:
            check_that_it_speaks(game)


@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk_always_has_words(seed):
    game = new_game(seed=seed, kind=HeardGame, speed=3).do("S" + " S" * 2 * seed)
    for step in random.Random(seed).choices(["H", "S", "hold:H", "hold:S"], [5, 5, 1, 1], k=150):
        game.hear(step)
        check_that_it_speaks(game)


def heard_and_drawn(cards, settings):
    """For each step of a round: its news, the whole screen in words, and what is on the canvas."""
    game, steps = new_game(cards, kind=HeardGame, **settings).do("H"), []

    def note():
        game.narrator.listen()
        if not game.app.ui.stale:
            words = game.narrator.take_news(), game.narrator.screen()
            steps.append((words, bytes(game.canvas.frame())))

    game.after_step = note
    game.do("H H S")
    return steps


@pytest.mark.parametrize(
    ("settings", "shoes"),
    [
        (CASINO, ("5S 9D 4H TC 2D", "5S 9D 4H 8C 2D")),
        (CASINO, ("5S 9D 4H 3C 2D 5C", "5S 9D 4H 3C 2D KC")),
        (CASINO, ("5S KD 4H AC", "5S KD 4H 7C")),
        (crowd_of(1), ("TS 5S 9D 2H 4H TC 7D", "TS 5S 9D 2H 4H TC KD")),
    ],
    ids=["hole card", "draw", "natural", "another's card"],
)
def test_two_shoes_sound_the_same_until_they_look_different(settings, shoes):
    steps = list(zip(*(heard_and_drawn(each, settings) for each in shoes), strict=False))
    first_heard = next(place for place, (a, b) in enumerate(steps) if a[0] != b[0])
    first_drawn = next(place for place, (a, b) in enumerate(steps) if a[1] != b[1])
    assert first_heard >= first_drawn
