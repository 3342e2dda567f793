"""Exact expected values, by combinatorial analysis. docs/numbers.md lists the checks."""

import os

# The matrices are small, so more threads would only spin. NumPy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
