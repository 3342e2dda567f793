"""The simulator in lines of plain text, for a screen reader."""

import re
import sys

from host_sim.errors import UserError
from host_sim.sim.simulator import wall_ms
from host_sim.text.script import Step, parse_script
from host_sim.text.words import quoted
from host_sim.virtual.handheld import NoSuchRowError
from host_sim.words.narrator import Narrator, gestures_of
from host_sim.words.phrases import plain
from host_sim.words.tracing import TracedHandheld

HOW_TO_PLAY = (
    "Type h or s to tap that button, then Enter. Type d to hold H, m to hold S, or p to hold both. "
    "You can also type what a button does, or a choice's name. "
    "Enter alone reads the whole screen, a question mark says this again, and q quits."
)
_HOLDS = {"d": "hold:H", "m": "hold:S", "p": "hold:both"}
_LEAST_THOUGHT_MS = 300  # the game takes a quicker press for a slip
_MOST_THOUGHT_MS = 80_000  # a stopwatch gives up before this
_TAP_ROOM_MS = 150


def play_in_lines(handheld: TracedHandheld) -> None:
    narrator = Narrator(handheld)

    def listen() -> None:
        handheld.app.power.wake(handheld.clock.ticks_ms())  # there is no panel to spare
        narrator.listen()

    handheld.after_step = listen
    handheld.settle()
    _say([HOW_TO_PLAY, *narrator.take_news()])
    while True:
        asked_ms = wall_ms()
        line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace")
        typed = line.strip().lstrip("\ufeff")
        if not line or typed.lower() in ("q", "quit"):
            return
        if typed in ("", "?"):
            _say([HOW_TO_PLAY] if typed else narrator.screen())
            continue
        try:
            for step in _steps(handheld, typed):
                _think(handheld, int(wall_ms() - asked_ms))
                handheld.perform([step])
                _say(narrator.take_news() or ["Nothing has changed."])
                asked_ms = wall_ms()
        except (UserError, NoSuchRowError) as error:
            _say([f"{error}."])


def _say(lines: list[str]) -> None:
    print(*lines, sep="\n", end="\n\n", flush=True)


def _steps(handheld: TracedHandheld, typed: str) -> list[Step]:
    screen = handheld.app.screen
    if plain(typed) and plain(typed) in map(plain, screen.names()):
        return [("choose", typed)]
    for gesture, label in gestures_of(screen):
        if typed.lower() in (label.lower(), re.sub(r" \d+$", "", label.lower())):  # "deal 10"
            return [gesture]
    script = re.sub(r"\b(tap|hold|choose) +", r"\1:", typed.lower())
    if "choose:" not in script:
        script = " ".join(_HOLDS.get(word, word) for word in script.split())
    try:
        steps = parse_script(script)
    except UserError:
        steps = []
    if not steps or any(action in ("down", "up") for action, _ in steps):
        raise UserError(f"{quoted(typed)} does nothing here. Type a question mark for help")
    return steps


def _think(handheld: TracedHandheld, thought_ms: int) -> None:
    """Time passes, so that a drill's stopwatch is true. It stops short of anything timed, such as
    a dealer's sweep, so that a press always answers what was last said."""
    due_ms = handheld.app.screen.tick(handheld.clock.ticks_ms())
    most_ms = _MOST_THOUGHT_MS if due_ms is None else max(0, due_ms - _TAP_ROOM_MS)
    handheld.run(min(max(thought_ms, _LEAST_THOUGHT_MS), most_ms))
