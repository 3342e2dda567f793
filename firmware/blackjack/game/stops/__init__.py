"""A file for each stop of the Tour, and its pictures beside it. game/road.py lists them."""
