"""Decides whether a context delivers a gold point: exactly for quoted text, by estimate for rewritten text.

Start at `verdict.py`. It finds quotes with `context.py`. Rewritten text is cut into clauses by
`statements.py`, and `value_finder.py` reads those with the help of `spans.py` and `cues.py`.
"""
