"""Loads and saves the profile, and never overwrites a save that it could not open."""

from blackjack.save import codec
from blackjack.save.profile import Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Store(Protocol):
        """Every method may raise OSError."""

        def read(self) -> bytes:
            """The save, or no bytes if there is none."""

        def write(self, data: bytes) -> None:
            """Replaces the save. A power cut leaves the old one or the new."""

        def set_aside(self) -> None:
            """Keeps the present save where `write` will not touch it."""


# What went wrong, for the screen to report.
DAMAGED, NEWER, CANNOT_SET_ASIDE, CANNOT_WRITE = range(1, 5)


class Keeper:
    def __init__(self, store: "Store", entropy: "Callable[[], bytes]") -> None:
        self.trouble = 0  # whoever reports it clears it
        self._store = store
        self._entropy = entropy
        self._may_write = True
        self._write_failed = False

    def load(self) -> Profile:
        try:
            data = self._store.read()
            if data:
                try:
                    return codec.decode(data, self._entropy)
                except ValueError as error:
                    self.trouble = NEWER if isinstance(error, codec.NewerSaveError) else DAMAGED
                self._store.set_aside()
        except OSError:
            self.trouble = CANNOT_SET_ASIDE
            self._may_write = False
        return Profile(self._entropy)

    def save(self, profile: Profile) -> None:
        profile.unsaved = False
        if not self._may_write:
            return
        try:
            self._store.write(codec.encode(profile))
        except OSError:
            if not self._write_failed:
                self.trouble = CANNOT_WRITE
            self._write_failed = True

    def reset(self) -> Profile:
        """A new profile. The player asked for it, so it may replace whatever is stored."""
        self._may_write = True
        profile = Profile(self._entropy)
        profile.unsaved = True
        return profile
