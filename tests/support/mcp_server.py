"""A small MCP memory server, made with the official SDK. Given a port, it serves HTTP and not stdio."""

import json
import os
import sys

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("notes", version="1.2", log_level="CRITICAL")
notes: dict[str, list[dict]] = {}


@server.tool()
def remember(text: str, source: str, day: str = "", owner: str = "") -> str:
    if (fatal := os.environ.get("DIES_AT")) and fatal in text:
        os._exit(3)
    notes.setdefault(owner, []).append({"text": text, "source": source, "day": day})
    return "Stored."


@server.tool(structured_output=False)
def find(words: str, limit: int, owner: str = "") -> str:
    """Notes that hold the last word, the latest first."""
    word = words.split()[-1].strip("?")
    if word == os.environ.get("REFUSES"):
        raise ToolError(f"the key {os.environ['NOTES_KEY']} is spent")
    hits = [note for note in reversed(notes.get(owner, [])) if word in note["text"]]
    return json.dumps({"hits": hits[:limit]})


@server.tool()
def forget(owner: str = "") -> str:
    notes.pop(owner, None)
    return "Forgotten."


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
