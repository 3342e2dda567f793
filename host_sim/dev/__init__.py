"""Tools for working on the game: the art packer, generators, the emulator and the benchmark."""
