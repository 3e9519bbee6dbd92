"""The proofs that a query must pass to be kept. Generation and `validate` run the same code.

Start at `queries.py`, which has the checks themselves. They read a persona's `history.py`, which holds its
memory and the doubts that the audits (`audit.py`, `cell_audit.py`, `background.py`) raised about it.
"""
