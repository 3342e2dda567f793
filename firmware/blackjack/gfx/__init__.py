"""The canvas, fonts, art and widgets. Imports only core."""
