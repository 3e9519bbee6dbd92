"""The scenario format, its checks and drafting, and the built-in YAML files."""
