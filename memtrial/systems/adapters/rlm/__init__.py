"""The `rlm` system."""
