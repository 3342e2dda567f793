"""Scripts that are sent to a board and run there. They need nothing installed."""
