"""What each move is worth. `make generate` writes these from the solver."""
