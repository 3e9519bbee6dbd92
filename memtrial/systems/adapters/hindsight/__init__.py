"""The `hindsight` system."""
