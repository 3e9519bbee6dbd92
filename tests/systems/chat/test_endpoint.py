"""`chat:URL` and `chat:FILE.yaml`: what is sent, what a failure comes to, and how a run goes on."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from memtrial import InputError, MemtrialError, ScoreSettings, check_system, compare, estimate_score, score
from tests.support.assistants import ChatServer, Raw, completion
from tests.support.model_server import ModelServer
from tests.support.scoring import careful_model, write_dataset, write_lines

ROOT = Path(__file__).parents[3]
KEY = "tin-whistle-4471-kettle"


def only(run):
    [system] = run.summary.systems.values()
    return system


def mapping(endpoint, text):
    Path("mine.yaml").write_text(f"url: {endpoint.url}\n{text}", encoding="utf-8")
    return "chat:mine.yaml"


def on(words, raw):
    return lambda request: raw if words in request.said else None


def test_an_endpoint_is_scored_with_no_model(endpoint, data, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    run = score(data, endpoint.system, ScoreSettings(retrieval_only=True))
    system, first = only(run), endpoint.requests[0]
    assert run.summary.ok and system.metrics == {"exact": 1} and system.live == "follow-up"
    assert system.messages == {"sent": 10, "no_reply": 0, "unknown_fate": 0}
    assert system.usage["total_tokens"] == 120
    assert first.path == "/v1/chat/completions" and "authorization" not in first.headers
    assert first.body["messages"] == [
        {"role": "system", "content": "It is now Monday 8 May 2023, 09:30 (2023-05-08T09:30:00)."},
        {"role": "user", "content": "As of yesterday locker1 holds $55."},
    ]


def test_each_persona_of_each_run_is_a_new_user(endpoint, tmp_path):
    data = write_dataset(tmp_path / "two", personas=2, blanks=True)
    for _ in range(2):
        score(data, endpoint.system, out="run")
    assert len(endpoint.requests) == 40 and len({each.body["user"] for each in endpoint.requests}) == 4


def test_a_model_reads_the_natural_reply_and_that_is_another_setting(endpoint, data):
    with ModelServer(careful_model) as models:
        settings = ScoreSettings(model="openai/careful", base_url=models.url())
        read = score(data, endpoint.system, settings, out="read")
    assert len(endpoint.requests) == 8 and only(read).live == "reader"
    assert only(read).metrics["exact"] == 1 and only(read).metrics["qa_score"] == 3
    hinted = score(data, endpoint.system, out="hinted")
    assert "reader and follow-up" in " ".join(compare(read.folder, hinted.folder).not_comparable)


def test_a_mapping_sets_the_request_and_the_calls_around_it(endpoint, data, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    text = """
model: mine
key_variable: MY_KEY
headers: {X-Thread: t-$session, X-Debug: true}
body: {metadata: {owner: $user}, temperature: 0}
keeps_thread: true
time_in: user
reset: {method: delete, url: /users/$user}
end_session: {url: /flush, body: {thread: $session}}
"""
    assert only(score(data, mapping(endpoint, text))).metrics == {"exact": 1}
    reset, first, flush, *_, last, _ = endpoint.requests
    user = first.body["user"]
    assert (reset.method, reset.path) == ("DELETE", f"/users/{user}")
    assert first.headers["authorization"] == flush.headers["authorization"] == f"Bearer {KEY}"
    assert (first.headers["x-thread"], first.headers["x-debug"]) == (f"t-{flush.body['thread']}", "true")
    assert (first.body["model"], first.body["metadata"], first.body["temperature"]) == (
        "mine",
        {"owner": user},
        0,
    )
    assert first.said.startswith("[It is now Monday 8 May 2023") and len(last.body["messages"]) == 1
    assert sum(each.path == "/flush" for each in endpoint.requests) == 7


def test_the_key_goes_to_no_other_server(endpoint, data, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    with ChatServer() as other:
        ending = f"end_session: {{url: '{other.url}/flush', headers: {{X-Who: $user}}}}"
        assert score(data, mapping(endpoint, f"key_variable: MY_KEY\n{ending}")).summary.ok
    assert (
        len(other.requests) == 7 and other.requests[0].headers["x-who"] == endpoint.requests[0].body["user"]
    )
    assert not any("authorization" in each.headers for each in other.requests)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("modle: x", "modle"),
        ("headers: {X-User: $usr}", r"there is no \$usr"),
        ("keeps_thread: true", r"must be told \$session"),
        (f"key_variable: {KEY}", "not the key itself"),
        ("key_variable: UNSET_KEY", "UNSET_KEY, which is set neither"),
        ("headers: {X-Name: “curly”}", "header X-Name"),
        ("command: no-such-program-here", "was not found"),
        ("command: python\nfiles: {../x: y}", "outside"),
    ],
)
def test_a_bad_mapping_is_refused_before_anything_is_sent(endpoint, data, text, cause):
    with pytest.raises(InputError, match=cause) as error:
        score(data, mapping(endpoint, text))
    assert not endpoint.requests and KEY not in str(error.value)


def test_an_unreachable_endpoint_is_an_error_and_leaves_the_folder_free(endpoint, data):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        with pytest.raises(MemtrialError, match="cannot connect"):
            score(data, f"chat:http://127.0.0.1:{bound.getsockname()[1]}/v1", out="run")
    assert score(data, endpoint.system, out="run").summary.ok


@pytest.mark.parametrize(("status", "cause"), [(401, "key was not accepted"), (404, "ends in /v1")])
def test_a_wrong_key_or_address_stops_at_once(endpoint, data, monkeypatch, status, cause):
    monkeypatch.setenv("MINE", KEY)
    endpoint.fault = lambda request: Raw(f"Not {KEY}", status)
    with pytest.raises(MemtrialError, match=cause) as error:
        score(data, f"{endpoint.system}[key_variable=MINE]")
    assert len(endpoint.requests) == 1 and KEY not in str(error.value)


def test_a_key_in_a_reply_is_not_kept(endpoint, data):
    key = "only-here-8812-walnut"
    endpoint.fault = on("locker3", completion(f"Your key is {key}."))
    run = score(data, mapping(endpoint, f"headers: {{X-Api-Key: {key}}}"))
    assert not [path for path in run.folder.rglob("*.json*") if key.encode() in path.read_bytes()]


def events(*deltas, ending='data: {"choices": [{"delta": {}, "finish_reason": "stop"}]}\n\ndata: [DONE]\n\n'):
    return Raw("".join(f"data: {json.dumps({'choices': [{'delta': each}]})}\n\n" for each in deltas) + ending)


def test_a_stream_is_read(endpoint, data):
    endpoint.fault = on("\n1. ", events({"role": "assistant"}, {"content": "1. $1"}, {"content": "00"}))
    assert [record.blanks[0].filled for record in score(data, endpoint.system).records()] == ["$100"] * 2


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (completion(""), "the reply was empty"),
        (completion(None), "the reply was empty"),
        (completion("<think>Hmm"), "unclosed thinking"),
        (completion("Let me look.", "tool_calls", tool_calls=[{"id": "1"}]), "run a tool"),
        (events({"tool_calls": [{"id": "1"}]}), "run a tool"),
        (events({"content": "It is"}, ending=""), "the stream ended"),
        (completion("Sorry, I crashed.", "error"), "ended early"),
        (Raw('{"error": {"message": "No model."}}'), "No model."),
        (Raw("<html>Welcome</html>"), "not JSON"),
        (Raw('{"answer": "Hello"}'), "not a chat completion"),
        (Raw("Oops", 500), "HTTP 500 Oops"),
        (Raw(status=0), "connection was lost"),
    ],
)
def test_a_query_with_no_usable_reply_is_counted_and_not_sent_again(endpoint, data, raw, cause):
    endpoint.fault = on("in locker1", raw)
    run = score(data, endpoint.system)
    failed, right = run.records()
    assert not run.summary.ok and (failed.stage, right.stage) == ("failed", "right")
    assert cause in failed.error and cause in " ".join(only(run).warnings)
    assert len(endpoint.requests) == 9 and only(run).metrics == {"exact": 0.5}


def test_an_empty_reply_does_not_spoil_the_rest_of_its_session(endpoint, data):
    def strict(request):
        if not all(each["content"] for each in request.body["messages"]):
            return Raw("Messages must not be empty", 400)
        return completion("") if request.said == "Hello." else None

    sessions = [json.loads(line) for line in (data / "sessions.jsonl").read_text().splitlines()]
    sessions[0]["turns"] += [{"role": "user", "text": "Hello."}, {"role": "user", "text": "Anyone there?"}]
    write_lines(data / "sessions.jsonl", sessions)
    endpoint.fault = strict
    assert only(score(data, endpoint.system)).messages == {"sent": 12, "no_reply": 1, "unknown_fate": 0}


@pytest.mark.parametrize(("text", "requests"), [("", 5), ("reset: {url: /users/$user}", 1)])
def test_an_endpoint_that_rejects_everything_stops_the_run(endpoint, tmp_path, text, requests):
    data, system = write_dataset(tmp_path / "two", personas=2, blanks=True), mapping(endpoint, text)
    endpoint.fault = lambda request: Raw("No such model", 400)
    with pytest.raises(MemtrialError, match=r"every request failed.*HTTP 400 No such model"):
        score(data, system, out="run")
    # The second persona's first request may leave before the run has stopped.
    assert len(endpoint.requests) in (requests, requests + 1) and not Path("run/summary.json").exists()
    assert failed_checks(system) == ["replies"]
    endpoint.fault = lambda request: None
    mended = only(score(data, f"{system}[model=right]", out="run"))
    assert mended.metrics == {"exact": 1} and not mended.warnings


def test_an_endpoint_that_rejects_everything_leaves_an_earlier_run_as_it_was(endpoint, data):
    summary = score(data, endpoint.system, out="run").folder / "summary.json"
    before = summary.read_bytes()
    endpoint.fault = lambda request: Raw("No such model", 400)
    with pytest.raises(MemtrialError, match="every request failed"):
        score(data, endpoint.system, out="run")
    assert before in [path.read_bytes() for path in Path("run").rglob("summary.json")]


def test_an_endpoint_that_rejects_only_its_first_messages_is_scored(endpoint, data):
    endpoint.fault = lambda request: Raw("Not now", 400) if len(endpoint.requests) <= 4 else None
    assert only(score(data, endpoint.system)).messages == {"sent": 10, "no_reply": 4, "unknown_fate": 4}


def test_an_endpoint_that_rejects_only_one_persona_is_given_up_for_that_one(endpoint, tmp_path):
    data = write_dataset(tmp_path / "two", personas=2, blanks=True)
    endpoint.fault = lambda request: Raw("Not you", 400) if len(endpoint.requests) > 10 else None
    system = only(score(data, endpoint.system))
    assert system.errors == 2 and system.metrics == {"exact": 0.5} and len(endpoint.requests) == 15
    assert "HTTP 400 Not you" in system.warnings[0]


def test_an_outage_stops_the_run_though_sessions_can_still_be_ended(endpoint, data):
    def fault(request):
        return Raw(status=502) if "messages" in request.body and "$55" not in request.said else None

    endpoint.fault = fault
    with pytest.raises(MemtrialError, match="5 requests in a row failed"):
        score(data, mapping(endpoint, "end_session: {url: /flush, body: {}}"))


def test_a_request_that_was_turned_away_is_repeated(endpoint, data):
    refusals = [Raw(status=429), Raw(status=503)]
    endpoint.fault = lambda request: refusals.pop() if "holds $100" in request.said and refusals else None
    system = only(score(data, endpoint.system))
    assert system.metrics == {"exact": 1} and not system.warnings and len(endpoint.requests) == 12


def test_a_miss_whose_evidence_may_not_have_arrived_is_not_blamed_on_memory(endpoint, data):
    endpoint.fault = lambda request: time.sleep(0.6) or Raw() if "holds $100" in request.said else None
    run = score(data, endpoint.system, ScoreSettings(system_timeout=0.5))
    assert [record.stage for record in run.records()] == ["unheard", "right"]
    assert only(run).messages["unknown_fate"] == 1
    assert "1 of 10 messages may not have arrived, and were not sent again" in only(run).warnings[0]


@pytest.mark.parametrize("status", [401, 402])
def test_a_stopped_run_goes_on_from_the_next_turn(endpoint, data, status):
    score(data, endpoint.system, out="run")
    whole = [each.body["messages"] for each in endpoint.requests]
    endpoint.requests.clear()
    endpoint.fault = on("in locker2", Raw(status=status))
    with pytest.raises(MemtrialError, match="the same command goes on"):
        score(data, endpoint.system, out="run", overwrite=True)
    endpoint.requests.pop()
    endpoint.fault = lambda request: None
    system = only(score(data, endpoint.system, out="run"))
    assert [each.body["messages"] for each in endpoint.requests] == whole
    assert len({each.body["user"] for each in endpoint.requests}) == 1
    assert system.metrics == {"exact": 1} and system.messages == {
        "sent": 10,
        "no_reply": 0,
        "unknown_fate": 0,
    }
    assert not list(Path("run").rglob("*.sqlite*"))


def test_a_journal_that_cannot_be_opened_is_left_for_the_user_to_restore(endpoint, data):
    endpoint.fault = on("in locker2", Raw(status=402))
    with pytest.raises(MemtrialError, match="the same command goes on"):
        score(data, endpoint.system, out="run")
    [journal] = Path("run").rglob("*.chat.sqlite")
    damaged = journal.read_bytes().replace(b"SQLite format", b"SQLite formal")
    journal.write_bytes(damaged)
    with pytest.raises(MemtrialError, match="restore it"):
        score(data, endpoint.system, out="run")
    assert journal.read_bytes() == damaged


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("at", ["holds $55", "holds $300"])
def test_a_request_that_an_interruption_cut_off_is_counted(endpoint, data, how, at):
    command = [sys.executable, "-m", "memtrial", "score", data, "--system", endpoint.system, "--out", "run"]
    child = subprocess.Popen(command)
    endpoint.fault = lambda request: at in request.said and (os.kill(child.pid, how) or child.wait()) and None
    assert child.wait()
    endpoint.fault = lambda request: None
    system = only(score(data, endpoint.system, out="run"))
    # Before any reply there is nothing to keep, so it starts again with a new user.
    is_first = at == "holds $55"
    assert system.metrics == {"exact": 1} and system.messages["unknown_fate"] == (not is_first)
    assert len(endpoint.requests) == 10 + is_first


def test_a_dry_run_counts_the_turns_and_sends_none(endpoint, data):
    [estimate] = estimate_score(data, mapping(endpoint, "key_variable: UNSET_KEY")).systems.values()
    assert not endpoint.requests and estimate.turns == estimate.calls == 10
    assert estimate.input_tokens > 0 and estimate.cost is None


def test_a_sample_ends_with_its_last_query(endpoint):
    data = ROOT / "examples/model-written"
    [record] = score(data, endpoint.system, ScoreSettings(limit=1)).records()
    assert len({each.session_id for each in record.exchanges}) == record.earlier_sessions + 1


def failed_checks(system):
    return [check.name for check in check_system(system).checks if check.outcome == "failed"]


def test_the_check_finds_an_assistant_that_mixes_users_or_remembers_nothing(endpoint):
    assert failed_checks(endpoint.system) == []
    assert failed_checks(mapping(endpoint, "body: {user: everyone}")) == ["isolation"]
    assert failed_checks(mapping(endpoint, "body: {user: $session}")) == ["remembers"]
    endpoint.fault = lambda request: Raw(status=404)
    assert failed_checks(endpoint.system) == ["replies"]
    assert "write chat:URL" in check_system(endpoint.url).checks[0].detail


@pytest.mark.slow
def test_a_mapping_starts_the_example_for_each_user_and_stops_it(scripted_dataset):
    command = json.dumps([sys.executable, str(ROOT / "examples/assistant.py"), "$port"])
    text = f"command: {command}\nurl: http://127.0.0.1:$port/v1\nfiles: {{a/b.json: {{port: $port}}}}"
    Path("own.yaml").write_text(text, encoding="utf-8")
    assert failed_checks("chat:own.yaml") == []
    run = score(scripted_dataset, "chat:own.yaml")
    assert run.summary.ok and "unknown" not in only(run).stages
    [written] = run.folder.rglob("b.json")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", json.loads(written.read_text(encoding="utf-8"))["port"]))


def test_a_server_that_does_not_start_is_an_error_with_its_last_words(data):
    command = json.dumps([sys.executable, "-c", "raise SystemExit('No licence.')"])
    Path("own.yaml").write_text(f"command: {command}\nurl: http://127.0.0.1:$port/v1", encoding="utf-8")
    with pytest.raises(MemtrialError, match=r"did not start.*No licence"):
        score(data, "chat:own.yaml")
