"""Small benchmarks, systems and a stand-in model for the tests of scoring."""

import json
import re
from datetime import datetime, timedelta

import pytest

from memtrial import Case
from memtrial.records import GoldPoint
from tests.support.datasets import Files
from tests.support.model_server import ModelServer, skip_waits

ASK = "How much is kept there?"
START = datetime(2023, 5, 8, 9, 30)


def case(**fields):
    point = GoldPoint(text="The budget is $900.", sessions=("s1",), value="$900", stale_values=("$500",))
    defaults = {
        "id": "q",
        "type": "static_retrieval",
        "scenario": "travel",
        "text": "What can we spend?",
        "time": START,
        "after": 2,
        "gold": (point,),
        "reference": "You have $900 to spend.",
    }
    return Case(**defaults | fields)


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def write_dataset(folder, *, personas=1, sessions=7, types=("static_retrieval",) * 2, blanks=False):
    """Session N says that locker N holds $N00, and the last session asks about one locker for each type.

    Ids are such as "p0-s1" and "p0-q1". In session 1, $100 replaces the $55 that session 0 gave.
    """
    tables = {"blueprints": [], "sessions": [], "memories": [], "queries": []}
    for persona in (f"p{number}" for number in range(personas)):
        projects = [{"id": "move", "scenario": "moving"}]
        tables["blueprints"].append({"persona_id": persona, "projects": projects})
        facts = [(1, "$55"), *((number, f"${number}00") for number in range(1, sessions - 1))]
        for number, (locker, value) in enumerate(facts):
            said = f"As of yesterday locker{locker} holds {value}."
            tables["sessions"].append(_session(persona, number, [said, "Noted."]))
            tables["memories"].append(_memory(persona, number, said, value))
        turns = []
        for number, kind in enumerate(types, 1):
            locker = 1 + (number - 1) % (sessions - 2)
            tables["queries"].append(_query(persona, number, kind, locker, sessions - 1))
            if blanks:
                skill, value = ("unsaid", "unknown") if kind == "abstention" else ("lookup", f"${locker}00")
                tables["queries"][-1] |= {"skill": skill, "blanks": [{"ask": ASK, "value": value}]}
            turns += [f"What is in locker{locker}?", "Let me see."]
        tables["sessions"].append(_session(persona, sessions - 1, turns))
    folder.mkdir(parents=True)
    for name, rows in tables.items():
        write_lines(folder / f"{name}.jsonl", rows)
    (folder / "manifest.json").write_text(json.dumps({"format_version": 1 + blanks}), encoding="utf-8")
    return folder


def write_hurdles(folder):
    """Of five queries, 1 to 3 are `pasted`, and 1 and 4 have a `correction`. p0-slip is retracted."""
    files = Files(write_dataset(folder, types=("static_retrieval",) * 5, blanks=True))
    hurdles = (["pasted", "correction"], ["pasted"], ["pasted"], ["correction"], [])
    for query, own in zip(files.queries, hurdles, strict=True):
        query["hurdles"] = own
    files.memory("p0-m1").update(said_as="the same as the deposit", anchor="p0-m5")
    files.queries[0]["gold"].append("p0-m5")
    slip = files.memory("p0-m4") | {"id": "p0-slip", "value": "$40", "status": "retracted"}
    write_lines(folder / "queries.jsonl", files.queries)
    write_lines(folder / "memories.jsonl", [*files.memories, slip])
    return folder


def _session(persona, number, texts):
    return {
        "id": f"{persona}-s{number}",
        "persona_id": persona,
        "project_id": "move",
        "time": (START + timedelta(days=number)).isoformat(),
        "turns": [{"role": ("user", "assistant")[n % 2], "text": text} for n, text in enumerate(texts)],
    }


def _memory(persona, number, said, value):
    return {
        "id": f"{persona}-m{number}",
        "persona_id": persona,
        "kind": "project",
        "attribute": "locker",
        "text": said,
        "value": value,
        "evidence": [{"session_id": f"{persona}-s{number}", "turn": 0, "quote": said}],
        "supersedes": [f"{persona}-m0"] if number == 1 else [],
    }


