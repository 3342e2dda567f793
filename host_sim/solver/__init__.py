"""Exact expected values, by combinatorial analysis. docs/numbers.md explains the method."""
