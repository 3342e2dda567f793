"""Questions for the person at the keyboard."""

import sys


def has_terminal() -> bool:
    return sys.stdin.isatty()


def ask(question: str) -> str | None:
    """The answer in lower case, or None once the input has ended."""
    print(question, end=" ", flush=True)
    line = sys.stdin.readline()
    if not (line and has_terminal()):
        print()
    return line.strip().lower() if line else None


def agrees(question: str, by_default: bool) -> bool:
    answer = ask(f"{question} {'[Y/n]' if by_default else '[y/N]'}")
    return answer in ("y", "yes") or (by_default and answer == "")
