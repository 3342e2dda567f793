"""The Tour: its map, its lessons and its tables."""
