"""Starts Pico Blackjack at power-on. Hold both buttons to skip it."""

from blackjack.ports.launcher import launch

launch()
