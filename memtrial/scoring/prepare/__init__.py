"""Step 1: the systems, models and queries of a run."""
