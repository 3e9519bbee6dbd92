"""One try at a call, for each provider."""
