"""Strategy, odds and counting. Imports only core."""
