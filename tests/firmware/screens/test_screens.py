"""Golden screens. Only `make screens` records them."""

import pytest

from blackjack.gfx.canvas import FONT
from blackjack.save.keeper import CANNOT_SET_ASIDE, CANNOT_WRITE, DAMAGED, NEWER
from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from host_sim.sim.pictures import as_text
from host_sim.text.board_files import board_names, board_source, load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from tests.conftest import ROOT
from tests.helpers.playing import CheckedGame, new_game
from tests.helpers.scenes import SCENES, play_scene
from tests.portable.checked_canvas import CheckedCanvas
from tests.portable.wire_log import wire_digest

GOLDEN = ROOT / "tests" / "golden"


@pytest.mark.parametrize("name", SCENES)
def test_golden(name):
    picture = play_scene(name, kind=CheckedGame).picture()
    assert as_text(picture) == (GOLDEN / f"{name}.txt").read_text()


def test_no_golden_screen_is_orphaned():
    assert {path.stem for path in GOLDEN.iterdir()} == set(SCENES)


@pytest.mark.parametrize(
    ("name", "pages"),
    [("help", 12), ("statistics", 7), ("progress", 6), ("chart", 6), ("tour", 16)],
)
def test_every_page_fits(name, pages):
    game = play_scene(name, kind=CheckedGame)
    assert len({game.do("S").picture() for _ in range(pages + 1)}) == pages


@pytest.mark.parametrize("trouble", [DAMAGED, NEWER, CANNOT_SET_ASIDE, CANNOT_WRITE])
def test_every_notice_fits(trouble):
    game = new_game(kind=CheckedGame)
    game.app.keeper.trouble = trouble
    assert game.do("").shows("OK")


@pytest.mark.parametrize(
    ("x", "y", "fault"),
    [(120, 1, "clipped"), (0, 30, "touches the edge"), (60, 12, "colour line"), (2, 2, "overlaps")],
)
def test_the_checking_canvas_can_fail(x, y, fault):
    canvas = CheckedCanvas(False)
    canvas.text(FONT, "First", 1, 1)
    with pytest.raises(AssertionError, match=fault):
        canvas.text(FONT, "Second", x, y)


def on_both_interpreters(micropython, *arguments):
    code = f"from tests.portable.wire_log import wire_digest; print(wire_digest(*{arguments!r}))"
    return micropython(code).strip(), wire_digest(*arguments)


def test_the_source_puts_the_same_bytes_on_the_wire_on_micropython_for_every_screen(micropython):
    """test_built_game.py does so for every scene, with the game as it is flashed."""
    steps = parse_script(TOUR)
    theirs, ours = on_both_interpreters(micropython, {}, ENTROPY, tour_save(), [], steps)
    assert theirs == ours


@pytest.mark.parametrize("board", board_names())
def test_it_does_so_on_every_board(micropython, board):
    script, cards, options = SCENES["casino_four_results"]
    settings, save = {}, new_game(**options).store.data
    exec(board_source(load_board(board)), {}, settings)
    theirs, ours = on_both_interpreters(
        micropython, settings, ENTROPY, save, parse_cards(cards), parse_script(script)
    )
    assert theirs == ours
