"""`play`: the simulator, in a window, in the terminal or by script."""

from argparse import Namespace
from pathlib import Path

from host_sim.commands.options import Option, add_board, seed_number
from host_sim.errors import UserError
from host_sim.outputs import check_output
from host_sim.sim.pictures import Recorder, as_image, as_text
from host_sim.sim.save_files import DiskStore
from host_sim.sim.simulator import fresh_entropy, players_save_path, seeded_entropy
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import Handheld

EXAMPLE = '--script "H S hold:S wait:500" --screenshot menu.png'


def add_options(option: Option) -> None:
    add_board(option)
    option("--terminal", action="store_true", help="play here, not in a window")
    option("--seed", type=seed_number, help="deal the same cards every time")
    option("--cards", help="deal these first: yours, the dealer's, yours, the hole card, ...")
    option("--save", type=Path, metavar="FILE", help="keep the game in this file")
    option("--script", help="press buttons unseen: H, S, hold:H, hold:S, wait:MS, down:H, up:H")
    option("--screenshot", type=Path, metavar="F.png", help="write the last screen")
    option("--record", type=Path, metavar="F.gif", help="film the script")


def run(arguments: Namespace) -> None:
    headless = arguments.script is not None or bool(arguments.screenshot or arguments.record)
    if headless and arguments.terminal:
        raise UserError("--terminal does not go with --script, --screenshot or --record")
    steps = parse_script(arguments.script or "")
    for path, suffix in ((arguments.screenshot, ".png"), (arguments.record, ".gif")):
        if path:
            check_output(path, suffix)
    handheld = _build_handheld(arguments, headless)
    if not headless:
        _play_live(handheld, arguments.terminal)
        return
    recorder = None
    if arguments.record:
        handheld.settle()
        recorder = Recorder(handheld)
    handheld.perform(steps)
    if recorder:
        recorder.save(arguments.record)
    if arguments.screenshot:
        as_image(handheld.picture()).save(arguments.screenshot, "PNG")
    if not (recorder or arguments.screenshot):
        print(as_text(handheld.picture()), end="")


def _build_handheld(arguments: Namespace, headless: bool) -> Handheld:
    board = load_board(arguments.board or "pico")
    # The simulated panel is mounted the right way up, whatever the real one is.
    board.turn_screen = False
    cards = parse_cards(arguments.cards or "")
    repeatable = headless or arguments.seed is not None
    path = arguments.save
    if path and path.exists() and not path.is_file():
        raise UserError(f"--save needs a file, and {path} is not one")
    if not path and not repeatable and arguments.cards is None:
        path = players_save_path()
    entropy = seeded_entropy(arguments.seed or 0) if repeatable else fresh_entropy
    return Handheld(board, entropy, DiskStore(path) if path else None, cards)


def _play_live(handheld: Handheld, in_terminal: bool) -> None:
    if not in_terminal:
        from host_sim.sim.window import has_display, play_in_window

        if has_display():
            play_in_window(handheld)
            return
    from host_sim.sim.terminal import play_in_terminal

    play_in_terminal(handheld)
