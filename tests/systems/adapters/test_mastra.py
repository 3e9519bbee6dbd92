"""The real Mastra packages, with their model and embedder at the loopback server."""

import json
import re

import pytest

from memtrial import InputError, ModelError
from memtrial.systems.adapters import mastra
from tests.support.model_server import Fault, ModelServer, ToolCall
from tests.support.scoring import between, write_dataset, write_lines
from tests.support.systems import assert_conforms, score_system, score_with_items

MISSING = mastra.missing_runtime()
PACKAGES = mastra.packages_folder()
OBSERVING = "mastra-observational[message_tokens=1]"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING.what}. Run: {MISSING.fix}" if MISSING else ""),
]


def note_taker(call):
    """Copies what it is told into the working memory, or into notes. It condenses notes to the last."""
    if call.texts:
        return "OK"
    if call.body.get("tools"):
        known = between("working_memory_data", call.system)
        return ToolCall("updateWorkingMemory", {"memory": f"{known}\n{call.user}"})
    if "REFLECT" in call.user:
        latest = re.findall(r"locker\d holds \$\d+", call.user)[-1]
        return f"<observations>\n* Condensed: {latest}\n</observations>"
    history = call.user.partition("New Message History")[2].partition("---")[0]
    month, day, year = re.search(r"(\w+) (\d+) (\d{4}):", history).groups()
    said = " ".join(history.partition("User")[2].partition("): ")[2].split())
    return f"<observations>\nDate: {month} {day}, {year}\n* {said}\n</observations>"


@pytest.fixture(autouse=True)
def installed_packages(monkeypatch):
    """The tests move the cache, to keep their vectors out of the developer's."""
    monkeypatch.setattr(mastra, "packages_folder", lambda: PACKAGES)


@pytest.fixture
def server():
    with ModelServer(note_taker) as running:
        yield running


@pytest.fixture
def data(tmp_path):
    """Four sessions from 8 May 2023, and then a query about locker1, whose $100 replaced $55."""
    return write_dataset(tmp_path / "data", sessions=5, types=("static_retrieval",))


def retrieved(system, server, data, out="run", **settings):
    """The summary, and the items of the only query."""
    run, items = score_with_items(system, server, data, out=out, **settings)
    assert run.summary.systems[system].errors == 0
    return run.summary.systems[system], items["p0-q1"]


def chats(server):
    return [call for call in server.calls if call.texts is None]


@pytest.mark.parametrize("system", ["mastra-recall", "mastra-working", OBSERVING])
@pytest.mark.soak
def test_conforms(system, server):
    assert_conforms(system, server)


def test_recall_ranks_by_similarity_and_shows_neighbours(server, data, tmp_path):
    server.embed = lambda text: [1.0, float("$100" in text or "?" in text), float("Noted" in text)]
    out = tmp_path / "my runs #1 %20 é"
    summary, items = retrieved("mastra-recall", server, data, out, k=2)
    assert items[0].text == "user: As of yesterday locker1 holds $100.\nassistant: Noted."
    assert len(items) == 2
    assert summary.metrics["ndcg@5"] == 1
    assert not chats(server)
    assert list(out.glob("systems/**/*.db"))


def test_a_k_that_its_store_cannot_serve_is_refused_before_anything_is_embedded(server, data):
    with pytest.raises(InputError, match="at most 250"):
        score_system("mastra-recall", server, data, k=251)
    assert not server.calls
    assert retrieved("mastra-recall[k=250]", server, data, k=251)[1]


def test_working_memory_is_rewritten_once_a_session_at_its_simulated_time(server, data):
    summary, (item,) = retrieved('mastra-working[template="# Lockers"]', server, data)
    assert re.findall(r"\$\d+", item.text) == ["$55", "$100", "$200", "$300"]
    days = [re.search(r"(\d+) May 2023", call.system)[1] for call in chats(server)]
    assert days == ["8", "9", "10", "11"]
    assert between("working_memory_template", chats(server)[0].system) == "# Lockers"
    assert summary.usage["by_stage"]["ingestion"]["input_tokens"] > 0
    assert "recall@5" not in summary.metrics


def test_a_model_that_calls_no_tool_is_counted_in_the_results(server, data):
    server.respond = lambda call: "Goodbye."
    summary, items = retrieved("mastra-working", server, data)
    assert not items
    assert summary.warnings[0].startswith("4 of its replies warned: the model made no valid tool call")


def test_below_the_threshold_nothing_is_observed(server, data):
    summary, items = retrieved("mastra-observational", server, data, k=2)
    assert [re.findall(r"\$\d+", item.text) for item in items] == [["$55"], ["$100"], ["$200"], ["$300"]]
    assert summary.uncapped and "recall@5" not in summary.metrics
    assert not server.calls


def test_notes_are_dated_by_the_simulated_clock(server, data, monkeypatch):
    monkeypatch.setenv("TZ", "Pacific/Honolulu")
    _, items = retrieved(OBSERVING, server, data)
    assert "(9:30 AM)" in chats(server)[0].user
    assert [item.text.splitlines()[0] for item in items] == [
        "Date: May 8, 2023 (4 days ago)",
        "Date: May 9, 2023 (3 days ago)",
        "Date: May 10, 2023 (2 days ago)",
        "Date: May 11, 2023 (yesterday)",
    ]


def test_no_session_is_lost_to_a_reflection_or_to_a_clock_that_stands_still(server, data):
    sessions = map(json.loads, (data / "sessions.jsonl").read_text(encoding="utf-8").splitlines())
    write_lines(data / "sessions.jsonl", [session | {"time": "2023-05-08T09:30:00"} for session in sessions])
    _, items = retrieved("mastra-observational[message_tokens=1,observation_tokens=20]", server, data)
    assert [item.text for item in items] == ["* Condensed: locker3 holds $300"]


@pytest.mark.parametrize("system", ["mastra-working", OBSERVING])
def test_a_resumed_run_pays_only_for_the_sessions_that_were_left(system, server, data):
    server.respond = lambda call: Fault.quota() if "locker3" in call.user else note_taker(call)
    with pytest.raises(ModelError):
        score_system(system, server, data, out="run")
    server.respond = note_taker
    server.calls.clear()
    summary, _ = retrieved(system, server, data)
    (call,) = chats(server)
    # Both have the old value and the new, but only the observations are dated.
    assert summary.stages == {"retrieved" if system == OBSERVING else "beside_stale": 1}
    assert "locker3" in call.user
