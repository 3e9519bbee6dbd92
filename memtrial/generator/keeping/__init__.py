"""Keeps memory after each session: extraction, the schedule and dedup."""
