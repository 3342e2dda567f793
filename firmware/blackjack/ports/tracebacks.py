"""Gives a traceback the source's own lines. A flashed board has them joined and renamed."""


def in_source_lines(traceback: str) -> str:
    try:
        starts = __import__("blackjack.lines", None, None, ("STARTS",)).STARTS
    except (ImportError, MemoryError):  # it was installed as source, or there is no room
        return traceback
    lines = traceback.split("\n")
    for place, line in enumerate(lines):
        pieces = line.split('"')  # as in: File "blackjack.c", line 3121, in b
        name = "".join(pieces[1:2]).strip("/").replace("/", ".").split(".py")[0]  # or it is a path
        if len(pieces) == 3 and name in starts:
            digits = pieces[2][len(", line ") :].split(",")[0]
            start, module = max([each for each in starts[name] if each[0] < int(digits)])
            lines[place] = '  File "%s", line %d' % (module, int(digits) - start)
    return "\n".join(lines)