def _query(persona, number, kind, locker, session):
    answerable = kind != "abstention"
    return {
        "id": f"{persona}-q{number}",
        "persona_id": persona,
        "session_id": f"{persona}-s{session}",
        "turn": 2 * (number - 1),
        "type": kind,
        "gold": [f"{persona}-m{locker}"] if answerable else [],
        "stale": [f"{persona}-m0"] if answerable and locker == 1 else [],
        "reference": f"It holds ${locker}00." if answerable else "You never said.",
    }


def write_longmemeval(path, questions):
    """`questions` are (id, type, answer)."""
    said = [{"role": "user", "content": "The race was on 7 May.", "has_answer": True}]
    instances = [
        {
            "question_id": question_id,
            "question_type": kind,
            "question": "When was the race?",
            "question_date": "2023/06/01 (Thu) 10:00",
            "answer": answer,
            "haystack_session_ids": ["answer_1", "filler_1"],
            "haystack_dates": ["2023/05/08 (Mon) 10:00", "2023/05/09 (Tue) 10:00"],
            "haystack_sessions": [said, [{"role": "user", "content": "Hello."}]],
            "answer_session_ids": ["answer_1"],
        }
        for question_id, kind, answer in questions
    ]
    path.write_text(json.dumps(instances), encoding="utf-8")
    return path


class Notebook:
    """Returns each session that has the query's last word, newest first."""

    def __init__(self):
        self.sessions = []

    def reset(self, user):
        self.sessions = []

    def add(self, user, session):
        self.sessions.append(session)

    def search(self, user, query, time, context, k):
        word = query.split()[-1].strip("?") + " "
        items = [{"text": s["turns"][0]["text"], "sessions": [s["id"]]} for s in reversed(self.sessions)]
        return [item for item in items if word in item["text"]]


def between(tag, text):
    return text.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0].strip()


def fields_of(call):
    return list(call.schema["properties"]) if call.schema else []


def careful_model(call):
    """Answers with its first memory, and judges by whether the reference's figures are there."""
    fields = fields_of(call)
    if not fields:
        best = between("memories", call.user).splitlines()[0]
        return "I don't know." if best == "(none)" else best.partition("] ")[2]
    if "working" in fields:
        amounts = re.findall(r"\$\d+", between("memories", call.user) or between("reply", call.user))
        return json.dumps(dict.fromkeys(fields, amounts[0] if amounts else "unknown"))
    if "support" in fields:
        shown = between("memories", call.user)
        covered = all(value in shown for value in re.findall(r"\$\d+", call.user.partition("Facts:")[2]))
        return json.dumps(dict.fromkeys(fields, covered) | {"reason": "Looked.", "support": 2 * covered})
    answer = between("answer", call.user)
    reference = re.search(r"Reference.*?: (.*)", call.user)
    wanted = re.findall(r"\$\d+|\d+ May", reference[1]) if reference else ["don't know"]
    right = all(each in answer for each in wanted)
    if "verdict" in fields:
        return json.dumps({"reason": "Compared.", "verdict": "correct" if right else "incorrect"})
    return json.dumps({"reason": "Compared.", "score": 3 if right else 0 if "$" in answer else 1})


@pytest.fixture(autouse=True)
def no_keys(monkeypatch, tmp_path):
    """No test may reach a provider through the developer's environment or .env file."""
    for provider in ("OPENAI", "GEMINI", "GOOGLE", "GOOGLE_GEMINI"):
        for setting in ("API_KEY", "BASE_URL"):
            monkeypatch.delenv(f"{provider}_{setting}", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def server(monkeypatch):
    skip_waits(monkeypatch)
    with ModelServer(careful_model) as running:
        yield running


@pytest.fixture
def data(tmp_path):
    return write_dataset(tmp_path / "data")
