"""Trials of a judge or a system, before it is trusted."""
