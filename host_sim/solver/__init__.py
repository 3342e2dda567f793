"""Exact expected values, by combinatorial analysis. docs/numbers.md lists the checks.

A rule that has a row in RULES, but none in SOLVED, has figures only at its first choice, which is
"off". To solve it:

1. Apply the rule here. If it changes which moves are allowed, or what a natural pays, change
   `Analysis.table`. If it changes what a finished hand returns, as a five-card Charlie does, change
   `Values`, and add the rule to GAME_OPTIONS in analysis.py.
2. Add it to the end of SOLVED, in the firmware's coach/tables/__init__.py, and run `make generate`.
   That stops if the solver gives the rule no effect.
3. A rule that changes what a finished hand returns also needs its own values on the board, and the
   coach's tests fail until it has them. `table_name` in coach/strategy.py names those tables, and
   tables.py and indices.py fill them. coach/lines.py and coach/last_cards.py value unseen cards.
"""

import os

# The matrices are small, so more threads would only spin. NumPy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
