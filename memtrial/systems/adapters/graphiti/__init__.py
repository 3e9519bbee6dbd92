"""The `graphiti` system."""
