"""Menus make way for a large screen, and come back as they were left."""

import pytest

from blackjack.screens import routes
from blackjack.ui.gestures import H
from tests.helpers.playing import ROUTES, new_game
from tests.helpers.scenes import TOUR, traveller


def open_screens(game):
    return [type(screen).__name__.removesuffix("Screen") for screen in game.app.navigator.screens]


def test_every_route_that_stands_alone_exists():
    assert set(routes.ALONE) <= set(ROUTES)


def test_each_menu_comes_back_in_turn_with_its_selection():
    game = new_game(prepare=traveller).do(f"{TOUR} choose:Lake_Tahoe choose:Learn")
    assert open_screens(game) == ["Lesson"]
    for screen, name in (("Stop", "Learn"), ("Tour", "Lake Tahoe"), ("Home", "Tour")):
        assert open_screens(game.do("hold:S")) == [screen]
        assert game.app.screen.names()[game.app.screen.selected] == name


def test_the_table_stays_beneath_and_a_notice_does_not_bring_its_menu_back():
    game = new_game().do("S choose:Casino hold:S choose:Places hold:H H")
    assert open_screens(game) == ["Table", "Places", "Notice"]
    assert open_screens(game.do("H")) == ["Table", "Places"]
    assert open_screens(game.do("hold:S")) == ["Table", "CasinoMenu"]
    assert open_screens(game.do("hold:S")) == ["Table"]


def test_a_jump_forgets_the_menus_that_were_put_away():
    game = new_game().do(f"{TOUR} H choose:Practise hold:S choose:Menu choose:Tour")
    assert open_screens(game.do("hold:S")) == ["Home"]
    assert game.route == "home" != game.do("hold:S").route


def test_nothing_is_kept_for_a_screen_that_has_closed():
    game = new_game().do("S choose:Casino")
    navigator = game.app.navigator
    before = (list(navigator._modules), list(navigator._openings))
    game.do("hold:S choose:Places hold:H H H hold:S hold:S")
    assert (navigator._modules, navigator._openings) == before


@pytest.mark.parametrize("failures", [1, 2])
def test_a_save_that_finds_no_room_is_tried_once_more(failures):
    game = new_game().do("")
    write, errors = game.store.write, [MemoryError] * failures

    def write_if_there_is_room(data):
        if errors:
            raise errors.pop()
        write(data)

    game.store.write = write_if_there_is_room
    if failures == 2:
        with pytest.raises(MemoryError):
            game.tap(H)
    else:
        assert game.do("H").picture() == new_game(save=game.store.data).do("").picture()
