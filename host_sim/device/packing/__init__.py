"""Turns the readable firmware into what a board can load quickly and hold in little memory."""
