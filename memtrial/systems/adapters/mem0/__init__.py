"""The `mem0` system."""
