"""The coach plays the board's own core, many times over."""
