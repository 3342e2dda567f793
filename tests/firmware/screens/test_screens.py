"""Golden screens. Only `make screens` records them."""

import pytest

from blackjack.gfx.canvas import FONT
from blackjack.save.keeper import CANNOT_SET_ASIDE, CANNOT_WRITE, DAMAGED, NEWER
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


def wired_scene(name, board):
    """The arguments of `wire_digest`."""
    script, cards, options = SCENES[name]
    settings = {}
    exec(board_source(load_board(board)), {}, settings)
    save = new_game(**options).store.data or options.get("save", b"")
    return settings, save, parse_cards(cards), parse_script(script)


@pytest.mark.parametrize(
    "scenes",
    [
        [(name, "pico") for name in SCENES],
        [("casino_four_results", board) for board in board_names()],
    ],
    ids=["every scene", "every board"],
)
def test_micropython_puts_the_same_bytes_on_the_wire(micropython, tmp_path, scenes):
    """In one process, since compiling the game takes longer than playing a scene."""
    games = {scene: wired_scene(*scene) for scene in scenes}
    (listed := tmp_path / "games").write_text("".join(f"{game!r}\n" for game in games.values()))
    code = "from tests.portable.wire_log import wire_digest\n"
    code += f"for line in open({str(listed)!r}): print(wire_digest(*eval(line)))"
    theirs = dict(zip(games, micropython(code).splitlines(), strict=True))
    assert theirs == {scene: wire_digest(*game) for scene, game in games.items()}
