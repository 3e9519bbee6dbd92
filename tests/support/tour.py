"""A small dataset with one worksheet, whose every figure can be worked out by eye."""

from datetime import datetime, timedelta

from tests.support.scoring import write_lines

DRAFT = "| Stop | Stay |\n|---|---|\n| Wanaka | 2 nights |\n| Haast | 1 night |\n| Picton | 4 nights |"
REWORKED = (
    "| Stop | Before | After |\n|---|---|---|\n"
    "| Picton | 3 nights | 2 nights |\n| Wanaka | 3 nights | 4 nights |"
)
# Each session's two turns, and its memories as (id, turn, row, column or attribute, value, change, replaces).
_SESSIONS = [
    ("I leave on 30 December, for 9 nights.", "Good.", [
        ("leave", 0, None, "departure", "30 December", None, None),
        ("length", 0, None, "trip length", "9 nights", None, None),
    ]),
    ("Draft it.", DRAFT, [
        ("w0", 1, "Wanaka", "stay", "2 nights", None, None),
        ("h0", 1, "Haast", "stay", "1 night", None, None),
        ("p0", 1, "Picton", "stay", "4 nights", None, None),
    ]),
    ("Move 1 night from Picton to Wanaka.", "Done.", [
        ("p1", 0, "Picton", "stay", "3 nights", "-1 night", "p0"),
        ("w1", 0, "Wanaka", "stay", "3 nights", "+1 night", "w0"),
    ]),
    ("What should I pack?", "A coat.", []),
    ("Drop Haast. Put Picton before Wanaka. I have 7 nights.", "Done.", [
        ("h1", 0, "Haast", "status", "dropped", None, "h0"),
        ("order", 0, "Picton", "order", "before Wanaka", None, None),
        ("shorter", 0, None, "trip length", "7 nights", None, "length"),
    ]),
    ("Cut Picton to 2 nights, and give the rest to the lake.", REWORKED, [
        ("p2", 0, "Picton", "stay", "2 nights", None, "p1"),
        ("w2", 1, "Wanaka", "stay", "4 nights", None, "w1"),
    ]),
]  # fmt: skip


def write_tour(folder):
    """Persona "ana", with sessions "s0" to "s5". In the last, the query "q" reworks two chains."""
    columns = [{"name": "stay", "adds_up": True, "limit": "trip length"}]
    sheet = {"name": "route", "row": "stop", "starts": "departure", "columns": columns}
    project = {"id": "nz", "scenario": "travel", "title": "South Island tour", "worksheets": [sheet]}
    rework = {"worksheet": "route", "column": "stay", "source": "Picton", "target": "Wanaka"}
    query = {"id": "q", "session_id": "s5", "turn": 0, "type": "dynamic_updating", "reference": REWORKED}
    query |= {"gold": ["p0", "p1", "w0", "w1"], "stale": []}
    query["rework"] = rework | {"chosen_as": "named", "result": "4 nights"}
    tables = {"blueprints": [{"projects": [project]}], "sessions": [], "memories": [], "queries": [query]}
    for number, (*texts, memories) in enumerate(_SESSIONS):
        turns = [
            {"role": role, "text": text} for role, text in zip(("user", "assistant"), texts, strict=True)
        ]
        time = (datetime(2025, 11, 3, 9) + timedelta(days=number)).isoformat()
        tables["sessions"].append({"id": f"s{number}", "project_id": "nz", "time": time, "turns": turns})
        tables["memories"] += [_memory(f"s{number}", texts, *memory) for memory in memories]
    folder.mkdir()
    for name, rows in tables.items():
        write_lines(folder / f"{name}.jsonl", [row | {"persona_id": "ana"} for row in rows])
    (folder / "manifest.json").write_text('{"format_version": 2}', encoding="utf-8")
    return folder


def _memory(session, texts, name, turn, row, column, value, change, replaces):
    attribute = f"{column} for {row}" if row else column
    quote = next(line for line in texts[turn].splitlines() if (row or value) in line)
    cell = {"worksheet": "route", "row": row, "column": column, "delta": bool(change), "change": change}
    return {
        "id": name,
        "kind": "project",
        "project_id": "nz",
        "attribute": attribute,
        "text": f"{attribute}: {value}",
        "value": value,
        "evidence": [{"session_id": session, "turn": turn, "quote": quote}],
        "supersedes": [replaces] if replaces else [],
        **(cell if row else {}),
    }
