"""When to try, how often, and when to stop."""
