import asyncio
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import Field, create_model

import memtrial
from memtrial import InputError, MemtrialError, ModelError
from memtrial.errors import RefusalError
from memtrial.models.journal import Entry, Journal, call_key
from memtrial.models.retries import MAX_TRIES
from memtrial.prompts import Prompt
from tests.support.model_server import Fault, ModelServer

one_provider = pytest.mark.parametrize("rig", ["openai"], indirect=True)


def test_a_resumed_run_pays_nothing_and_reports_the_same_usage(rig):
    rig.script(Fault.cut_off(), "First", "Second")
    assert rig.text() == "First"
    names = ("calls", "discarded_replies", "input_tokens", "output_tokens", "cost", "model_versions")
    first = rig.figures(*names)
    same = rig.server.url(rig.provider) + "/?key=rotated"
    assert rig.run(lambda model: model.text(rig.request()), timeout=9, base_url=same) == "First"
    assert (rig.figures(*names), rig.figures("replayed_calls"), len(rig.calls)) == (first, (1,), 2)


def test_two_servers_with_one_model_name_share_no_reply(rig):
    rig.script("First", "Second")
    with ModelServer(lambda call: "Other") as other:
        ours, theirs = (server.url(rig.provider) for server in (rig.server, other))
        urls = (ours, theirs, f"{ours}?deployment=b", ours, theirs)
        replies = [rig.run(lambda model: model.text(rig.request()), base_url=url) for url in urls]
    assert replies == ["First", "Other", "Second", "First", "Other"]
    assert (len(rig.calls), len(other.calls)) == (2, 1)


@one_provider
@pytest.mark.parametrize(("by_place", "expected"), [(True, ["1", "2", "3"]), (False, ["1", "1", "2"])])
def test_a_deliberate_repeat_gets_a_reply_of_its_own(rig, by_place, expected):
    rig.script("1", "2", "3")
    requests = [rig.request(), rig.request(place="s2"), rig.request(attempt=1)]

    async def in_turn(model):
        return [await model.text(request) for request in requests]

    assert rig.run(in_turn, by_place=by_place) == expected


@one_provider
def test_whatever_decides_a_reply_is_in_the_key(rig):
    changes = [{}, {"place": "s2"}, {"attempt": 1}, {"max_tokens": 9}, {"prompt": Prompt("Be briefH", "i!!")}]
    keys = {call_key("openai/a", rig.request(**change), None) for change in changes}
    keys |= {
        call_key("openai/b", rig.request(), None),
        call_key("openai/a", rig.request(), {"type": "object"}),
    }
    assert len(keys) == 7


@one_provider
def test_equal_requests_at_once_share_one_paid_reply(rig):
    rig.script("First", "Second")
    replies = rig.run(lambda model: asyncio.gather(model.text(rig.request()), model.text(rig.request())))
    assert replies == ["First", "First"]
    assert rig.figures("calls", "replayed_calls", "input_tokens") == (2, 1, 3)


@one_provider
@pytest.mark.parametrize("fault", [Fault.refusal(), Fault.cut_off()])
def test_a_failed_call_is_made_again_and_its_tokens_still_count(rig, fault):
    rig.script(fault)
    with pytest.raises(ModelError):
        rig.text()
    rig.script("Fine")
    assert rig.text() == "Fine"
    assert rig.figures("calls", "replayed_calls", "discarded_replies") == (1, 0, MAX_TRIES)


def test_a_skippable_refusal_is_replayed(rig):
    for reply in (Fault.refusal(), "Fine"):
        rig.script(reply)
        with pytest.raises(RefusalError, match="refused"):
            rig.text(skippable=True)
        assert len(rig.calls) == MAX_TRIES
        assert rig.figures("calls", "discarded_replies") == (0, MAX_TRIES)


@one_provider
def test_a_journalled_reply_that_breaks_a_newer_rule_is_replaced(rig):
    rig.script('{"name": "long"}', '{"name": "ok"}')
    rig.parsed(create_model("Reply", name=(str, ...)))
    for _ in range(2):
        assert rig.parsed(create_model("Reply", name=(str, Field(max_length=2)))).name == "ok"
    assert len(rig.calls) == 2


def test_an_echoed_key_is_not_journalled(rig):
    rig.script(f"Your key is {rig.key}")
    assert rig.text() == "Your key is [hidden]"
    assert rig.key.encode() not in rig.journal.read_bytes()


WRITER = """
import itertools, sys
from memtrial.models.journal import Entry, Journal
with Journal(sys.argv[1]) as journal:
    for n in itertools.count():
        journal.append(str(n), Entry("kept", f"reply {n}"))
        print(n, flush=True)
"""


def test_entries_survive_a_killed_process(tmp_path):
    path, root = tmp_path / "journal.sqlite", Path(memtrial.__file__).parents[1]
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE, cwd=root) as writer:
        done = [int(writer.stdout.readline()) for _ in range(200)]
        writer.kill()
    with Journal(path) as journal:
        assert [journal.entries(str(n)) for n in done] == [[Entry("kept", f"reply {n}")] for n in done]


@pytest.fixture
def path(tmp_path):
    with Journal(tmp_path / "new" / "journal.sqlite") as journal:
        for n in range(40):
            journal.append(str(n), Entry("kept", f"reply {n} " * 20))
    return journal.path


def read_all(path):
    with Journal(path) as journal:
        return [journal.entries(str(n)) for n in range(40)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not SQLite" * 99,
        lambda data: data[:6000],
        lambda data: data.replace(b"ply 7", b"ply 8"),
    ],
)
def test_a_damaged_journal_is_reported_and_left_alone(path, damage):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(MemtrialError, match="is damaged"):
        read_all(path)
    assert path.read_bytes() == damaged


def test_random_damage_gives_the_true_entries_or_a_clear_error(path):
    original, expected, chance = path.read_bytes(), read_all(path), random.Random(3)
    errors = 0
    for n in range(100):
        data = bytearray(original)
        data[chance.choice([chance.randrange(len(data)), chance.randrange(3800, 4200)])] ^= 0xFF
        copy = path.with_name(f"{n}.sqlite")
        copy.write_bytes(data)
        try:
            assert read_all(copy) == expected
        except MemtrialError:
            errors += 1
    assert errors


@pytest.mark.parametrize(
    ("pragma", "cause"), [("user_version", "format 2"), ("application_id", "not a memtrial")]
)
def test_a_newer_or_foreign_database_is_refused(path, pragma, cause):
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA {pragma} = 2")
    with pytest.raises(InputError, match=cause):
        read_all(path)


def test_a_full_disk_is_reported_and_loses_nothing(path):
    before = read_all(path)
    with Journal(path) as journal:
        journal._database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(MemtrialError, match="disk is full"):
            journal.append("big", Entry("kept", "x" * 100_000))
    assert read_all(path) == before


def test_a_path_that_cannot_be_written_is_reported(path):
    for unusable in (path / "below-a-file", path.parent):
        with pytest.raises(MemtrialError, match="cannot use the journal"):
            read_all(unusable)
