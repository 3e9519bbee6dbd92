"""Writes a dataset in which the test chooses every session, gold fact and query."""

import json
from datetime import timedelta
from pathlib import Path

from tests.support.scoring import START, write_lines


class History:
    """One persona. Its sessions are p-s0, p-s1 and so on, and each of `texts` is one of them.

    A query about logs stands apart from them, so a system is never given the query's own session. With
    `are_logs=False` it is a session like any other, as in generated data.
    """

    def __init__(self, texts=(), name="p", are_logs=True):
        self.name, self.now, self.are_logs = name, START, are_logs
        self.sessions, self.memories, self.queries = [], [], []
        for text in texts:
            self.add(text)

    def add(self, *texts, days_later=0):
        """Adds a session, in which the user and the assistant take turns."""
        self.now += timedelta(days=days_later)
        number = len(self.sessions) - len(self.queries)
        self.sessions.append(self._session(f"s{number}", texts, "logs"))

    def fact(self, *stated_in, value="a value", **fields):
        """Adds a memory whose evidence is in the sessions with these numbers, and returns its id."""
        memory_id = f"{self.name}-m{len(self.memories)}"
        evidence = [{"session_id": f"{self.name}-s{n}", "turn": 0, "quote": value} for n in stated_in]
        self.memories.append(
            {"id": memory_id, "persona_id": self.name, "kind": "project", "attribute": memory_id}
            | {"text": value, "value": value, "evidence": evidence, **fields}
        )
        return memory_id

    def ask(self, *texts, gold=(), after=None, **fields):
        """Adds a query, the last of `texts`, after so many sessions or else after all so far."""
        session = self._session(f"asks{len(self.queries)}", [*texts, "A reply."], "question")
        ids = [each["id"] for each in self.sessions]
        following = f"{self.name}-s{after}"
        self.sessions.insert(ids.index(following) if following in ids else len(ids), session)
        self.queries.append(
            {"id": f"{self.name}-q{len(self.queries)}", "persona_id": self.name, "session_id": session["id"]}
            | {"turn": len(texts) - 1, "type": "static_retrieval", "gold": list(gold), "stale": []}
            | {"reference": "A reply.", **fields}
        )

    def _session(self, name, texts, origin):
        turns = [{"role": ("user", "assistant")[n % 2], "text": text} for n, text in enumerate(texts)]
        place = {"id": f"{self.name}-{name}", "persona_id": self.name, "project_id": "project"}
        return place | {
            "time": self.now.isoformat(),
            "turns": turns,
            "origin": origin if self.are_logs else None,
        }


def write_histories(*histories, folder="histories"):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    plans = [{"persona_id": each.name, "projects": [{"id": "project"}]} for each in histories]
    write_lines(folder / "blueprints.jsonl", plans)
    for table in ("sessions", "memories", "queries"):
        write_lines(folder / f"{table}.jsonl", [row for each in histories for row in getattr(each, table)])
    (folder / "manifest.json").write_text(json.dumps({"format_version": 1}), encoding="utf-8")
    return folder
