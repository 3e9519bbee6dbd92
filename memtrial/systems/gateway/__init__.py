"""Lets a third party's package call the run's models."""
