"""The rules of the game. Imports nothing outside itself."""
