"""What the doctor says: printed as it goes, and kept for a bug report."""

import textwrap

_MARGIN = 9


class Findings:
    def __init__(self) -> None:
        self.problems = 0
        self._kept: list[str] = []

    def fine(self, text: str) -> None:
        self._say("ok", text)

    def problem(self, text: str) -> None:
        self.problems += 1
        self._say("PROBLEM", text)

    def judge(self, is_fine: bool, figure: str, advice: str) -> None:
        if is_fine:
            self.fine(figure)
        else:
            self.problem(f"{figure} {advice}")

    def note(self, text: str) -> None:
        """Neither good nor bad."""
        self._say("", text)

    def hint(self, text: str) -> None:
        """For the person at the board, and left out of the report."""
        print(_line("", text), flush=True)

    def for_the_report(self, text: str) -> None:
        self._kept.append(_line("", text))

    def report(self) -> str:
        """Indented, which Markdown shows as it is, whatever the text holds."""
        return textwrap.indent("\n".join(self._kept), "    ")

    def _say(self, verdict: str, text: str) -> None:
        self._kept.append(_line(verdict, text))
        print(self._kept[-1], flush=True)


def _line(verdict: str, text: str) -> str:
    return verdict.ljust(_MARGIN) + f"\n{'':{_MARGIN}}".join(text.rstrip().splitlines())
