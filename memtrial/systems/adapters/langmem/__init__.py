"""The `langmem` system."""
