"""The table, and what can be asked for there."""
