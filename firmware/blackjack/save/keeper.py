"""Loads the profile, and saves it when it has changed. It never overwrites an unopened save."""

from blackjack.game.profile import Profile
from blackjack.save import codec
from blackjack.save.frame import NewerSaveError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Store(Protocol):
        """Every method may raise OSError."""

        def read(self) -> bytes:
            """The save, or no bytes if there is none."""

        def write(self, data: bytes) -> None:
            """Replaces the save. A power cut leaves the old one or the new.

            The keeper uses `data` again, so keep only a copy of it.
            """

        def set_aside(self) -> None:
            """Keeps the present save where `write` will not touch it."""


# What the screen must report.
DAMAGED, NEWER, CANNOT_SET_ASIDE, CANNOT_WRITE = range(1, 5)
_USUAL_SAVE_BYTES = 1650  # with every record in use


class Keeper:
    def __init__(self, store: "Store", entropy: "Callable[[], bytes]") -> None:
        self.trouble = 0  # whoever reports it clears it
        self._store = store
        self._entropy = entropy
        self._stand_in: Profile | None = None  # for a save that is still in the store's way
        self._write_failed = False
        self._buffer = bytearray(_USUAL_SAVE_BYTES)  # made now, while the heap has so large a piece
        self._checksum: bytes | bytearray = b""  # of the profile as it was loaded, or last written

    def load(self) -> Profile:
        try:
            data = self._store.read()
            if data:
                try:
                    self._checksum = data[-4:]
                    return codec.decode(data, self._entropy)
                except ValueError as error:
                    self.trouble = NEWER if isinstance(error, NewerSaveError) else DAMAGED
                self._store.set_aside()
        except OSError:
            self.trouble = CANNOT_SET_ASIDE
            self._stand_in = Profile(self._entropy)
        profile = self._stand_in or Profile(self._entropy)
        self._checksum = b"" if self._stand_in else codec.encode(profile)[-4:]
        return profile

    def save(self, profile: Profile) -> None:
        """After a reset the profile is another, and may replace whatever is stored."""
        if profile is self._stand_in:
            return
        data = self._buffer
        codec.encode_into(data, profile)
        if data[-4:] == self._checksum:
            return
        try:
            self._store.write(data)  # type: ignore[arg-type]
            self._checksum = data[-4:]
            self._write_failed = False
        except OSError:
            if not self._write_failed:  # once for each spell of trouble
                self.trouble = CANNOT_WRITE
            self._write_failed = True
