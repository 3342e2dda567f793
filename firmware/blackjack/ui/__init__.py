"""Gestures, screens and drawing. Knows no pin and no runtime."""
