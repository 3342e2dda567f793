"""Finds boards, installs the game on them, and examines them."""
