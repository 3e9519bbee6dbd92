"""The ways to reach a system: in this process, in a child, over HTTP or over MCP."""
