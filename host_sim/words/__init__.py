"""The screen in words, for the simulator and the page. All of it also runs on MicroPython.

It reads what the canvas was asked to draw, so a new screen of text, lists, cards, big figures or
stars needs nothing here. The table's words come from its view, in table.py.
"""
