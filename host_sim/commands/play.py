"""`play`: the simulator, in a window, in the terminal, in words or by script."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from pathlib import Path

from host_sim.commands.options import Option, add_board, seed_number
from host_sim.errors import UserError
from host_sim.outputs import check_distinct, check_output, real_path
from host_sim.sim.dropped_modules import forgotten_state
from host_sim.sim.lines import play_in_lines
from host_sim.sim.pictures import as_text, save_screenshot
from host_sim.sim.recorder import Recorder
from host_sim.sim.save_files import DeferredStore, DiskStore, locked, refuse_other_files
from host_sim.sim.simulator import fresh_entropy, players_save_path
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from host_sim.text.script import parse_script
from host_sim.virtual.entropy import seeded_entropy
from host_sim.virtual.handheld import MODES, Handheld, NoSuchRowError
from host_sim.words.narrator import Narrator
from host_sim.words.tracing import TracedHandheld

EXAMPLE = '--script "H S hold:S wait:500" --screenshot menu.png'


def add_options(option: Option) -> None:
    add_board(option)
    option("--mode", type=str.lower, choices=list(MODES), help="start there")
    option("--challenge", metavar="CODE", help="play those twenty hands; one to four digits")
    option("--terminal", action="store_true", help="play here, not in a window")
    option("--words", action="store_true", help="say the screen in lines of plain text")
    option("--seed", type=seed_number, help="deal the same cards every time")
    option("--cards", help="deal these first: yours, the dealer's, yours, the hole card, ...")
    option("--save", type=Path, metavar="FILE", help="keep the game in this file")
    steps = "H, S, hold:H, hold:S, hold:both, choose:Name, wait:MS, down:H, up:H"
    option("--script", help=f"press buttons unseen: {steps}")
    option("--screenshot", type=Path, metavar="F.png", help="write the last screen")
    option("--record", type=Path, metavar="F.gif", help="film the script")


def run(arguments: Namespace) -> None:
    if arguments.words and arguments.terminal:
        raise UserError("--words prints lines and --terminal draws, so give only one of them")
    if arguments.script is not None or arguments.screenshot or arguments.record:
        _run_script(arguments)
    else:
        _run_live(arguments)
    for name in forgotten_state():
        print(f"{name} has changed, but a board drops that module and forgets it", file=sys.stderr)


def _run_script(arguments: Namespace) -> None:
    if arguments.terminal:
        raise UserError("--terminal does not go with --script, --screenshot or --record")
    steps = parse_script(arguments.script or "")
    save, screenshot, film = arguments.save, arguments.screenshot, arguments.record
    check_distinct({"--save": save, "--screenshot": screenshot, "--record": film})
    for path, suffix in ((screenshot, ".png"), (film, ".gif")):
        if path:
            check_output(path, suffix)
    switch_on = _prepare(arguments, seeded_entropy(arguments.seed or 0))
    with _claimed(save):
        store = DeferredStore(save) if save else None
        handheld = switch_on(store)
        if film:
            handheld.settle()
            recorder = Recorder(handheld)
        try:
            handheld.perform(steps)
        except NoSuchRowError as error:
            raise UserError(str(error)) from None
        if store:
            store.commit()
    if film:
        recorder.save(film)
    if screenshot:
        save_screenshot(screenshot, handheld.picture())
    if arguments.words:
        while handheld.app.ui.stale:  # a script may end between a press and its picture
            handheld.step()
        print(*Narrator(handheld).screen(), sep="\n")
    elif not (film or screenshot):
        print(as_text(handheld.picture()), end="")


def _run_live(arguments: Namespace) -> None:
    seed, save = arguments.seed, arguments.save
    if not save and seed is None and arguments.cards is None:
        save = players_save_path()
    switch_on = _prepare(arguments, fresh_entropy if seed is None else seeded_entropy(seed))
    with ExitStack() as stack:
        # Nobody asked for the player's own save. If it cannot be written, the screen says so.
        with nullcontext() if arguments.save else suppress(OSError):
            stack.enter_context(_claimed(save))
        handheld = switch_on(DiskStore(save) if save else None)
        if arguments.words:
            play_in_lines(handheld)
        else:
            _play_live(handheld, arguments.terminal)


def _prepare(
    arguments: Namespace, entropy: Callable[[], bytes]
) -> Callable[[DiskStore | None], TracedHandheld]:
    """Checks the options before any file is touched."""
    board = load_board(arguments.board or "pico")
    # The simulated panel is mounted the right way up, whatever the real one is.
    board.turn_screen = False
    cards = parse_cards(arguments.cards or "")
    code = arguments.challenge
    if code is not None and not re.fullmatch("[0-9]{1,4}", code.strip()):
        raise UserError(f"a challenge's code is one to four digits, not {code[:20]!r}")
    if code is not None and (arguments.mode or cards):
        raise UserError("--challenge deals its own cards, so it does not go with --mode or --cards")

    def switch_on(store: DiskStore | None) -> TracedHandheld:
        handheld = TracedHandheld(board, entropy, store, cards, mode=arguments.mode)
        if code is not None:
            handheld.open_challenge(int(code))
        return handheld

    return switch_on


def _claimed(save: Path | None) -> AbstractContextManager[None]:
    if not save:
        return nullcontext()
    # Whatever lies in the player's own place was a save, however little of it is left.
    if real_path(save) != real_path(players_save_path()):
        refuse_other_files(save)
    return locked(save)


def _play_live(handheld: Handheld, in_terminal: bool) -> None:
    if not in_terminal:
        from host_sim.sim.window import has_display, play_in_window

        if has_display():
            play_in_window(handheld)
            return
    from host_sim.sim.terminal import play_in_terminal

    play_in_terminal(handheld)
