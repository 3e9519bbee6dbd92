"""Memory servers that speak the Model Context Protocol, each described by a mapping in YAML."""
