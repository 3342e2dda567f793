"""Real firmware on an emulated RP2040 (rp2040py), for `make test-pico` and `make bench`."""
