"""Runs against runs, judges against judges, and figures against limits."""
