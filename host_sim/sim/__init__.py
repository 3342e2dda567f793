"""The simulator on a computer: its window, its terminal view and its pictures."""
