"""Serves the run's models to a third party's package, through OpenAI's API on loopback.

The package's calls are thereby counted and journalled, it can use a local embedder, and it holds no real key.
"""
