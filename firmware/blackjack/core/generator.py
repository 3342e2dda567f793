"""xoshiro128++ (Blackman and Vigna, 2019), computed in 16-bit halves.

MicroPython allocates for integers over 30 bits, so no value here grows past 25.
Saves hold this state: the sequence must never change.
"""

STATE_WORDS = 8
_WARM_UP_STEPS = 12


class Generator:
    def __init__(self, entropy: bytes = b"") -> None:
        # Low half, then high half, of each 32-bit word. Any start but all zeros will do.
        self.state = [0x79B9, 0x9E37, 0x6A88, 0x243F, 0x5162, 0xB7E1, 0xE667, 0x6A09]
        self.stir(entropy)

    def stir(self, entropy: bytes) -> None:
        """Mixes bytes into the state. No bytes, no change."""
        if not entropy:
            return
        for index, byte in enumerate(entropy):
            self.state[index // 2 % STATE_WORDS] ^= byte << index % 2 * 8
            if index % 16 == 15:
                self.bits()  # or a repeated block would cancel itself
        if not any(self.state):
            self.state[0] = 1
        for _ in range(_WARM_UP_STEPS):
            self.bits()

    def bits(self) -> int:
        """The low 16 bits of the next output."""
        low0, high0, low1, high1, low2, high2, low3, high3 = self.state
        low_sum = low0 + low3
        high_sum = (high0 + high3 + (low_sum >> 16)) & 0xFFFF
        output = ((low_sum << 7 | high_sum >> 9) + low0) & 0xFFFF

        low2 ^= low0
        high2 ^= high0
        low3 ^= low1
        high3 ^= high1
        state = self.state
        state[0] = low0 ^ low3
        state[1] = high0 ^ high3
        state[2] = low1 ^ low2
        state[3] = high1 ^ high2
        state[4] = low2 ^ (low1 << 9 & 0xFFFF)
        state[5] = high2 ^ ((high1 << 9 | low1 >> 7) & 0xFFFF)
        state[6] = (low3 & 0x1F) << 11 | high3 >> 5
        state[7] = (high3 & 0x1F) << 11 | low3 >> 5
        return output

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, each equally likely. The limit is at most 65536."""
        unbiased = 0x10000 - 0x10000 % limit
        while True:
            number = self.bits()
            if number < unbiased:
                return number % limit
