"""Named fields over the bytes of a save. No other module shifts or masks them.

A record lists its fields in the order in which they lie, lowest bit first, and ends with
`LENGTH = declared_bytes()`. A number that is too large for its field stops at the field's limit.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    class Profile(Protocol):
        parts: dict[int, bytearray]

    Data = bytearray | memoryview
    Entry = Any  # a number, or a record

_declared_bits = [0]  # of the record whose class is being made


def _declare(bits: int) -> int:
    """Returns where that many more bits begin."""
    _declared_bits[0] += bits
    return _declared_bits[0] - bits


def declared_bytes() -> int:
    bits, _declared_bits[0] = _declared_bits[0], 0
    return (bits + 7) // 8


class Record:
    LENGTH = 0

    def __init__(self, data: "Data | None" = None) -> None:
        self.data = data or bytearray(self.LENGTH)

    def clear(self) -> None:
        self.data[:] = bytes(self.LENGTH)


class Part(Record):
    """A record that is a part of the save, under a NUMBER that never changes."""

    NUMBER = 0

    def __init__(self, profile: "Profile") -> None:
        self.data = profile.parts.get(self.NUMBER) or bytearray()
        if len(self.data) != self.LENGTH:
            raise ValueError("part %d has a new length; run `make generate`" % self.NUMBER)


class Field:
    """A number of that many bits."""

    is_signed = False

    def __init__(self, bits: int, first_bit: int = -1) -> None:
        self.bits = bits
        self.first_bit = _declare(bits) if first_bit < 0 else first_bit

    def __get__(self, record: "Record | Row", _kind: object = None) -> int:
        first, bits = self.first_bit, self.bits
        value = int.from_bytes(record.data[first // 8 : (first + bits + 7) // 8], "little")
        if (first | bits) % 8:
            value = value >> first % 8 & (1 << bits) - 1
        return value - (1 << bits) if self.is_signed and value >> bits - 1 else value

    def __set__(self, record: "Record | Row", value: int) -> None:
        first, bits, value = self.first_bit, self.bits, int(value)
        if value >> bits - self.is_signed:  # it is negative, or too large
            limit = 1 << bits - self.is_signed
            value = max(-limit * self.is_signed, min(value, limit - 1)) % (1 << bits)
        start, end = first // 8, (first + bits + 7) // 8
        if (first | bits) % 8:
            others = int.from_bytes(record.data[start:end], "little")
            value = others & ~((1 << bits) - 1 << first % 8) | value << first % 8
        record.data[start:end] = value.to_bytes(end - start, "little")


class SignedField(Field):
    is_signed = True


class Several:
    """That many records of one kind, or numbers of that many bits. They begin at a whole byte."""

    def __init__(self, count: int, kind: "type[Record] | int") -> None:
        self.count, self.kind = count, kind
        bits = count * (kind if isinstance(kind, int) else 8 * kind.LENGTH)
        self._start = _declare(bits) // 8
        self._end = self._start + (bits + 7) // 8

    def __get__(self, record: Record, _kind: object = None) -> "Row":
        return Row(memoryview(record.data)[self._start : self._end], self.count, self.kind)


class Row:
    """What `Several` gives: a list of a fixed length, whose entries lie in the record."""

    def __init__(self, data: memoryview, count: int, kind: "type[Record] | int") -> None:
        self.data, self._count, self._kind = data, count, kind

    def __iter__(self) -> "Iterator[Entry]":
        for place in range(self._count):
            yield self[place]

    def __getitem__(self, place: int) -> "Entry":
        kind = self._kind
        if not 0 <= place < self._count:
            raise IndexError(place)
        if isinstance(kind, int):
            return Field(kind, place * kind).__get__(self)
        return kind(self.data[place * kind.LENGTH : (place + 1) * kind.LENGTH])

    def __setitem__(self, place: int, value: int) -> None:
        assert isinstance(self._kind, int)
        Field(self._kind, place * self._kind).__set__(self, value)

    def used(self) -> "list[Entry]":
        """Of whole bytes. The entries up to the last that is not empty."""
        width = len(self.data) // self._count
        return [self[place] for place in range(-(-len(bytes(self.data).rstrip(b"\0")) // width))]

    def insert(self, place: int) -> "Entry":
        """Of whole bytes. Makes an empty entry there, and the last falls off the end."""
        width = len(self.data) // self._count
        self.data[place * width :] = bytes(width) + bytes(self.data[place * width : -width])
        return self[place]

    def remove(self, place: int) -> None:
        """Of whole bytes. An empty entry comes in at the end."""
        width = len(self.data) // self._count
        self.data[place * width :] = bytes(self.data[(place + 1) * width :]) + bytes(width)
