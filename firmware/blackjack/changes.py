"""Finds where two buffers differ, without a Python loop over their bytes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Buffer = bytes | bytearray | memoryview


def changed_runs(old: "Buffer", new: "Buffer", gap: bytes) -> "list[tuple[int, int]]":
    """The (start, end) of each run of changes. `gap` is as many zeros as may part two runs."""
    # A loop over a frame's bytes takes 29 ms on a Pico. Long integers do the work in C.
    difference = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    marks = difference.to_bytes(len(new), "little").rstrip(b"\0")
    length = len(marks)
    runs = []
    end = 0
    while end < length:
        start = length - len(marks[end:].lstrip(b"\0"))
        end = marks.find(gap, start)
        if end < 0:
            end = length
        runs.append((start, end))
    return runs
