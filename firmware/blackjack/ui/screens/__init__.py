"""One module for each screen.

Screens import each other where they open one: the board then loads only what is used.
"""
